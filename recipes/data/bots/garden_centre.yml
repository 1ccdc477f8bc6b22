intents:
  identify_plant:
    description: find out what a plant is
    examples:
      - what plant is this
      - Can you name a shrub with blue cone-shaped flowers?
      - id this
      - something has come up by the fence with furry silver leaves and tall yellow spikes and i never planted it so what could it be
      - is this a weed or a seedling i want
      - lost the label what have i got
      - which tree has leaves like a hand
      - name of the trailing one with purple stripes
      - recognise this flower?
      - identfy my succulent
      - what species is it
      - any idea what this vine is called
  sick_plant:
    description: find out why a plant is unwell
    examples:
      - leaves going yellow
      - My fiddle-leaf fig is dropping its leaves.
      - black spots on roses
      - it was fine until we moved it in october and now its gone all limp and brown at the edges and i think its dying
      - why is my basil wilting
      - white powder on the courgettes
      - stem has gone mushy
      - can my fern be saved
      - whats wrong with my lemon tree
      - tomatos rotting at the bottom
      - hedge turning brown in patches
      - orchid looks sad
  pests:
    description: deal with garden pests
    examples:
      - slugs are eating everything
      - How do I get rid of aphids?
      - fungus gnats
      - every morning there are more little green caterpillars on the cabbages and i dont want to use anything that will harm the bees
      - tiny webs and red mites
      - stop squirrels digging my bulbs
      - what kills vine weevil
      - white fluffy bugs on my cactus
      - keep pigeons off the peas
      - greenfly everywere
      - moles wrecking the lawn
      - spray for whitefly
  watering:
    description: ask how to water
    examples:
      - how often do i water a cactus
      - watering schedule
      - Should tomatoes be watered morning or evening?
      - i never know if im giving it too much or too little, its a peace lily in a smallish pot near a radiator
      - does new turf need a daily soak
      - from the top or the bottom
      - is tap water ok for orchids
      - how much to give a young tree
      - drink for succulents in winter?
      - waterng hanging baskets
      - let it dry out between?
      - how many litres per week
  pruning:
    description: ask how or when to cut back
    examples:
      - when to prune roses
      - cut back lavender
      - How hard can I trim an overgrown hedge?
      - the apple tree hasnt been touched for ten years and is a tangle of crossing branches and i dont know where to start with the saw
      - should i deadhead these
      - where do i make the cut
      - is it too late to clip box
      - wisteria is out of control
      - pinch out tomatoes?
      - pruneing hydrangea
      - can i chop the top off my monstera
      - thin raspberry canes
  when_to_plant:
    description: ask when to sow or plant
    examples:
      - when do tulips go in
      - sowing time for carrots
      - Is it too early to plant out dahlias?
      - ive got trays of seedlings all over the windowsills and id love to know when its safe to put them in the ground
      - what month for garlic
      - too late for potatoes?
      - best season to put in a tree
      - can i sow grass in november
      - start chillies now or wait
      - wen to plant sweet peas
      - planting calendar for onions
      - right time for bare root roses to go in
  recommend_plant:
    description: get suggestions of what to grow
    examples:
      - something for a shady corner
      - What would you suggest for a windy balcony?
      - unkillable houseplant
      - we want to screen off the neighbours quickly with something evergreen that wont get enormous and doesnt mind heavy clay
      - best flowers for bees
      - what should i grow in pots
      - climber for a north wall
      - ideas for winter colour
      - pick me a small tree
      - recomend ground cover
      - easy veg for kids
      - gift plant for a dark flat
  pet_safe:
    description: ask whether a plant is poisonous
    examples:
      - are lilies toxic to cats
      - pet safe?
      - Is foxglove dangerous for children?
      - we have a puppy who chews absolutely everything so before i buy this i need to know it wont hurt him
      - is yew poisonous
      - can rabbits nibble this safely
      - would the berries harm a toddler
      - is pothos ok round dogs
      - does the sap burn skin
      - poisonus to horses?
      - non toxic or not
      - will a spider plant make my kitten ill
  soil_feed:
    description: ask about compost and fertiliser
    examples:
      - which compost for blueberries
      - best fertiliser
      - What should I feed my lawn in spring?
      - the ground here is like concrete in summer and glue in winter and id like to know what to dig in to improve it
      - is manure ok for roses
      - potting mix for cacti
      - what does npk mean
      - how do i make soil more acidic
      - tomato feed how strong
      - peat free reccomendation
      - do i need grit in the mix
      - bone meal or blood fish and bone
  check_stock:
    description: ask whether the shop has something
    examples:
      - do you have olive trees
      - Are seed potatoes in yet?
      - got any bark chips
      - i drove over last week for a white camellia and youd sold out so im checking before i make the trip again
      - terracotta pots in stock?
      - do you sell water butts
      - any christmas trees left
      - when are bedding plants arriving
      - looking for a dwarf cherry have you one
      - is the 50l compost availble
      - carry bamboo canes?
      - how many box balls have you got
  delivery:
    description: have purchases delivered
    examples:
      - can you deliver a tree
      - delivery to oakley
      - Please bring ten bags of compost on Saturday.
      - theres no way that planter is going in my little car so could your van drop it round and carry it through to the back
      - do you do home drop off
      - how much to ship gravel
      - book a delivery slot
      - send the turf to my allotment
      - i dont drive can it be brought
      - delivary next week
      - will you come as far as dunmore
      - get the bench sent to my mum
  plant_guarantee:
    description: claim for a bought plant that died
    examples:
      - the tree i bought has died
      - I would like to claim under your plant guarantee.
      - replace my dead rose
      - got six lavenders from you in april, did everything the label said, and four are completely dead, ive still got the receipt
      - bulbs from you never came up money back?
      - your hedge plants didnt take
      - is it covered for five years
      - want a refund on this shrub it lasted a week
      - swap a failed clematis
      - guarentee claim
      - sold me a dud
      - bring back a dead acer for credit
out_of_scope:
  - book a table in your cafe
  - build me a patio
  - fix my lawnmower
  - weekend jobs
  - neighbours tree is over my fence who pays
  - koi for my pond are ill
  - update my drivers
  - who sang jolene
  - passport photo size
  - lower my cholesterol
  - rules of darts
  - ta ra
