intents:
  apply_stall:
    description: ask to trade
    examples:
      - i want to sell cheese on saturdays
      - apply for a stall at corn square
      - can rosa trade at the night market
      - sign up my candle business
      - we would like a pitch for our crepe van
      - put in an application for december
  application_status:
    description: news of an application
    examples:
      - has rosa been approved
      - any news on my cheese application
      - check form 331
      - applied for december and heard nothing
      - is the crepe van accepted yet
      - where does my corn square request stand
  why_refused:
    description: reason for refusal
    examples:
      - why was form 331 refused
      - what was wrong with my candles
      - is it because you already have cheese
      - explain turning rosa down
      - how come the night market said no
      - i want reasons for the december rejection
  which_pitch:
    description: find an allocated place
    examples:
      - which pitch am i on saturday
      - where does the crepe van go
      - is rosa on 18 this week
      - show my spot at corn square
      - i dont know where to set up in december
      - what row is my cheese stall in
  swap_pitch:
    description: move places
    examples:
      - move me off pitch 18
      - rosa wants to be nearer the fountain
      - can i trade places with the candle man
      - give the crepe van a corner
      - row c is dead and id like elsewhere
      - relocate my cheese into the shade
  absence:
    description: miss a day
    examples:
      - i wont be there saturday
      - rosa is ill so 18 will be empty
      - can i skip the night market this week
      - mark the crepe van absent
      - no cheese stall on 12 december
      - away from corn square for a fortnight
  give_up_stall:
    description: stop trading for good
    examples:
      - im quitting corn square for good
      - rosa retires in december
      - can i surrender pitch 18
      - end my saturday licence
      - sold the crepe van so take me off permanently
      - close my candle account
  rent:
    description: price of a pitch
    examples:
      - how much is pitch 18
      - is the night market over 35
      - rates for a 3 metre stall
      - rosa wants the december price
      - what would a crepe van pay
      - cost of four saturdays
  pay_rent:
    description: pay for a pitch
    examples:
      - pay 35 for saturday
      - settle what rosa owes
      - can i clear december now
      - take the rent for 18 from my card
      - i would like to square up for the night market
      - heres the money for four weeks
  setup_time:
    description: when to load in
    examples:
      - when can i unload saturday
      - is 6am too early at corn square
      - vehicle cutoff for the night market
      - rosa needs to know when to be set up by
      - what time may the crepe van drive on
      - give me the december load in hours
  request_power:
    description: get electricity
    examples:
      - power to pitch 18 please
      - my cheese fridge needs a socket
      - can the crepe van get 16 amps
      - run a cable to rosa on saturday
      - i need lights plugged in at the night market
      - add electric for december
  hire_gazebo:
    description: rent stall equipment
    examples:
      - hire a 3 metre gazebo
      - rosa has no table for saturday
      - can i borrow weights at corn square
      - put a canopy up on 18
      - need two trestles for my candles
      - rent me a covered frame in december
  add_product:
    description: sell something new
    examples:
      - can i add chutney to my cheese
      - rosa wants to start selling soap too
      - put coffee on the crepe van licence
      - i plan to stock wreaths in december
      - extend pitch 18 to hot food
      - approve lamps alongside my candles
  update_insurance:
    description: supply cover documents
    examples:
      - here is my new liability certificate
      - rosa renewed her policy on saturday
      - can you file the crepe van insurance
      - update cover for pitch 18
      - my december policy number is 331
      - attach this 5 million cover note
  footfall:
    description: visitor numbers
    examples:
      - how many people come on saturdays
      - is the night market busy
      - visitor count for last december
      - rosa wonders what crowds corn square gets
      - does row c see much passing trade
      - give me numbers through by noon
  trader_dispute:
    description: complain of another trader
    examples:
      - the crepe van smoke ruins my candles
      - rosa has spread onto my pitch
      - can you stop 18 shouting over me
      - cheese man blocked my van saturday
      - have a word with the stall in row c
      - my neighbour at corn square steals my customers
out_of_scope:
  - what should i charge for candles
  - give me a crepe recipe
  - do the tax return for rosa
  - how high do geese fly
  - learn morse code
  - my shoes squeak
