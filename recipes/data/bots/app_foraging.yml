intents:
  what_is_this:
    description: identify a find
    examples:
      - what is this orange mushroom under beech
      - is this wild garlic
      - identify purple berries by the canal
      - i found something with a spongy underside
      - name this leaf from epping
      - could these be chanterelles
  edible:
    description: whether a species is eaten
    examples:
      - are elderberries edible
      - can you eat puffballs
      - is raw nettle safe
      - edibility of rowan
      - ivy says sloes are poisonous
      - may i eat the stem of a cep
  lookalikes:
    description: confusable species
    examples:
      - what looks like a chanterelle
      - dangerous doubles of wild garlic
      - can a puffball be mistaken for anything
      - show cep lookalikes
      - i'm scared of confusing elder with something nasty
      - how do i rule out false morels
  in_season:
    description: what is ready when
    examples:
      - what's in season in october
      - when do sloes ripen
      - is april too late for wild garlic
      - morel season dates
      - i hope the ceps are up by sunday
      - what can i pick in epping this week
  habitat:
    description: where a species grows
    examples:
      - where do chanterelles grow
      - do ceps like beech
      - what ground suits morels
      - habitat of samphire
      - i don't know what sort of place to search for sloes
      - which trees go with puffballs
  save_spot:
    description: save a location
    examples:
      - pin this as my cep patch
      - remember these sloes by the canal
      - i want to find this wild garlic again in april
      - can you mark here for chanterelles
      - save the elder behind ivy's house
      - drop a secret marker in epping
  my_spots:
    description: retrieve saved locations
    examples:
      - where was my cep patch
      - show my pins in epping
      - did i save any sloes
      - list places i marked in october
      - i've forgotten where the morels were
      - take me back to the canal elder
  is_it_legal:
    description: picking laws
    examples:
      - can i pick in epping
      - is it legal to dig wild garlic bulbs
      - kilo limit on ceps
      - do i need permission along the canal
      - ivy thinks samphire is protected
      - law on selling chanterelles
  how_to_harvest:
    description: picking method
    examples:
      - do i cut or pull a cep
      - how do i pick nettles without stings
      - best way to strip elderberries
      - gather samphire without harming it
      - i want the wild garlic to grow back
      - what tool for collecting sloes
  preserve:
    description: keep a harvest
    examples:
      - how do i dry ceps
      - can wild garlic be frozen
      - pickle 500g of samphire
      - i've too many chanterelles to use by sunday
      - how long do elderberries keep
      - store morels until october
  cook:
    description: cooking ideas
    examples:
      - what can i cook with nettles
      - recipe for puffball
      - ivy is coming and i have chanterelles
      - is samphire good with fish
      - turn wild garlic into dinner
      - how do i fry morels
  poisoning:
    description: suspected poisoning
    examples:
      - i feel sick after those morels
      - ivy swallowed an unknown berry
      - my lips are numb from that leaf
      - who do i ring the dog ate a toadstool
      - cramps 6 hours after eating ceps
      - help my son chewed a yew sprig
  spore_print:
    description: make a spore print
    examples:
      - how do i take a spore print
      - what colour dust should a cep drop
      - is 6 hours long enough on the glass
      - white or black paper for the cap
      - i left it overnight and no spores fell
      - print method for a chanterelle
  log_find:
    description: record a harvest
    examples:
      - log 500g of ceps
      - picked 2 kilos of sloes on sunday
      - ivy and i filled a bag with nettles
      - can you record 12 morels
      - add wild garlic from epping to my diary
      - today's haul was one giant puffball
  guided_walk:
    description: find a guided outing
    examples:
      - guided walks in epping
      - is there a fungi course in october
      - ivy and i want to go out with a teacher
      - book a seashore foray for 2
      - any group outings on sunday
      - find a beginners hedgerow class
  ask_expert:
    description: get a second opinion
    examples:
      - send this cep to an expert
      - can a mycologist confirm my morels
      - i want a human to check sunday's photo
      - post these berries for the community
      - get a second opinion on the puffball
      - have a botanist look at ivy's leaf
out_of_scope:
  - grow mushrooms in my shed
  - where can i hunt deer
  - price of truffle oil
  - my watch stopped
  - what's a palindrome
  - paint my bedroom
