intents:
  cash_bid:
    description: current grain price
    examples:
      - what are you paying for corn
      - bean bid at millford
      - is wheat above 6 dollars
      - hank wants todays number on oats
      - give me the november price
      - how is canola bid at the river terminal
  sell_grain:
    description: make a sale
    examples:
      - sell 5000 bushels of corn
      - i will take 6 dollars on my wheat
      - can you contract beans for november
      - hank is ready to let the oats go
      - lock in two loads of canola
      - price out everything i have at millford
  set_target:
    description: leave a standing offer
    examples:
      - sell if corn hits 5 dollars
      - put an offer in on beans at 13
      - can you trigger 5000 bushels when wheat reaches 7
      - hank wants a target on november canola
      - leave an order ten cents above millford
      - work my oats at 4 until friday
  cancel_target:
    description: remove a standing offer
    examples:
      - pull my corn offer
      - hank doesnt want the 13 target anymore
      - can you kill the november order
      - take down my standing wheat price
      - cancel the 5000 bushel trigger
      - stop working the oats at millford
  roll_contract:
    description: move a delivery period
    examples:
      - roll contract 712 to january
      - beans wont be cut by november so push it out
      - can hank deliver his wheat a month later
      - move my 5000 bushels to spring
      - need a later window on the canola
      - shift the millford corn contract forward
  left_to_deliver:
    description: unfilled contract amount
    examples:
      - how much is left on 712
      - have i filled my november beans
      - bushels hank still owes
      - i lost track of the corn remaining to haul
      - will two loads finish the wheat contract
      - show open amounts at millford
  scale_ticket:
    description: look up a load
    examples:
      - what did my last corn load weigh
      - send ticket 3390
      - was hank over 900 bushels friday
      - net on the two bean loads
      - i need the weigh slips from millford
      - gross and tare for the wheat truck
  why_docked:
    description: reason for a discount
    examples:
      - why was 3390 docked
      - what cost me ten cents on the wheat
      - was hank discounted for splits
      - explain the deduction on fridays corn
      - my canola got downgraded and i dont see why
      - how come millford took so much off
  moisture_limit:
    description: acceptable moisture
    examples:
      - will you take corn at 22 percent
      - max moisture on beans
      - how dry must wheat be at millford
      - hank has oats testing 15 and isnt sure
      - give me the canola cutoff for wetness
      - is 18 too damp for the river terminal
  drying:
    description: ask for drying
    examples:
      - dry my 5000 bushels down to 15
      - this corn needs running through the dryer
      - can you dry two loads for hank
      - take the wheat to 13 percent
      - book dryer time friday
      - my wet beans need air at millford
  store_grain:
    description: put grain in storage
    examples:
      - store 5000 bushels until january
      - i want to hold my beans rather than sell
      - can hank bin his oats with you
      - put ticket 3390 in open storage
      - keep the wheat at millford for me
      - warehouse two loads of canola
  line_length:
    description: truck wait
    examples:
      - how long is the line at millford
      - many trucks at the bean pit
      - is the river terminal backed up
      - hank doesnt want to sit an hour whats the wait
      - check the corn queue
      - could i dump two loads without waiting
  receiving_hours:
    description: when loads are taken
    examples:
      - how late are you dumping corn
      - is millford open friday night
      - harvest hours for november
      - hank needs to know when the scale opens
      - are you taking beans sunday
      - what time does the river terminal shut
  settlement:
    description: get paid
    examples:
      - cut my check for 712
      - hank hasnt been paid for friday
      - can you deposit the bean money
      - settle up on my 5000 bushels
      - i want the wheat proceeds now
      - when does the check for 3390 go out
  defer_payment:
    description: be paid later
    examples:
      - hold my check until january
      - hank wants the corn income next tax year
      - can payment on 712 be delayed
      - dont pay me for the beans in november
      - defer the wheat proceeds
      - sit on the canola money till spring
  split_load:
    description: share with a landlord
    examples:
      - split 3390 half with hank
      - my landlord gets a third of the corn
      - can fridays beans go 60 40
      - divide the wheat between me and my brother
      - two loads belong partly to mrs olsen
      - set shares on the millford farm
out_of_scope:
  - what seed should hank plant
  - fix my combine
  - how is flour milled
  - write a birthday poem
  - who built stonehenge
  - my earbuds wont pair
