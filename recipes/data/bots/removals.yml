intents:
  quote:
    description: ask the price of a move
    examples:
      - how much to move a 2 bed flat
      - Please quote for a move from York to Bath.
      - moving cost
      - its a three bedroom house with a garage full of junk going about forty miles and id like a rough idea before we commit
      - price for two men and a van
      - hourly rate
      - what would an office of 10 desks cost
      - is midweek cheaper
      - estimate for a studio
      - qoute for removal
      - what do you charge per mile
      - ballpark to shift a few bits across town
  book_move:
    description: book a move
    examples:
      - book us for 14 june
      - I would like to accept the quote and reserve the date.
      - need movers saturday
      - contracts were exchanged this morning so its finally definite and we need a crew and a lorry on the 28th
      - lock in the first of the month
      - reserve a van and two guys
      - can you move me next friday
      - lets go ahead
      - put us in the diary
      - bok the move
      - schedule our relocation
      - we want to hire you for the 3rd
  change_date:
    description: move the moving day
    examples:
      - completion has slipped a week
      - Could we move on the 20th instead?
      - change moving date
      - the people were buying from have had a hold up with their solicitor so friday is off and it looks like the tuesday after
      - postpone the move
      - can you come a day earlier
      - push it to next month
      - keys arent ready need another day
      - afternoon rather than morning
      - reshedule removal
      - swap our date
      - bring it forward to the 2nd
  cancel_move:
    description: call off a move
    examples:
      - cancel the move
      - We are no longer moving; please cancel.
      - sale fell through
      - our buyer has pulled out and weve decided to stay where we are for good so we wont be needing you
      - call off the van
      - doing it ourselves now
      - dont send the crew
      - how do i cancel booking m441
      - found another firm
      - cancle removal
      - scrap the 14th entirely
      - release our date
  update_inventory:
    description: change the list of things to move
    examples:
      - add a wardrobe to the list
      - The sofa is no longer coming with us.
      - more boxes than i said
      - i completely forgot about the loft and the shed when i filled in the form so theres quite a lot extra
      - take the fridge off
      - we sold the dining table
      - can i include two bikes
      - update my item list
      - its 60 cartons not 40
      - ad a treadmill
      - one less bed
      - amend whats going
  packing_service:
    description: have belongings packed
    examples:
      - can you pack for us
      - I would like the full packing service.
      - packers
      - im eight months pregnant and theres no way i can wrap up a whole kitchen so could your people come the day before and do it
      - just pack the fragile stuff
      - do you box everything up
      - add packing
      - need help wrapping china
      - will the crew unpack too
      - pakcing help
      - id rather not do the boxing myself
      - someone to pack the books
  order_boxes:
    description: get packing materials
    examples:
      - send 30 boxes
      - Do you supply bubble wrap and tape?
      - wardrobe cartons
      - were doing the packing ourselves and have already run out of things to put stuff in so could you drop some more round
      - need packing paper
      - mattress covers x2
      - can i buy crates
      - moving kit for a one bed
      - ten large ten small
      - more boxs
      - deliver materials this week
      - got any tv boxes
  storage:
    description: store belongings
    examples:
      - do you have storage
      - We need our furniture stored for three months.
      - storage unit
      - theres a gap between leaving this place and getting the new one so everything has to live somewhere for about six weeks
      - keep my stuff while im abroad
      - can you hold it overnight
      - warehouse space for a sofa and beds
      - long term container
      - nowhere to put our things till may
      - storrage options
      - put half in store
      - is your depot dry and secure for keeping things
  special_item:
    description: ask about moving awkward items
    examples:
      - can you move a piano
      - We have a 300 kg safe.
      - hot tub
      - theres a slate pool table in the basement and the stairs turn twice so i want to be sure you can handle it
      - do you take grandfather clocks
      - big aquarium ok?
      - marble statue needs crating
      - will you shift a range cooker
      - sofa has to go through the window
      - antique harpsicord
      - can you transport a motorbike
      - oversized painting
  crew_eta:
    description: ask when the crew will arrive
    examples:
      - where are the movers
      - What time will the van arrive?
      - crew eta
      - you said between eight and nine and its twenty to ten and were sat on boxes with the new owners due at noon
      - are they on the way
      - how far off is the lorry
      - nobody has turned up yet
      - when will they reach the new house
      - has the team left the depot
      - wat time tomorrow
      - track the truck
      - still waiting for your guys
  damage_claim:
    description: claim for damage in a move
    examples:
      - you scratched my table
      - I wish to claim for a broken mirror.
      - tv arrived cracked
      - unwrapped the dresser and one leg has been snapped clean off and someone has tried to hide it with tape
      - crew gouged the wall
      - box of plates smashed
      - who pays for my torn sofa
      - claim form for damage
      - washing machine dented in the van
      - damged in the move
      - your men broke the banister
      - compensate me for the lamp
  insurance:
    description: ask about cover for belongings
    examples:
      - are my things insured
      - What does your transit cover include?
      - liability limit
      - some of our pictures are worth quite a bit so before the day id like to know what happens if something were to get broken
      - add extra cover
      - is there an excess
      - are self packed boxes covered
      - full value protection
      - do i need my own policy
      - insurence details
      - insure for 50k
      - is it new for old
out_of_scope:
  - redirect my post
  - find me a flat
  - end of tenancy cleaning
  - driver vacancies
  - is bristol a nice place to live
  - set up broadband at the new house
  - how to make jam
  - what is a black hole
  - my watch stopped
  - yoga for beginners
  - name my boat
  - cheers big ears
