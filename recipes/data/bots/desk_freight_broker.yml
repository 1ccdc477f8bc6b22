intents:
  quote:
    description: price a load
    examples:
      - rate for 12 pallets to denver
      - what would a reefer from tulsa cost
      - price 40000 lbs of steel to reno
      - can you do memphis for under 1800
      - acme needs a number on a flatbed
      - ballpark for lumber going out tuesday
  book_load:
    description: order a truck
    examples:
      - book a flatbed out of tulsa
      - we need a truck for 12 pallets tuesday
      - can you cover the acme run to reno
      - tender the steel to redline
      - go ahead with denver at 1800
      - get a reefer to our memphis dock
  change_pickup:
    description: alter a pickup
    examples:
      - move pickup on 7731 to tuesday
      - the lumber wont be ready until 3pm
      - can redline collect from tulsa instead
      - acme wants the truck a day earlier
      - push the reno loading appointment
      - have the flatbed come to our memphis yard rather than denver
  cancel_load:
    description: call off a load
    examples:
      - cancel load 7731
      - acme killed the order so no truck
      - we dont need the reefer tuesday
      - can you call redline off
      - scrap the steel run to denver
      - those 12 pallets arent shipping anymore
  where_is_truck:
    description: locate a truck
    examples:
      - where is 7731
      - has the reefer passed tulsa
      - ping the redline driver for a position
      - acme is asking what state their steel is in right now
      - current location of the reno flatbed
      - show my lumber on the map
  transit_time:
    description: usual duration of a lane
    examples:
      - how many days tulsa to reno
      - is memphis to denver overnight
      - typical run time for a reefer to tulsa
      - acme wonders how long steel takes by rail
      - would team drivers cut the reno trip
      - give me transit for 12 pallets ltl
  why_delayed:
    description: reason for lateness
    examples:
      - why is 7731 late
      - what held redline up in memphis
      - explain the missed 3pm delivery
      - was it a breakdown that stalled the reefer
      - acme wants a reason for tuesday slipping
      - how come the lumber sat in denver
  get_pod:
    description: proof of delivery
    examples:
      - pod for 7731
      - who signed for the steel in reno
      - send the stamped receipt from tuesday
      - can acme have proof the lumber arrived
      - i need the signed paperwork off redline
      - pull the denver delivery slip
  file_claim:
    description: claim for damaged cargo
    examples:
      - file a claim on 7731
      - 12 pallets arrived crushed in tulsa
      - the reefer thawed and acme wants paying
      - can we recover 1800 for soaked lumber
      - redline lost half our steel
      - start damage paperwork for memphis
  claim_status:
    description: progress of a claim
    examples:
      - any movement on the acme claim
      - has redline agreed to pay the 1800
      - check our damage case for 7731
      - where are we with the lumber settlement
      - filed tuesday and no adjuster has called
      - is the reno loss still under review
  detention:
    description: charge for waiting
    examples:
      - driver sat five hours in memphis
      - bill acme for the wait at the dock
      - do we get paid for being held past 3pm
      - add detention to 7731
      - redline wants waiting time for tuesday
      - what is owed for a flatbed idling at the receiver
  vet_carrier:
    description: check a carrier
    examples:
      - is redline insured
      - safety record of the carrier on 7731
      - verify authority for tulsa haulage
      - can acme trust this flatbed outfit
      - i want a background check on the reno trucker
      - how many violations does memphis express have
  capacity:
    description: truck availability
    examples:
      - any reefers free near denver
      - how tight is tulsa on tuesday
      - are flatbeds easy to find in reno
      - count empty trucks around memphis
      - acme wonders if you could handle 12 loads a week
      - does redline have spare equipment
  freight_class:
    description: classify goods
    examples:
      - what class is lumber
      - nmfc code for steel coils
      - would 12 pallets of foam be class 250
      - classify the acme shipment
      - not sure how 7731 should be rated by density
      - which category does 40000 lbs of paper fall in
  how_to_pack:
    description: preparing cargo
    examples:
      - how should steel be secured
      - does lumber need tarps to reno
      - best way to stack 12 pallets
      - give acme wrapping instructions
      - not sure how to brace drums in a reefer
      - are straps enough on a flatbed
  escalate:
    description: reach a manager
    examples:
      - escalate 7731 now
      - get me your boss about redline
      - acme is furious and wants someone senior
      - who is above you at the denver office
      - can a manager ring me by 3pm
      - this memphis mess needs a supervisor
out_of_scope:
  - where can i train as a trucker
  - sell me a used flatbed
  - good diners in tulsa
  - how do i knit a scarf
  - who painted the water lilies
  - my tooth hurts
