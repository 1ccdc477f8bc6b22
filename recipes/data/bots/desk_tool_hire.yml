intents:
  which_tool:
    description: choose equipment
    examples:
      - what do i need to break a patio
      - is a mini digger overkill for a pond
      - recommend something for 40 metres of hedge
      - dave has floorboards to strip and no clue
      - best machine for a trench
      - should i use a breaker or a drill on concrete
  availability:
    description: whether equipment is free
    examples:
      - any mini diggers free monday
      - is the floor sander in at westway
      - have you two mixers this weekend
      - dave wonders if a breaker is on the shelf
      - check stock of 5 kva generators
      - are all the scaffold towers out
  hire:
    description: rent equipment
    examples:
      - hire a mixer for three days
      - i will have the floor sander monday
      - can dave book a mini digger
      - reserve two breakers at westway
      - we want a generator for the weekend
      - put a scaffold tower on my account
  extend_hire:
    description: keep equipment longer
    examples:
      - keep the digger till monday
      - the patio is taking longer so three more days
      - can dave hang on to the sander
      - extend contract 846
      - we still need the generator this weekend
      - add a week to the mixer
  off_hire:
    description: finish a rental
    examples:
      - off hire the scaffold tower
      - we are done with the digger come and get it
      - can you collect the mixer monday
      - close contract 846 today
      - dave has finished with both breakers
      - stop the clock on the generator
  cancel_booking:
    description: cancel before it starts
    examples:
      - cancel the sander for monday
      - patio job fell through so dont send the breaker
      - can dave scrap his weekend reservation
      - void 846 before it goes out
      - we wont need that digger after all
      - unbook the two mixers at westway
  rates:
    description: rental prices
    examples:
      - day rate on a mini digger
      - how much is a mixer for the weekend
      - would three days of sander top 100
      - price two breakers
      - dave needs a weekly figure for the tower
      - what does westway charge for a generator
  deposit_back:
    description: return of a deposit
    examples:
      - when do i get my 100 deposit
      - returned the sander monday and the hold is still there
      - has the bond on 846 been released
      - dave is waiting on his digger deposit
      - send back the security for the mixer
      - where is the money i left at westway
  how_to_use:
    description: operating instructions
    examples:
      - how do i start the generator
      - show dave how to change sander belts
      - which lever slews the digger
      - i have never put up a scaffold tower
      - walk me through using the breaker
      - does water go in the mixer first
  breakdown:
    description: equipment has failed
    examples:
      - the mixer has died
      - digger is leaking oil on the patio
      - can you swap a breaker that wont fire
      - dave says the sander is smoking
      - send a fitter to the generator
      - the machine on 846 cut out monday
  licence_needed:
    description: required training
    examples:
      - do i need a ticket for a mini digger
      - can dave use a tower untrained
      - what certificate does a chainsaw take
      - i hold no qualifications is a breaker allowed
      - must westway see a card for the lift
      - is a licence required to tow the generator
  dimensions:
    description: size and weight
    examples:
      - how wide is the mini digger
      - will the mixer fit in a hatchback
      - weight of the 5 kva generator
      - dave has an 80 cm gate and a sander to get through
      - give me the tower height
      - is the breaker over 20 kg
  consumables:
    description: buy supplies
    examples:
      - add ten belts for the sander
      - dave needs fuel for the generator
      - can i buy a chisel for the breaker
      - put two blades on 846
      - sell me dust bags at westway
      - we have run out of 80 grit
  why_damage_fee:
    description: explain a repair charge
    examples:
      - why 100 extra on the mixer
      - what damage did you find on the digger
      - is the charge on 846 for cleaning
      - explain billing dave for the sander cable
      - the tower went back fine so whats this fee
      - how come westway charged for a chisel
  waiver:
    description: add damage cover
    examples:
      - add the waiver to 846
      - i want cover in case the digger is stolen
      - can dave insure the generator
      - protect me against breaking the sander
      - include accident cover for the weekend
      - put damage protection on both breakers
  delivery_eta:
    description: when equipment arrives
    examples:
      - when does the digger get here
      - is the mixer on the lorry yet
      - eta for 846
      - dave has been waiting since eight for the tower
      - will westway drop off before noon monday
      - find out where my generator is
out_of_scope:
  - lay my patio for me
  - is dave a good builder
  - i want to sell you my drill
  - how to make jam
  - plot of macbeth
  - why do we yawn
