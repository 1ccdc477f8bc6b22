intents:
  log_test:
    description: record water test results
    examples:
      - nitrate is 20 in the reef
      - log ph 7.2 for the nano
      - got zero ammonia on sunday
      - can you save kh 8
      - the big tank tested at 0.5 nitrite
      - put salinity down as 1.025
  is_it_normal:
    description: interpret a reading
    examples:
      - is nitrate 40 too high
      - what should ph be for guppies
      - does kh 8 suit a reef
      - i'm not sure 0.5 ammonia is safe
      - ideal hardness for shrimp
      - judge sunday's nano numbers
  water_change:
    description: record a water change
    examples:
      - changed 20 litres in the nano
      - did a 30 percent swap on sunday
      - log fresh water for the reef
      - can you note i siphoned the big tank
      - the betta got half his water replaced
      - two buckets out and in today
  compatible:
    description: which species can mix
    examples:
      - can a betta live with shrimp
      - will angelfish eat neons
      - tank mates for a clownfish
      - are guppies ok with a pleco
      - i want corydoras alongside the goldfish
      - do neons and barbs get on
  how_many_fish:
    description: stocking level
    examples:
      - how many neons in 60 litres
      - is the nano overstocked
      - room for 6 more guppies
      - can the big tank hold 2 plecos
      - i'd like the most corydoras that will fit
      - stocking level of the reef
  sick_fish:
    description: diagnose illness
    examples:
      - my betta has white spots
      - why is the goldfish upside down
      - the guppies are gasping
      - is that fin rot on the angelfish
      - diagnose a bloated pleco
      - clownfish hasn't moved since sunday
  dosage:
    description: amount of treatment
    examples:
      - how much conditioner for 60 litres
      - ich medicine dose for the nano
      - is 5ml of fertiliser too much
      - work out salt for the goldfish bath
      - i need the calcium amount for the reef
      - drops of dechlorinator per bucket
  feed_now:
    description: run the feeder
    examples:
      - feed the guppies
      - drop 2 portions in the big tank
      - the goldfish look hungry give them some
      - can you run the reef feeder
      - dispense pellets for the betta
      - dinner time for the nano
  diet:
    description: what a species eats
    examples:
      - what do plecos eat
      - can a betta have peas
      - best food for shrimp
      - are bloodworms good for neons
      - i don't know what to buy for clownfish meals
      - flakes or pellets for goldfish
  lights:
    description: control lighting
    examples:
      - dim the reef to 30 percent
      - nano lights off at 9
      - can you do moonlight in the big tank
      - it's too bright for the betta
      - give the shrimp 8 hours a day
      - turn the blue channel up
  heater:
    description: set temperature
    examples:
      - set the nano to 26
      - the betta needs it warmer
      - can you lower the reef 1 degree
      - heater off for the goldfish
      - keep the big tank at 24 until sunday
      - i want 28 for the angelfish
  algae:
    description: deal with algae
    examples:
      - green fuzz all over the nano
      - how do i beat hair algae in the reef
      - will a pleco clear the brown film
      - the big tank looks like pea soup
      - get rid of black beard on the wood
      - why is the glass going green
  cycling:
    description: mature a new tank
    examples:
      - how do i cycle 60 litres
      - is the nano mature enough for shrimp
      - the reef was filled on sunday when can fish go in
      - fishless start with ammonia
      - does bottled bacteria speed up a new tank
      - week 3 and i'm waiting for the nitrite spike
  breeding:
    description: raise young
    examples:
      - how do i breed guppies
      - the angelfish laid eggs
      - is my shrimp pregnant
      - raising betta fry
      - i want baby clownfish
      - what triggers corydoras to spawn
  filter_care:
    description: maintain the filter
    examples:
      - when do i rinse the nano's sponge
      - the canister is rattling
      - how do i swap carbon in the reef
      - flow has dropped in the big tank
      - can filter media go under the tap
      - impeller cleaning steps
  acclimate:
    description: introduce new arrivals
    examples:
      - how do i acclimate shrimp
      - just got home with 6 neons in a bag
      - drip method for a clownfish
      - how long should the betta float first
      - can the pleco go straight in
      - settle new guppies into the nano
out_of_scope:
  - tickets to the city aquarium
  - dig a garden pond
  - how to fillet a bream
  - my phone screen cracked
  - what is jazz
  - find a tailor
