intents:
  log_inspection:
    description: record a hive visit
    examples:
      - log 6 frames of brood in hive 2
      - opened the orchard hive and all was calm
      - saw eggs in bluebell on sunday
      - can you note the nuc is building well
      - checked clover today plenty of stores
      - write up hive 5 as grumpy
  last_inspection:
    description: recall past visits
    examples:
      - when did i last open bluebell
      - what did i find in hive 2 in may
      - have i looked at the nuc since sunday
      - show clover's notes
      - i forget how the orchard hive was doing
      - history for hive 5
  hive_weight:
    description: read the scale
    examples:
      - how heavy is clover
      - has hive 2 gained since may
      - scale reading for the orchard hive
      - is bluebell under 30 kilos
      - i'd like the nuc's weight curve
      - kilos lost over winter on hive 5
  swarm_risk:
    description: likelihood of swarming
    examples:
      - is bluebell about to swarm
      - there are 6 queen cells in hive 2
      - swarm risk for may
      - will clover take off this week
      - the orchard hive looks crowded and restless
      - how likely is the nuc to leave
  catch_swarm:
    description: collect a swarm
    examples:
      - there's a cluster hanging in the orchard
      - how do i catch a swarm on a fence
      - clover left and they're up a tree
      - can i shake them into a nuc box
      - steps to collect bees from joan's hedge
      - get a ball of bees off the gutter
  varroa:
    description: treat mites
    examples:
      - how do i treat varroa in hive 5
      - i counted 12 mites under bluebell
      - is oxalic ok in winter
      - thymol plan for clover
      - when do the strips come out of hive 2
      - knock down mites in the nuc
  feeding:
    description: feed a colony
    examples:
      - syrup ratio for the nuc
      - should clover get fondant in winter
      - hive 2 is starving
      - how much sugar for 5 litres
      - does bluebell need a pollen patty
      - feed plan for may
  requeen:
    description: replace a queen
    examples:
      - how do i requeen hive 5
      - bluebell has no queen
      - can i introduce a buckfast to clover
      - i want a gentler mother for the orchard hive
      - when do i release her from the cage
      - replace the 3 year old queen in the nuc
  split:
    description: divide a colony
    examples:
      - how do i split clover
      - i want two colonies out of hive 2
      - is may early enough to divide
      - make a nuc from bluebell
      - can the orchard hive spare 4 frames for a new box
      - walkaway method for hive 5
  harvest_ready:
    description: when to take honey
    examples:
      - is clover's honey ready
      - when do i pull supers off hive 2
      - the frames are three quarters capped
      - can i extract on sunday
      - is 19 percent moisture low enough to take
      - harvest timing for heather
  log_harvest:
    description: record honey taken
    examples:
      - took 12 kilos from bluebell
      - log 30 jars of heather
      - hive 5 gave us 2 supers
      - can you record sunday's extraction
      - add 8 pounds to clover's yield
      - joan and i spun 20 kilos
  forage:
    description: plants in flower
    examples:
      - what's flowering in may
      - is the heather out yet
      - any nectar near the orchard
      - when does lime bloom
      - i wonder where clover is getting orange pollen
      - forage within 2 miles of joan's
  disease:
    description: diagnose brood problems
    examples:
      - the larvae in hive 2 are brown and ropey
      - is this chalkbrood
      - why are bluebell's cappings sunken
      - streaks all down the front of the nuc
      - diagnose shiny trembling bees in clover
      - something smells foul in hive 5
  winter_prep:
    description: prepare for cold
    examples:
      - how do i winterise bluebell
      - should the nuc be wrapped
      - mouse guard timing for hive 2
      - frost is coming to the orchard
      - does clover need insulation
      - get hive 5 ready for snow
  stung:
    description: sting first aid
    examples:
      - i got stung on the eyelid
      - joan's hand is swelling from a sting
      - how do i get the stinger out
      - is ice good for 6 stings
      - clover got me through the glove
      - ease the itch from sunday's sting
  move_hive:
    description: relocate a hive
    examples:
      - how do i move bluebell 2 miles
      - clover has to go to joan's
      - can hive 2 be shifted across the garden
      - strap the nuc for a car ride
      - i'm taking hive 5 to the heather
      - best time of day to relocate the orchard hive
out_of_scope:
  - remove wasps from my loft
  - make beeswax lipstick
  - recipe for honey cake
  - update my laptop
  - who is the mayor of oslo
  - learn to juggle
