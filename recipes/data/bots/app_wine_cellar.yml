intents:
  add_bottle:
    description: add to the cellar
    examples:
      - add 6 bottles of barolo
      - just bought a 2019 chablis
      - helen gave us a rioja
      - can you enter a case of riesling
      - put 2 malbec into rack b
      - the port arrived today
  mark_drunk:
    description: remove a consumed bottle
    examples:
      - we drank the rioja
      - take one chablis off the count
      - finished the 2015 barolo with helen
      - can you mark 2 malbec as gone
      - the port got emptied at christmas
      - opened my last riesling on saturday
  inventory:
    description: what is in stock
    examples:
      - how many barolo do i have
      - any chablis left
      - list everything from 2015
      - what's in rack b
      - i think we're low on malbec
      - count my port
  where_is_it:
    description: find a bottle's slot
    examples:
      - where is the 2019 riesling
      - which rack has the port
      - i can't find helen's rioja
      - locate the barolo
      - is the chablis on the top shelf
      - slot number for the malbec
  pairing:
    description: match with food
    examples:
      - what goes with lamb
      - does chablis suit oysters
      - pair something with stilton
      - we're having risotto on saturday
      - is malbec good with steak
      - a dish to go alongside the riesling
  drink_window:
    description: when a wine is ready
    examples:
      - is the 2015 barolo ready
      - when will the rioja peak
      - how long can i keep riesling
      - drinking window for the port
      - i fear the 2019 chablis is past it
      - should the malbec wait until 2030
  valuation:
    description: market worth
    examples:
      - what's my barolo worth
      - value everything in rack b
      - has the 2015 port gone up
      - auction estimate for 6 chablis
      - i wonder what the rioja would fetch
      - how much money is sitting in riesling
  rate_wine:
    description: score a wine
    examples:
      - give the malbec 4 stars
      - that chablis was a 92
      - rate helen's rioja 3
      - can you score the port top marks
      - the 2019 riesling deserves a thumbs down
      - barolo gets nine out of ten
  decant:
    description: airing advice
    examples:
      - should i decant the barolo
      - how long does malbec need to breathe
      - air time for a 2015 rioja
      - does port go in a carafe first
      - i'm unsure whether to aerate the chablis
      - how early do i pull the cork for saturday's lamb
  serving_temp:
    description: serving temperature
    examples:
      - how cold should chablis be
      - serving temperature for barolo
      - do i chill rioja
      - is 8 degrees right for riesling
      - helen says port belongs at room warmth
      - degrees to pour the malbec at
  grapes:
    description: grape varieties
    examples:
      - what grape is barolo
      - is chablis chardonnay
      - varieties in the 2015 rioja
      - tell me the blend of this port
      - i'd like to know what helen's claret is made from
      - any merlot in that malbec
  compare:
    description: contrast two wines
    examples:
      - compare barolo and rioja
      - how does chablis differ from riesling
      - 2015 versus 2019 claret
      - is malbec heavier than merlot
      - port and madeira side by side
      - i can't tell claret from rioja
  wishlist:
    description: save a wine to buy
    examples:
      - wishlist the 2019 barolo
      - i'd like to own some madeira one day
      - save helen's chablis for buying later
      - can riesling go on my wanted list
      - bookmark that port for christmas
      - keep malbec in mind as a future purchase
  move_bottle:
    description: change storage slot
    examples:
      - move the port to rack b
      - the chablis lives in the fridge now
      - shift 6 rioja to the top shelf
      - can you relocate the barolo to bin 4
      - i swapped the malbec and claret around
      - transfer the riesling to the garage
  climate:
    description: cellar sensor readings
    examples:
      - humidity in rack b
      - how warm is the cellar
      - did the garage go over 18 degrees on saturday
      - show sensor readings since christmas
      - i worry it's too dry by the barolo
      - is the fridge holding steady
  is_it_faulty:
    description: diagnose a fault
    examples:
      - the rioja smells of wet cardboard
      - is this chablis corked
      - why is my malbec fizzy
      - there are crystals in the riesling
      - diagnose a vinegary claret
      - has the brown 2015 barolo spoiled
out_of_scope:
  - get a rioja stain out of linen
  - book a vineyard tour for helen
  - how do i mix a negroni
  - my car won't start
  - explain long division
  - who invented velcro
