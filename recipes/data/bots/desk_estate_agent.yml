intents:
  search_homes:
    description: look for properties
    examples:
      - three bed houses in oakfield
      - anything under 300k near the river
      - we are after a bungalow with a garden
      - show me flats like 12 mill lane
      - what have you got in west harbour
      - mrs patel is hunting for a cottage
  book_viewing:
    description: arrange a visit
    examples:
      - book a viewing of 12 mill lane
      - can we look round rose cottage on friday
      - i would like to see inside the oakfield bungalow
      - get mrs patel into flat 4 at 10am
      - show us round the west harbour place tomorrow
      - any chance of visiting the three bed
  move_viewing:
    description: change a visit time
    examples:
      - move rose cottage to tomorrow
      - friday no longer suits for flat 4 how about monday
      - can we do mill lane at 10am instead
      - mrs patel needs a later appointment
      - rearrange the oakfield visit
      - shift the bungalow tour back an hour
  cancel_viewing:
    description: call off a visit
    examples:
      - cancel flat 4 on friday
      - we wont be coming to mill lane
      - tell daniel not to bother meeting us at 10am
      - can you scrap the rose cottage visit
      - mrs patel has gone off the bungalow so no appointment
      - call off west harbour tomorrow
  make_offer:
    description: bid for a property
    examples:
      - offer 300k on rose cottage
      - we would pay 285000 for mill lane
      - can you put asking price to the flat 4 owners
      - mrs patel is prepared to go to 410k
      - tell daniel we want the bungalow at ten under
      - submit a cash bid for the oakfield house
  offer_status:
    description: news of an offer
    examples:
      - has the seller answered our 300k
      - any word on rose cottage since we bid
      - did mrs patel accept
      - check where our flat 4 offer stands
      - still waiting on the mill lane owners reply
      - what did they say to 285000
  withdraw_offer:
    description: take back an offer
    examples:
      - withdraw our 410k
      - we are pulling out of mill lane
      - can i take back my bid on flat 4
      - tell mrs patel the deal is off
      - we no longer wish to buy rose cottage
      - retract what we put forward on friday
  why_declined:
    description: reason an offer lost
    examples:
      - why was 285000 refused
      - what put the rose cottage owners off us
      - did we lose flat 4 because of our chain
      - explain mrs patel saying no
      - how come the bungalow went to someone else
      - daniel never gave a reason for the rejection
  valuation:
    description: estimate a home's worth
    examples:
      - what is 12 mill lane worth
      - value my oakfield three bed
      - could my bungalow fetch 300k
      - have daniel put a figure on flat 4
      - curious what we would get for rose cottage
      - appraisal on friday for a west harbour house
  list_property:
    description: put a home on sale
    examples:
      - put flat 4 on the market
      - we are ready to sell rose cottage
      - advertise mill lane at 410k
      - can daniel take on my bungalow
      - mrs patel wants you to find a buyer for her house
      - get our oakfield home listed by monday
  change_price:
    description: alter an asking price
    examples:
      - drop mill lane to 285000
      - knock ten thousand off the bungalow
      - can we ask more for rose cottage
      - mrs patel wants the advert to say 300k
      - reprice flat 4 from monday
      - our oakfield figure is too high so lower it
  commission:
    description: the agent's fee
    examples:
      - what is your cut on 300k
      - fees for selling flat 4
      - do i owe daniel anything if it doesnt sell
      - tell me your percentage in oakfield
      - mrs patel wonders what you charge vendors
      - how much do you keep from the rose cottage sale
  tenure:
    description: freehold and lease terms
    examples:
      - is flat 4 freehold
      - years left on the mill lane lease
      - who owns the land under rose cottage
      - ground rent at west harbour
      - i need to know if the bungalow is leasehold
      - would mrs patel own it outright
  floorplan:
    description: get the layout
    examples:
      - send the floorplan for rose cottage
      - how are the rooms arranged at mill lane
      - is there a drawing of flat 4
      - bedroom dimensions for the bungalow
      - mrs patel would like to see the layout
      - diagram of the oakfield three bed please
  how_long_to_complete:
    description: duration of a sale
    examples:
      - how long until mill lane completes
      - could we be in rose cottage by june
      - typical weeks from offer to keys in oakfield
      - estimate the timescale on flat 4
      - mrs patel asks if conveyancing takes months
      - how fast can a 300k cash purchase finish
  neighbourhood:
    description: what an area is like
    examples:
      - what is oakfield like
      - are schools near mill lane any good
      - is west harbour safe at night
      - describe the area round rose cottage
      - we know nothing about the streets by flat 4
      - would mrs patel have shops nearby
out_of_scope:
  - draft my will leaving rose cottage to daniel
  - what colour should i paint flat 4
  - how do i qualify as a surveyor
  - rules of badminton
  - why do cats purr
  - my printer is jammed
