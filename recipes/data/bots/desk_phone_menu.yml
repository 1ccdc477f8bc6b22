intents:
  book_engineer:
    description: arrange a repair visit
    examples:
      - send someone to fix my washer
      - can an engineer come tuesday
      - i need a callout to 5 ash grove
      - the dw400 needs a repair visit
      - book a technician for mrs cole
      - get a person round to the oven in the morning
  move_visit:
    description: change a repair visit
    examples:
      - move job 3382 to tuesday
      - morning is no good now for the oven man
      - can the ash grove visit be later
      - mrs cole needs another day
      - rearrange the dw400 callout
      - i want the washer appointment sooner
  cancel_visit:
    description: cancel a repair visit
    examples:
      - cancel job 3382
      - the dryer fixed itself so nobody need come
      - can you call off tuesday
      - mrs cole doesnt want the engineer
      - stop the visit to 5 ash grove
      - forget the morning oven slot
  where_is_engineer:
    description: engineer's arrival
    examples:
      - where is the engineer for 3382
      - ive waited all morning for the washer man
      - is he near ash grove yet
      - eta for mrs cole
      - tell me when the dryer technician will get here
      - how many stops before my oven
  error_code:
    description: meaning of a fault code
    examples:
      - what is e21 on a washer
      - my dw400 flashes f3
      - is e21 serious
      - decode three beeps from the oven
      - mrs cole sees a key symbol on her dryer
      - look up f3 for the fridge
  coverage:
    description: whether warranty applies
    examples:
      - is my dw400 under warranty
      - bought the fridge in 2023 am i still covered
      - does the guarantee include a door seal
      - check if job 3382 is free
      - mrs cole wonders when her oven cover ends
      - would a dryer belt be on you
  register_product:
    description: register an appliance
    examples:
      - register my dw400
      - i just bought a fridge and want it on record
      - can you add serial 77105 to my name
      - activate the guarantee on a new oven
      - put the ash grove washer on file
      - log a dryer for mrs cole
  order_part:
    description: buy a spare
    examples:
      - order a door seal for the washer
      - i need a new fridge shelf
      - can you post a belt to 5 ash grove
      - buy a basket for the dw400
      - mrs cole wants two oven knobs
      - send the filter that fits serial 77105
  part_status:
    description: progress of a spare
    examples:
      - has my door seal shipped
      - still no belt since tuesday
      - where is the part for job 3382
      - track the fridge shelf
      - did the knobs for mrs cole go out
      - when will the dw400 basket reach me
  recall:
    description: safety recalls
    examples:
      - is the dw400 recalled
      - i saw 2023 dryers on the news for fires
      - does the safety notice affect serial 77105
      - check my oven against the recall
      - mrs cole got a warning letter about her model
      - which fridges are being called back
  manual:
    description: get instructions
    examples:
      - send the dw400 manual
      - i lost the booklet for my oven
      - is there a pdf guide to the 2023 washer
      - post instructions to ash grove
      - mrs cole needs the dryer handbook in large print
      - where do i download the fridge leaflet
  operator:
    description: speak to a person
    examples:
      - put me through to someone about 3382
      - i want a human not a menu for my washer
      - can mrs cole talk to a real person
      - operator please its the oven
      - connect me to whoever handles fridges
      - get an adviser on the line about tuesday
  callback:
    description: be rung back
    examples:
      - ring me tuesday instead
      - i cant hold so call back about the dryer
      - can someone phone mrs cole in the morning
      - keep my place and dial 555 0142
      - return my call on job 3382
      - have the oven team ring after four
  queue_wait:
    description: time on hold
    examples:
      - how long is the wait for spares
      - what number am i in the washer queue
      - ive held 20 minutes is it much longer
      - tell me the hold time for oven support
      - how many callers before mrs cole
      - will anyone pick up within five minutes
  say_again:
    description: repeat the last words
    examples:
      - say the dw400 price again
      - i missed that bit about tuesday
      - was that 3382 could you repeat it
      - read option four once more
      - mrs cole didnt catch the number
      - what did you just say about the fridge
  main_menu:
    description: return to the start
    examples:
      - back to the main menu not ovens
      - i pressed four by mistake start over
      - can i leave spares and begin again
      - wrong section i didnt want dryers
      - take me out of repairs to the first options
      - restart this isnt about 3382
out_of_scope:
  - which detergent smells best
  - i want to stock your ovens in my shop
  - fix the roof at ash grove
  - who won the cup in 2023
  - how do bees make wax
  - spell necessary for me
