intents:
  book_berth:
    description: reserve a mooring
    examples:
      - berth for sea otter on friday
      - we need two nights for a 12 metre sloop
      - can you fit a catamaran in this august
      - reserve b14 for captain moss
      - blue heron would like to stay the weekend
      - put us on the visitor pontoon tonight
  change_berth:
    description: move to another mooring
    examples:
      - move sea otter off b14
      - pontoon c is too noisy we want elsewhere
      - can blue heron swap to an outside finger
      - captain moss prefers a spot nearer the showers
      - relocate the catamaran before friday
      - any way to trade our place for a 12 metre one
  cancel_berth:
    description: cancel a mooring
    examples:
      - cancel friday for blue heron
      - we wont be sailing in this august
      - can you release b14 tonight
      - captain moss is staying in port so drop his booking
      - scrap our two nights
      - sea otter no longer needs the space
  waitlist_position:
    description: place on the annual list
    examples:
      - where is sea otter on the waiting list
      - how many are ahead of captain moss
      - have we moved up since august
      - check my rank for a 12 metre annual
      - still queuing for pontoon c any progress
      - is blue heron next in line
  depth:
    description: water depth
    examples:
      - how deep is b14
      - can a 2 metre keel clear the sill
      - soundings along pontoon c
      - captain moss fears grounding at the fuel dock
      - will sea otter stay afloat in her berth
      - give me the channel depth for blue heron
  tides:
    description: tide times
    examples:
      - high water on friday
      - when does it turn tonight
      - is it ebbing at 6am
      - tide table for august
      - captain moss wants to know when slack is
      - are we on springs this weekend
  announce_arrival:
    description: say a boat is coming in
    examples:
      - sea otter is ten minutes out
      - blue heron entering the channel now
      - can you note we are tied up on b14
      - captain moss has just arrived
      - log the catamaran in at 6am
      - approaching pontoon c with fenders ready
  departure:
    description: say a boat is leaving
    examples:
      - blue heron casts off at 6am
      - we are leaving b14 now
      - can you check sea otter out
      - captain moss sails tonight
      - mark the catamaran as gone
      - our two nights are up and we are away
  refuel:
    description: get fuel
    examples:
      - 200 litres of diesel for sea otter
      - blue heron is nearly dry
      - can we fill up at 6am
      - bring the bowser to b14
      - captain moss needs petrol for the tender
      - top up the catamaran tanks friday
  pump_out:
    description: empty the waste tank
    examples:
      - pump out blue heron
      - our holding tank on b14 is full
      - can sea otter get rid of black water tonight
      - captain moss needs the heads emptied
      - waste suction for the catamaran on friday
      - drain the sewage before our 6am start
  haul_out:
    description: lift a boat ashore
    examples:
      - lift sea otter on friday
      - blue heron needs to come ashore for winter
      - can the hoist take our sloop out in august
      - captain moss wants her on the hard
      - crane the catamaran onto blocks
      - get my 12 metre out of the water
  launch:
    description: put a boat afloat
    examples:
      - launch blue heron friday
      - the sloop is painted and ready to go back in
      - can sea otter be afloat by august
      - splash the catamaran at 6am
      - captain moss wants her off the cradle and wet
      - return my 12 metre to the water
  power_fault:
    description: shore power trouble
    examples:
      - no electricity on b14
      - pontoon c keeps tripping
      - why is the socket by sea otter dead
      - captain moss lost shore power tonight
      - send someone to reset our pedestal
      - blue heron is plugged in and getting nothing
  dues:
    description: mooring prices
    examples:
      - nightly rate for 12 metres
      - what would august cost sea otter
      - do catamarans pay double
      - price two nights on pontoon c
      - captain moss asks the annual fee
      - how much is b14 for the weekend
  gate_code:
    description: get the access code
    examples:
      - code for pontoon c
      - captain moss is locked out at the gate
      - what do i key in for the showers tonight
      - text the entry number to the sea otter crew
      - has the pin changed since august
      - i forgot the combination to reach b14
  check_my_boat:
    description: ask staff to inspect
    examples:
      - look over sea otter after the gale
      - are the lines on b14 holding
      - can someone see if blue heron is sitting low
      - captain moss fears he left a hatch open
      - walk past my sloop tonight
      - send a photo showing the catamaran is ok
out_of_scope:
  - teach me to tie a bowline
  - find a buyer for sea otter
  - best bait for bass
  - how to prune apples
  - my phone screen cracked
  - what is an adverb
