intents:
  find_seat:
    description: directions to a seat
    examples:
      - where is block 114
      - lead me to row k in the north stand
      - which stairs for the family zone
      - im at gate c and cant locate seat 27
      - is box 9 on this level
      - dad is lost trying to get to the east terrace
  gates_open:
    description: when entry begins
    examples:
      - when does gate c open
      - how early can we get in for the derby
      - will the north stand be unlocked by 5pm
      - turnstile times for saturday
      - we arrive two hours before the cup final is that too soon
      - doors for the luna ray concert
  upgrade_seat:
    description: move to a better seat
    examples:
      - upgrade me to box 9
      - can we get closer than row k for the derby
      - i would pay extra to leave the east terrace
      - bump seat 27 up to hospitality
      - anything better than block 114 we could move to
      - make my luna ray tickets premium
  resell_ticket:
    description: offer a ticket for sale
    examples:
      - resell seat 27 for saturday
      - i cant make the derby so find a buyer
      - list my two luna ray tickets
      - can someone buy my north stand spot off me
      - put block 114 on the exchange
      - dad wants to offload his cup final seat
  resale_status:
    description: whether a listing has sold
    examples:
      - has seat 27 sold
      - any takers for my derby pair
      - check my luna ray listing
      - is row k still waiting for a buyer
      - i listed on saturday and wonder if it went
      - what became of the cup final ticket i put up
  withdraw_listing:
    description: stop a resale
    examples:
      - take my derby ticket off sale
      - dad can go on saturday after all so unlist it
      - can i keep seat 27 instead of selling
      - pull block 114 from the exchange
      - stop advertising my luna ray pair
      - changed my mind about selling row k
  scan_failed:
    description: ticket refused at the turnstile
    examples:
      - my ticket wont scan at gate c
      - red light for seat 27
      - the north stand turnstile says already used
      - why is my derby barcode being refused
      - help dad is stuck outside with an invalid pass
      - reader keeps rejecting both luna ray codes
  can_i_bring:
    description: permitted items
    examples:
      - can i bring a flag to the derby
      - are umbrellas allowed in block 114
      - dad wants to carry a flask in
      - bag size limit for luna ray
      - will gate c confiscate my camera
      - list whats banned on the east terrace
  order_to_seat:
    description: order refreshments
    examples:
      - two pies to row k
      - bring a lager to seat 27
      - can we have nachos in box 9
      - dad fancies a hot dog at half time
      - send four teas up to the family zone
      - i will have chips at 5pm in block 114
  report_abuse:
    description: report a spectator
    examples:
      - man in row k is shouting slurs
      - fight starting on the east terrace
      - can stewards come to block 114
      - someone in the family zone is throwing coins
      - remove the drunk next to seat 27
      - dad is being threatened near gate c
  accessibility:
    description: disabled access
    examples:
      - wheelchair spaces in the north stand
      - is gate c step free
      - dad cant manage stairs to row k
      - do you have audio description for the derby
      - what is there for deaf fans at luna ray
      - tell me if box 9 has a lift
  view_from:
    description: sightline of a seat
    examples:
      - what can you see from block 114
      - is there a pillar in front of seat 27
      - show the view from box 9
      - will the luna ray stage be visible from row k
      - i hear the east terrace cant see the far goal
      - how good is the angle in the family zone
  renew_season:
    description: renew a season ticket
    examples:
      - renew seat 27
      - dad wants another year in the north stand
      - can i keep row k next season
      - roll over both family zone memberships
      - sign us up again for box 9
      - same spot on the east terrace for the coming campaign
  book_tour:
    description: reserve a ground tour
    examples:
      - book a tour for saturday
      - can dad see the dressing rooms
      - two for the behind the scenes walk
      - we would like to be shown the trophy room at 5pm
      - guided visit the day before the derby
      - get four of us on the tunnel experience
  postponement:
    description: whether an event is still on
    examples:
      - is the derby still on
      - has luna ray been called off
      - will snow stop saturday going ahead
      - new date for the cup final
      - dad heard the 5pm match was postponed
      - confirm the concert hasnt been scrapped
  shelter:
    description: whether seats are covered
    examples:
      - is block 114 under the roof
      - will we get wet in row k
      - how exposed is the east terrace
      - dad burns easily does seat 27 get shade
      - tell me which family zone rows stay dry
      - any cover over the north stand
out_of_scope:
  - who should we sign as striker
  - put a tenner on the derby
  - what is luna ray like in person
  - how to fold a fitted sheet
  - my sourdough is flat
  - name a moon of saturn
