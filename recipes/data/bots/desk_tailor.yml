intents:
  shorten:
    description: make a garment shorter
    examples:
      - take 3 cm off the grey trousers
      - my silk dress drags on the floor
      - can you hem these jeans
      - the navy suit sleeves cover my knuckles
      - raise the tweed coat to the knee
      - omar needs his cuffs brought up
  take_in:
    description: make a garment tighter
    examples:
      - take in the navy suit
      - my jeans gape at the waist
      - can the silk dress be more fitted
      - omar lost weight and his shirt hangs off him
      - slim the grey trousers by 3 cm
      - nip the tweed coat at the sides
  let_out:
    description: make a garment looser
    examples:
      - let out the grey trousers
      - i cant button the tweed coat anymore
      - can you give the silk dress 3 cm more room
      - omar finds his waistcoat too snug
      - ease the navy suit across the back
      - these jeans pinch and need widening
  mend:
    description: repair damage
    examples:
      - patch the knee of my jeans
      - moths got the tweed coat
      - can you fix the zip on a silk dress
      - omar ripped his navy suit
      - sew two buttons back on the waistcoat
      - the shirt seam has split
  commission:
    description: have something made
    examples:
      - make me a navy suit
      - omar wants a waistcoat from scratch
      - can you create a silk dress for june
      - i would like two bespoke shirts
      - cut me new grey trousers
      - could i have a tweed coat made to measure
  book_fitting:
    description: arrange a fitting
    examples:
      - book a fitting on thursday
      - can omar come and be measured
      - i would like to try the navy suit on at 4pm
      - get me in to pin the silk dress
      - any appointments in june with mrs lind
      - reserve half an hour for the waistcoat
  move_fitting:
    description: change a fitting
    examples:
      - move thursday to next week
      - omar cant make 4pm so how about five
      - can the silk dress fitting be earlier
      - reschedule me with mrs lind
      - my june try on needs another date
      - push the navy suit appointment back
  is_it_ready:
    description: progress of a job
    examples:
      - is ticket 63 done
      - has mrs lind finished my jeans
      - check on the tweed coat
      - omar wonders if his shirt is waiting for him
      - how far along is the navy suit
      - can i collect the silk dress yet
  turnaround:
    description: usual time for work
    examples:
      - how long does hemming jeans take
      - usual wait for a bespoke suit
      - are zips normally same day
      - omar asks how many weeks for two shirts
      - tell me your lead time in june
      - how slow is relining a tweed coat
  rush_job:
    description: speed up work
    examples:
      - i must have ticket 63 by thursday
      - rush the silk dress
      - can omar pay more to get it by 4pm
      - put my navy suit to the front
      - the wedding moved so hurry the waistcoat
      - do the grey trousers urgently please
  quote:
    description: price of work
    examples:
      - how much to hem jeans
      - price a navy suit
      - would relining the tweed coat exceed 80
      - omar needs a cost for two shirts
      - what does mrs lind charge on silk
      - give me a figure for taking in a waistcoat
  fabrics:
    description: available cloth
    examples:
      - what tweeds do you stock
      - show me navy swatches
      - have you any linen for june
      - omar would like to browse shirt cottons
      - does the silk come in green
      - which linings could go in the waistcoat
  my_measurements:
    description: sizes on record
    examples:
      - what inseam do you have for me
      - send omar his chest size
      - did mrs lind record my waist on thursday
      - read back the numbers from ticket 63
      - i need the collar size you used for my shirts
      - what did i measure in june
  redo:
    description: work was wrong
    examples:
      - you hemmed my jeans unevenly
      - ticket 63 came back worse
      - can mrs lind redo the silk dress
      - omar asked for 3 cm and you took six
      - put right the mess made of my navy suit
      - your stitching on the waistcoat undid by thursday
  cancel_job:
    description: stop work
    examples:
      - cancel ticket 63
      - leave the tweed coat as it is after all
      - can omar call off his two shirts
      - dont start on the silk dress
      - june wedding is off so stop the suit
      - i will take my jeans back undone
  monogram:
    description: add initials
    examples:
      - put ok on the shirt cuff
      - can omar have his name inside the navy suit
      - embroider 12 june in the silk dress
      - i want initials on the tweed coat
      - monogram two waistcoats
      - stitch lind on the pocket in gold
out_of_scope:
  - which sewing machine should i get
  - does navy suit my complexion
  - find omar a wedding venue
  - how do tides work
  - my wifi drops
  - recipe for dal
