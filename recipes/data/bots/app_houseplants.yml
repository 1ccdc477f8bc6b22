intents:
  log_watering:
    description: record watering
    examples:
      - watered the monstera
      - gave the fern 200ml
      - i soaked the orchid on sunday
      - can you tick off everything in the bedroom
      - the cactus just had a drink
      - mark the pothos as done
  when_to_water:
    description: watering schedule
    examples:
      - when does the fern need water
      - is the cactus thirsty
      - how often for an orchid in winter
      - who's due a drink on sunday
      - i can't tell if the monstera can wait
      - watering schedule for the bedroom
  diagnose:
    description: find what is wrong
    examples:
      - my monstera has yellow leaves
      - why is the fern crispy
      - is the cactus rotting
      - brown spots on the fiddle leaf
      - work out why the pothos droops
      - the orchid dropped all its buds
  pests:
    description: get rid of bugs
    examples:
      - get rid of gnats in the pothos
      - there are mealybugs on the cactus
      - does neem kill spider mites
      - how do i treat thrips on a monstera
      - tiny things are crawling on the fern
      - aphid remedy for basil
  what_is_this:
    description: identify a plant
    examples:
      - what is this one with holey leaves
      - is this a pothos or a philodendron
      - name the spiky thing gran gave me
      - identify my bedroom plant
      - it came with no label and has pink stripes
      - which kind of fern have i got
  light:
    description: light needs
    examples:
      - how much sun does a monstera want
      - is a north window ok for the orchid
      - where should the cactus stand
      - the bedroom is dim for a fern isn't it
      - light needs of basil
      - would the fiddle leaf like a grow lamp
  repot:
    description: repotting advice
    examples:
      - when do i repot the monstera
      - roots are poking out of the pothos
      - is a 20cm pot big enough for the fiddle leaf
      - how do i move a cactus to a new container
      - the orchid has outgrown its home
      - steps to pot up the fern
  propagate:
    description: make new plants
    examples:
      - how do i propagate pothos
      - can basil root in water
      - i want a baby monstera for gran
      - divide a fern
      - where do i take a cutting from the fiddle leaf
      - make more of this cactus
  feed:
    description: fertiliser advice
    examples:
      - what do i feed an orchid
      - does the cactus need fertiliser in winter
      - how much plant food for the monstera
      - is tomato feed ok on basil
      - i think the fern wants nutrients
      - npk for a fiddle leaf
  toxic:
    description: danger to pets and children
    examples:
      - is monstera toxic to cats
      - my puppy chewed the pothos
      - are ferns safe round a toddler
      - which bedroom plants are poisonous
      - check the orchid for pet safety
      - would a philodendron harm a rabbit
  add_plant:
    description: add to the collection
    examples:
      - add a fern to the bedroom
      - i bought a monstera on sunday
      - gran gave me an orchid
      - can you start tracking my basil
      - new cactus called spike
      - register 2 pothos in the kitchen
  remove_plant:
    description: remove from the collection
    examples:
      - the fern died
      - remove the kitchen basil
      - i gave the pothos to gran
      - can you delete spike
      - stop tracking the orchid
      - the fiddle leaf went in the compost
  prune:
    description: trimming advice
    examples:
      - how do i prune a fiddle leaf
      - the pothos is too leggy
      - should i cut the old orchid spike
      - pinching out basil
      - can i trim the monstera in winter
      - tidy dead fronds off the fern
  soil_mix:
    description: choose potting medium
    examples:
      - what soil for a cactus
      - does an orchid need bark
      - perlite ratio for monstera
      - i only have ordinary compost for the fern
      - best mix for basil
      - is coir good for pothos
  humidity:
    description: air moisture needs
    examples:
      - should i mist the fern
      - is 40 percent humid enough for an orchid
      - the bedroom air is dry for the monstera
      - does a pebble tray help a calathea
      - moisture in the air for a fiddle leaf
      - would the cactus hate a steamy bathroom
  holiday_care:
    description: care while away
    examples:
      - i'm away for 2 weeks
      - how will the fern survive my trip
      - write sitter notes for gran
      - can the basil be left until sunday while i travel
      - holiday plan for the kitchen plants
      - keep the orchid alive while i'm in spain
out_of_scope:
  - fell an oak in my yard
  - send gran roses
  - how do i mow stripes
  - fix my zip
  - who discovered radium
  - split a bill three ways
