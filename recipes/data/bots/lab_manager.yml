intents:
  book_instrument:
    description: reserve an instrument
    examples:
      - book the confocal 2 to 4
      - Please reserve the mass spectrometer for Tuesday.
      - need the pcr machine tomorrow
      - my cells will be ready thursday morning and ill need about three hours on the sorter straight after so can you hold that for me
      - nmr slot
      - put me on the plate reader at 10
      - can i have the ultracentrifuge overnight
      - sign me up for hplc time
      - sem for friday pm
      - resrve the hood
      - grab an hour on the sequencer
      - id like microscope 2 all day
  release_instrument:
    description: give up an instrument booking
    examples:
      - cancel my confocal slot
      - I no longer need the cytometer this afternoon.
      - free up my nmr time
      - cultures got contaminated so theres nothing to image tomorrow and somebody else may as well have my session
      - finished early release the rest
      - take me off the hplc calendar
      - drop my 3pm booking
      - wont use the centrifuge after all
      - give my slot away
      - cancle sem friday
      - unbook the hood
      - delete all my reservations this week
  instrument_fault:
    description: report broken equipment
    examples:
      - centrifuge is making a grinding noise
      - The balance will not hold its calibration.
      - laser wont fire
      - the autoclave aborted halfway through the cycle twice today and theres water pooling underneath it, i think it needs an engineer
      - hplc pressure error
      - pipette is leaking
      - shaker stopped
      - can someone fix the ph meter
      - microscope stage is stuck
      - thermocyler lid broken
      - vacuum pump died
      - spec gives garbage readings even on blanks
  order_reagent:
    description: order supplies
    examples:
      - order more ethanol
      - Please purchase two vials of anti-GFP antibody.
      - need 200ul tips
      - im starting a big cloning push next week and will burn through the ligase so can we get another two tubes in
      - buy cat no t8787
      - add gloves size m to the order
      - can we get 500g agarose
      - were out of dmem get more
      - request primers
      - oder falcon tubes
      - put in for a miniprep kit on my grant
      - a case of petri dishes please
  order_status:
    description: follow up ordered supplies
    examples:
      - has my antibody arrived
      - Where is the order I placed on the 4th?
      - po 8812 status
      - asked for those enzymes two weeks ago and my whole experiment is waiting on them, have they even been sent for
      - is the kit backordered
      - did the primers ship
      - eta on the serum
      - was my request approved and placed
      - anything delivered for me
      - chasing my chemcials
      - when do the filters get here
      - did receiving get the dry ice box
  find_chemical:
    description: find where a chemical is kept
    examples:
      - where is the sodium azide
      - Do we have any Tris in the lab?
      - which shelf is acetone
      - i only need a couple of grams of imidazole and im sure someone has a bottle so can you check the inventory
      - locate cas 67-68-5
      - who has trypsin
      - which cabinet for the acids
      - is there methanol in 204
      - find the bsa
      - were do we keep edta
      - look up glycerol in stock list
      - what fridge is the ampicillin in
  register_sample:
    description: record a new sample
    examples:
      - log a new sample
      - Please register twelve plasma aliquots from study B.
      - add plasmid pjk4 to the database
      - just froze down six vials of the knockout line at passage nine, theyre in box three and need entering
      - create ids for todays specimens
      - record these soil cores
      - can you accession this tissue
      - enter batch 22 extracts
      - new glycerol stock to catalogue
      - regster samples
      - barcode and save these swabs
      - check in 40 tubes from the clinic
  find_sample:
    description: find a stored sample
    examples:
      - where is sample s-2291
      - Which box holds the March biopsies?
      - locate my rna
      - a student who left last year made a strain i need and all i know is its somewhere in one of the minus eighties
      - freezer position for pjk4
      - find patient 14 serum
      - what rack are the hela vials in
      - look up aliquot 7b
      - who moved my lysates
      - wheres my sampel
      - show locations for batch 9
      - which tank has the stem cells
  waste_pickup:
    description: have hazardous waste removed
    examples:
      - solvent waste is full
      - Please arrange collection of our biohazard bins.
      - sharps pickup
      - weve got three carboys of halogenated stuff and some old ethidium gels piling up in the hood and they need to go
      - take away expired chemicals
      - dispose of mercury thermometer
      - can someone empty the radioactive bin
      - need a hazmat collection in 310
      - glass waste overflowing
      - waist pickup request
      - get rid of used phenol
      - schedule removal of acid bottles
  report_spill:
    description: report a spill or exposure
    examples:
      - spilled acid on the floor
      - I have splashed phenol on my arm.
      - chemical spill 204
      - a bottle of formaldehyde just fell off the cart and smashed in the corridor and the fumes are making peoples eyes water
      - needle stick injury
      - culture flask broke in the incubator
      - got something in my eye at the bench
      - mercury all over the table
      - strong solvent leak under the cabinet
      - spil need help
      - inhaled some powder
      - blood sample dropped everywhere
  safety_sheet:
    description: get hazard information
    examples:
      - sds for chloroform
      - Please send the safety data sheet for acrylamide.
      - msds
      - ive never handled osmium tetroxide before and want to read up on the hazards and what protection i need before i open it
      - is dmso toxic
      - what gloves for dichloromethane
      - hazard codes for sodium hydride
      - does this need a fume hood
      - flash point of ether
      - saftey sheet pls
      - handling precautions for trizol
      - what is it incompatible with in storage
  request_training:
    description: get trained on equipment or safety
    examples:
      - i need training on the confocal
      - When is the next biosafety induction?
      - autoclave training
      - our new student starts monday and isnt allowed to touch anything until shes been shown the ropes and signed off
      - teach me to use the cryostat
      - my radiation cert expired need a refresher
      - can someone show me the sorter
      - sign me up for laser safety
      - how do i get authorised on the nmr
      - trainning request
      - never used the glovebox, intro please
      - book liquid nitrogen handling course
out_of_scope:
  - write my discussion section
  - which stats test should i use
  - when is the grant deadline
  - reviewer 2 is wrong
  - book my conference hotel
  - explain crispr
  - pizza dough recipe
  - my bike got stolen
  - best sci fi series
  - how to sell a sofa
