intents:
  buy_pass:
    description: buy a lift pass
    examples:
      - two day passes please
      - I would like a six-day lift ticket from Sunday.
      - were arriving friday night, two adults and a twelve year old, and want the lift tickets sorted so we can go straight up in the morning
      - season pass
      - afternoon only ticket
      - load 3 days on my card
      - can i buy passes online
      - need to get on the lifts tomorrow
      - beginner area pass x2
      - by a ski pass
      - add another day
      - family lift package
  refund_pass:
    description: get money back on a pass
    examples:
      - broke my wrist on day one and have five days left on the ticket that i obviously cant use, can i get anything back
      - refund my pass
      - May I be reimbursed for the unused days?
      - lifts were shut all day i want my money
      - return a lift ticket
      - cant come now cancel the passes
      - credit for the storm day
      - bought one too many
      - season pass refund im pregnant
      - refnd ski ticket
      - money back for yesterday
      - never used it can you repay
  lost_pass:
    description: replace a lost pass
    examples:
      - lost my lift pass
      - My son's pass has fallen out of his pocket.
      - replacement card
      - had it at the top of the gondola and by the bottom it was gone so now im stuck at the gate and cant get through
      - pass got stolen
      - can you reissue my ticket
      - left my season card at home
      - block the old one and print another
      - cant find my skipass
      - droped it off the chair
      - it went through the wash and snapped
      - need a duplicate
  snow_report:
    description: ask about snow conditions
    examples:
      - hows the snow
      - base depth
      - How much fresh snow fell overnight?
      - thinking of driving up tomorrow but its been so warm that im worried itll be all slush and rocks lower down
      - any powder
      - is it icy
      - conditions up top
      - whats the cover like
      - cm at the summit
      - snow reprot
      - is it hardpack or soft
      - good skiing surface today?
  lift_status:
    description: ask which lifts are running
    examples:
      - is the gondola running
      - Which lifts are open today?
      - wind hold?
      - weve been stood at the bottom of eagle chair for twenty minutes and nothing is moving, is it going to start again
      - when does the t bar open
      - summit lift closed?
      - last chair time
      - are all the chairs spinning
      - is the cable car back on
      - lift staus
      - why has the quad stopped
      - magic carpet working?
  trail_advice:
    description: ask which runs suit
    examples:
      - easiest way down
      - Which runs are best for a nervous intermediate?
      - steepest trail
      - its my third day and i can just about link turns so id like somewhere wide and gentle thats not the nursery slope again
      - good tree runs
      - where should kids ski
      - is ridgeback too hard for me
      - suggest a long blue
      - best moguls
      - which piste for begginers
      - route to the village avoiding blacks
      - where do experts go
  book_lesson:
    description: book instruction
    examples:
      - book a ski lesson
      - I would like a private snowboard instructor on Monday.
      - never skied need teaching
      - my two are six and nine and have never seen snow so id like them in a group class every morning that week
      - ski school
      - two hours of coaching
      - can someone teach me to carve
      - adult beginner class
      - off piste clinic for one
      - lessson tomorrow
      - french speaking instructor
      - sign us up for tuition
  cancel_lesson:
    description: cancel instruction
    examples:
      - cancel my lesson
      - Our daughter will not attend ski school tomorrow.
      - dont need the instructor now
      - my legs are absolutely finished after yesterday so please tell marc i wont be there at ten and not to wait
      - call off the private
      - take the kids out of class
      - drop thursdays coaching
      - can i pull out of the clinic
      - no more lessons for us
      - cancle snowboard class
      - scrap the 2pm tuition
      - we wont make ski school remove us
  rent_gear:
    description: hire equipment
    examples:
      - rent skis and boots
      - I need to hire a snowboard for three days.
      - helmet hire
      - were flying with hand luggage only so well need everything for four people, im 180cm and a size 44
      - can i get poles
      - reserve kids skis
      - demo powder skis for a day
      - do you rent jackets
      - no gear of my own
      - rentel for the week
      - snowshoes for two
      - book a board and bindings
  swap_gear:
    description: exchange hired equipment
    examples:
      - these rental boots are killing me
      - Could I change my hired skis for a shorter pair?
      - swap to a snowboard
      - the binding on the left one you gave me keeps popping open on every turn so id like a different set please
      - helmet you gave me is too big
      - need a size up in boots
      - exchange my poles ones bent
      - can i trade these for better skis
      - my sons rentals dont fit
      - swop boots
      - edges are blunt give me another pair
      - switch my hire board for a wider one
  ski_patrol:
    description: get rescue on the mountain
    examples:
      - someone is hurt on the red run
      - Please send patrol; my friend cannot stand.
      - need rescue
      - a boarder hit a tree just below marker 14 and hes not answering properly, were with him now and he is very cold
      - my child is missing on the slope
      - i think ive broken my leg
      - stuck on a cliff out of bounds
      - avalanche someone buried
      - send a sled
      - colision at the crossing bleeding
      - lost in fog cant get down
      - medic to the terrain park
  shuttle:
    description: ask about the resort bus
    examples:
      - when is the next shuttle
      - Does the ski bus stop at Hotel Alpina?
      - bus times
      - were staying down in the lower village without a car and need to know how to get to the lifts each morning
      - last bus back
      - is the shuttle free
      - where do i catch it
      - ride from the overflow lot
      - how often does it loop
      - shutle route
      - transport to the base area
      - can i take my board on the bus
out_of_scope:
  - which skis should i buy
  - lift operator jobs
  - best fondue in town
  - who won the downhill
  - buy a chalet
  - summer wedding venue
  - my excel crashed
  - how to hem curtains
  - are sharks mammals
  - write a limerick
  - mortgage calculator
  - whatever
