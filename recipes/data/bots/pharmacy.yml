intents:
  refill:
    description: order more of a regular medicine
    examples:
      - refill my metformin
      - running low
      - I would like to reorder my usual inhaler, please.
      - only three tablets left
      - im going away on the 9th and my blood pressure pills wont last the trip so can you make up another box
      - same again on rx 448120
      - repeat prescription
      - need more insulin pens
      - can i get next months sertraline
      - refil the eye drops
      - ive finished the last strip
      - top up all of dads meds
  rx_status:
    description: ask whether a prescription is ready
    examples:
      - is it ready to collect
      - prescription status
      - Has the order for Mrs Adeyemi been filled?
      - did the doctor send it over yet
      - dont want to drag the kids down there in the rain if its not bagged up yet so can you check
      - how long till my antibiotics are done
      - any progress on rx 9917
      - can i come get it now
      - still waiting for the ready text
      - is my perscription in
      - dropped it off at 10, done yet
      - where have you got to with my script
  transfer_rx:
    description: move a prescription between pharmacies
    examples:
      - move my prescriptions to your branch
      - transfer rx
      - Please have my medication sent to the Oak Street shop from now on.
      - i want to switch from my old chemist
      - ive started a new job across town and it would be easier if everything on file went to the one by the station
      - can you pull my script from medimart
      - change my nominated pharmacy
      - send it to your leeds store instead
      - bring my repeats over here
      - tranfer my thyroid meds
      - using a different drugstore now forward my file
      - how do i port my refills to you
  cancel_rx:
    description: stop an order or automatic refill
    examples:
      - stop the auto refill
      - cancel order
      - I no longer take atorvastatin, so please do not prepare it.
      - dont fill that one
      - the consultant took me off the water tablets last week and i already have a cupboard full so no more please
      - put it back i wont collect
      - ordered the cream by mistake
      - take omeprazole off my repeats
      - quit sending the patches
      - cancell rx 2210
      - end the monthly supply
      - scrap yesterdays request
  dosage:
    description: ask how much or how often to take
    examples:
      - how many do i take
      - dose for a 6 year old
      - Should this be taken once or twice daily?
      - max paracetamol in a day
      - the label has smudged and i cant tell whether it says 5ml or 15ml and hes due some now
      - how long between doses
      - one puff or two
      - is 400mg the right amount
      - tell me how often to use the drops
      - dosege for amoxicillin
      - can i take a second one yet
      - half a tablet or whole
  side_effects:
    description: ask about unwanted effects of a medicine
    examples:
      - does this make you drowsy
      - side effects
      - Is nausea common when starting this medication?
      - been dizzy since the new pills
      - i began ramipril two weeks ago and now i have this dry tickly cough all night, could they be connected
      - will it make me gain weight
      - what reactions should i watch for
      - rash after the antibiotic is that from it
      - can statins cause cramps
      - any nasty efects with prednisone
      - these tablets give me weird dreams
      - is hair loss a known thing with it
  interactions:
    description: ask whether things are safe to take together
    examples:
      - can i take ibuprofen with warfarin
      - drug interactions
      - Is it safe to drink wine while on metronidazole?
      - do these two clash
      - already on an antidepressant and a friend gave me st johns wort, wanted to check before i mix them
      - grapefruit ok with my tablets?
      - will antibiotics stop my pill working
      - check cold syrup against my other meds
      - iron and thyroxine together
      - ok to combine antihistamine n sleeping aid
      - anything i shouldnt have alongside lithium
      - does zinc interfear with it
  in_stock:
    description: ask whether a product is available
    examples:
      - do you have nicotine gum
      - got epipens?
      - Is the 36 mg strength currently in stock?
      - any infant suspension on the shelf
      - ive been to four places looking for these hormone patches and everyone is out so checking before i drive over
      - do you carry compression socks
      - is the shortage over at your branch
      - check availability of saline spray
      - when are you getting more test strips
      - u sell lice shampoo
      - looking for liquid b12
      - are pregnancy tests avaliable
  price:
    description: ask what a medicine costs
    examples:
      - how much is the generic
      - whats my copay
      - What would ninety tablets cost without insurance?
      - price of hay fever spray
      - last time it was eleven something but ive heard its gone up and want to bring enough cash
      - is the branded one dearer
      - what will i owe at pickup
      - quote me for malaria tablets
      - cost pls
      - how expensive is the weight loss pen
      - do i have to pay for this script
      - hw much for a large tube
  book_vaccine:
    description: arrange a vaccination
    examples:
      - book a flu jab
      - shingles shot
      - I would like an appointment for a tetanus booster.
      - can i get vaccinated saturday
      - were off to kenya in six weeks and both need our travel injections, afternoons are best
      - put me down for the booster
      - any slots for pneumonia vax
      - my teen needs the meningitis one
      - schedule hep b second dose
      - want the flu vacine
      - im due my annual jab
      - immunise two adults on the 14th
  home_delivery:
    description: have medicine brought to the home
    examples:
      - can you deliver it
      - home delivery
      - Please post my medication, as I am housebound.
      - i cant get to the shop
      - broke my ankle and im on the third floor with no lift so is there any way someone could drop the tablets round
      - send it to 22 birch road
      - do you have a driver who comes out
      - mail my meds
      - bring it to mums care home
      - rather have it shipped than collect
      - delivary tomorrow please
      - courier the insulin to me
  dispose_meds:
    description: get rid of unused medicines
    examples:
      - where do i take old pills
      - sharps disposal
      - May I return expired medication to you?
      - got a full needle bin
      - clearing out my late aunts bathroom and there are bags of morphine and all sorts that i dont want to just throw out
      - can i flush leftover antibiotics
      - do you recycle inhalers
      - get rid of unused tablets
      - take back box?
      - what to do with out of date syrup
      - safe way to bin patches
      - dispoze of medicine
out_of_scope:
  - do you print passport photos
  - i need stitches
  - are you looking for a saturday assistant
  - who discovered penicillin
  - your automatic door is stuck
  - can you diagnose this mole
  - tune a ukulele
  - my landlord wont answer
  - offside rule explained
  - is pluto bigger than the moon
  - knit or crochet for beginners
  - wrong chat sorry
