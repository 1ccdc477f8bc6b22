intents:
  swell:
    description: wave forecast
    examples:
      - how big is croyde on saturday
      - swell for fistral
      - will there be waves at bantham tomorrow
      - is it over 4 feet at thurso
      - i'm hoping saunton isn't flat
      - what's the period at dawn
  wind:
    description: wind direction
    examples:
      - is it offshore at croyde
      - wind at fistral at 7
      - when does bantham go glassy
      - will saturday be blown out
      - i need the breeze direction for saunton
      - how many knots at thurso
  best_tide:
    description: tide a spot prefers
    examples:
      - what tide works at bantham
      - is croyde better at low
      - does fistral close out on the high
      - ideal water level for thurso
      - kai says saunton needs the push
      - when in the tide should i paddle out
  where_to_go:
    description: choose a spot
    examples:
      - where should i surf on saturday
      - croyde or saunton for a longboard
      - best break within 30 miles
      - kai is a beginner and we need a beach
      - pick somewhere for dawn
      - which spot is firing near newquay
  water_temp:
    description: sea temperature
    examples:
      - how cold is the sea at thurso
      - water temp at fistral
      - is it above 12 degrees in march
      - i wonder if croyde has warmed up
      - sea temperature for saturday
      - will the water be freezing at bantham
  wetsuit:
    description: what to wear
    examples:
      - which wetsuit for thurso
      - is a 3 2 enough in march
      - do i need boots at croyde
      - kai doesn't know what rubber to bring
      - hood or no hood on saturday
      - thickness for 12 degrees
  which_board:
    description: choose a board
    examples:
      - longboard or fish for saunton
      - what volume for 80 kilos
      - should kai ride a foamie
      - pick my board for 4 feet at fistral
      - i can't decide what to take to thurso
      - is a 6 2 too short for me
  webcam:
    description: view a live camera
    examples:
      - show the croyde cam
      - can i see fistral right now
      - live feed from bantham
      - i want a look at saunton before driving
      - rewind the thurso camera to 7
      - is there a stream of newquay
  crowds:
    description: how busy a spot is
    examples:
      - how busy is fistral
      - will croyde be packed on saturday
      - heads in the water at bantham
      - is dawn quiet at saunton
      - i hate a full lineup so check thurso
      - crowd level in newquay
  hazards:
    description: dangers at a spot
    examples:
      - any rips at croyde
      - is thurso a shallow reef
      - what should kai watch out for at bantham
      - rocks at fistral
      - i heard saunton has weever fish
      - dangers at newquay on a big day
  water_quality:
    description: pollution reports
    examples:
      - is the water clean at bantham
      - any sewage alerts for croyde
      - pollution at fistral after saturday's rain
      - will i get sick surfing saunton
      - kai says newquay smells bad
      - bacteria reading for thurso
  log_session:
    description: record a surf
    examples:
      - log 2 hours at croyde
      - got 12 waves at fistral on the fish
      - kai and i surfed bantham at dawn
      - can you save saturday as epic
      - add a longboard session
      - just got out at saunton it was fun
  set_alert:
    description: notify on good conditions
    examples:
      - alert me when thurso hits 6 feet
      - ping me if croyde turns offshore
      - i want a heads up on clean days at bantham
      - can you watch fistral through march
      - wake me if dawn looks good
      - notify kai and me about big swells
  technique:
    description: improve surfing
    examples:
      - how do i duck dive
      - my pop up is slow
      - teach kai to cut back
      - why do i nosedive on the longboard
      - tips for paddling into 6 feet
      - can you explain a bottom turn
  fix_ding:
    description: repair a board
    examples:
      - i dinged the fish at thurso
      - how do i patch a cracked rail
      - can solar resin mend a longboard
      - kai ripped out a fin box
      - water is getting into the nose
      - repair a gouge in the foamie
  parking:
    description: where to park
    examples:
      - where do i park at bantham
      - is the croyde car park open at dawn
      - cost to leave the van at fistral
      - any free spaces near saunton
      - kai needs somewhere for the car in newquay
      - does thurso have a height barrier
out_of_scope:
  - rent a jet ski
  - who is world surf champion
  - book a cottage in croyde
  - my keyboard sticks
  - what are bonds
  - how to grow garlic
