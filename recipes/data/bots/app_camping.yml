intents:
  find_site:
    description: search campsites
    examples:
      - find a campsite near keswick
      - where can we pitch in snowdonia
      - i want somewhere by a lake for july
      - any quiet places for a camper in devon
      - tent spots within 50 miles
      - is there anywhere to camp around aviemore
  reserve_pitch:
    description: book a pitch
    examples:
      - book pine hollow for 2 nights
      - we'll take pitch 14 on friday
      - can you reserve fell view for july
      - get me and jess in at otter creek
      - i'd like to lock in keswick for the camper
      - hold a tent space for 4 people
  cancel_stay:
    description: cancel a booking
    examples:
      - cancel pine hollow
      - we can't make friday after all
      - call off the july stay in devon
      - can i give up pitch 14
      - jess is ill so scrap fell view
      - drop our 2 nights at otter creek
  facilities:
    description: site amenities
    examples:
      - does fell view have showers
      - is there electric on pitch 14
      - what facilities are at otter creek
      - i need a laundry at pine hollow
      - toilets at the keswick site
      - check for drinking water at aviemore
  fire_rules:
    description: whether fires are allowed
    examples:
      - can we have a fire at pine hollow
      - is there a burn ban in devon
      - are barbecues ok on pitch 14
      - campfire rules for july
      - jess wants to light logs at otter creek is that allowed
      - may i use a fire pit in snowdonia
  dogs:
    description: pet policy
    examples:
      - are dogs allowed at fell view
      - can our spaniel come to keswick
      - pet policy for otter creek
      - jess is bringing 2 labradors
      - must he be on a lead at pine hollow
      - do they take cats in july
  packing:
    description: what to bring
    examples:
      - what do i pack for snowdonia
      - kit list for 2 nights
      - i always forget something for the camper
      - do we need to bring a mallet to fell view
      - gear checklist for 4 people in july
      - tell jess what to take on friday
  pitch_tent:
    description: tent setup help
    examples:
      - how do i put up a tunnel tent
      - which pole goes first on the dome
      - the pegs won't hold at fell view
      - steps for rigging a tarp
      - can you talk jess through the awning
      - i'm lost with these guy lines
  how_cold:
    description: overnight temperatures
    examples:
      - how cold will keswick get on friday
      - overnight low at pine hollow
      - will there be frost in aviemore
      - is it dropping below 5 in snowdonia
      - i'm worried about freezing at otter creek
      - night temperatures in devon for july
  trails:
    description: walks nearby
    examples:
      - walks from fell view
      - any 5 mile hikes near keswick
      - jess wants a waterfall ramble
      - what can we climb from pine hollow
      - easy paths in snowdonia
      - find a loop for friday morning
  wildlife:
    description: animal and insect hazards
    examples:
      - are midges bad in aviemore
      - any adders at otter creek
      - how do i keep foxes out of the tent
      - tick risk in devon
      - i heard pine hollow has wasps in july
      - what bites around keswick
  camp_meal:
    description: outdoor cooking ideas
    examples:
      - one pot dinner for 4 people
      - what can i cook on a single burner
      - we have beans and no fridge
      - breakfast ideas for friday at camp
      - can i bake potatoes in embers
      - something jess can make in the camper
  gate_times:
    description: arrival and departure times
    examples:
      - when can we arrive at pine hollow
      - does fell view lock the gate at 10
      - what time must we leave pitch 14
      - earliest entry on friday
      - we won't reach otter creek until midnight
      - departure time at the keswick site
  repair_gear:
    description: mend equipment
    examples:
      - the dome has a snapped pole
      - how do i patch an air bed
      - my tunnel tent leaks at the seam
      - can a stuck zip be fixed
      - jess tore the awning
      - mend a hole in the tarp
  phone_signal:
    description: mobile coverage
    examples:
      - is there signal at fell view
      - coverage in snowdonia
      - will my phone work at otter creek
      - jess needs 4g on friday
      - how many bars on pitch 14
      - check reception around aviemore
  review_site:
    description: leave a review
    examples:
      - give pine hollow 5 stars
      - i want others to know fell view was filthy
      - post that otter creek is lovely in july
      - can i rate the keswick site
      - write a review of pitch 14
      - thumbs down for the devon place
out_of_scope:
  - finance a new camper
  - find a summer camp job
  - five star hotel in keswick
  - reset my router
  - who wrote hamlet
  - i want to learn the cello
