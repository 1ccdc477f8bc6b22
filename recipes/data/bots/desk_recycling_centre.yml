intents:
  which_bay:
    description: where an item goes
    examples:
      - where do i put a mattress
      - which skip for plasterboard
      - does a kettle go in bay 6
      - point me to car batteries at moor lane
      - ive got a fridge and dont know where to unload
      - is paint left or right of the ramp
  accepted:
    description: whether an item is taken
    examples:
      - do you take paint
      - will moor lane accept a fridge
      - can dad bring tyres
      - i have a mattress and wonder if you want it
      - is plasterboard refused at eastfield
      - check you handle car batteries
  book_slot:
    description: reserve a visit
    examples:
      - book moor lane for sunday
      - i want to drop a mattress at 11am
      - can dad have a slot at eastfield
      - get my van in on monday
      - reserve a time for 8 bags of rubble
      - we would like to come with a fridge tomorrow
  change_slot:
    description: alter a visit
    examples:
      - move sunday to monday
      - 11am is too early for dad now
      - can i use eastfield instead
      - shift booking 590 an hour
      - the mattress trip needs another day
      - make my moor lane time later
  cancel_slot:
    description: cancel a visit
    examples:
      - cancel booking 590
      - neighbour took the fridge so im not coming
      - can you free my 11am
      - dad wont need sunday
      - drop the eastfield visit
      - no rubble after all so delete monday
  charges:
    description: disposal prices
    examples:
      - cost for 8 bags of rubble
      - is a mattress free
      - what would dad pay for four tyres
      - price plasterboard at eastfield
      - i need to know the fee on a fridge
      - how much per tin of paint
  limits:
    description: quantity allowed
    examples:
      - how many tyres per visit
      - is 8 bags too much
      - max paint at moor lane
      - dad has three fridges and fears thats over
      - cap on van trips a year
      - tell me the plasterboard allowance
  van_permit:
    description: apply for a vehicle permit
    examples:
      - permit for my van
      - dad needs a pass for his trailer
      - can i register a hired pickup for sunday
      - apply for eastfield vehicle access
      - get my transit authorised
      - i want paperwork to bring a van to moor lane
  why_turned_away:
    description: reason for refusal
    examples:
      - why was i sent away sunday
      - what was wrong with my plasterboard
      - did dad get refused because of the trailer
      - explain moor lane rejecting my paint
      - how come booking 590 wasnt honoured
      - staff blocked my van and gave no reason
  how_to_prepare:
    description: prepare an item
    examples:
      - should i defrost the fridge first
      - how do i dry out paint
      - must tyres come off the rims
      - tell dad how to bag plasterboard
      - not sure whether to tape the car batteries
      - does a mattress need wrapping
  what_happens_to:
    description: fate of materials
    examples:
      - what becomes of my mattress
      - are tyres just burned
      - where does eastfield send rubble
      - dad doubts the paint is really recycled
      - describe how fridges are processed
      - who ends up with the stuff in bay 6
  queue:
    description: how busy it is
    examples:
      - is moor lane busy
      - how long is the line at eastfield
      - will 11am be rammed
      - dad hates waiting is sunday quiet
      - show the queue for vans
      - how many cars are ahead on the ramp
  lifting_help:
    description: help unloading
    examples:
      - can someone lift a fridge out for me
      - dad cant carry 8 bags
      - need a hand at bay 6
      - have staff meet my van at 11am
      - my back is bad and the mattress is heavy
      - will anyone help unload at eastfield
  donate_reuse:
    description: give usable goods
    examples:
      - this kettle still works can someone have it
      - donate a sofa to the reuse shop
      - dad has a good bike too nice to skip
      - can unopened paint go to a charity
      - i would like my fridge rehomed
      - pass these chairs on at moor lane
  buy_compost:
    description: buy compost
    examples:
      - 8 bags of compost please
      - can dad buy soil improver at eastfield
      - i want a van load of mulch
      - put compost aside for sunday
      - sell me a sack at moor lane
      - order garden compost for monday
  thrown_by_mistake:
    description: recover an item
    examples:
      - i dropped my keys in bay 6
      - dad tipped his ring with the rubble
      - can i get back a box left sunday
      - there was cash inside that mattress
      - search the eastfield skip for my phone
      - we dumped the wrong bag at 11am
out_of_scope:
  - which mattress should i buy
  - repair my kettle
  - sell me your old skips
  - how do planes fly
  - word for fear of spiders
  - my son wont sleep
