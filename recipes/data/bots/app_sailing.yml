intents:
  tides:
    description: tide times and heights
    examples:
      - high water at falmouth
      - when does the tide turn off portland
      - is it springs on saturday
      - low tide height in fowey
      - i need tomorrow's ebb for the solent
      - how much range at dartmouth
  forecast:
    description: marine weather
    examples:
      - wind for the solent on saturday
      - will it blow over 20 knots off portland
      - sea state near falmouth
      - any gale warnings for biscay
      - i'm worried about fog at fowey tomorrow
      - what's the swell doing at dartmouth
  plot_course:
    description: plan a passage
    examples:
      - plot a course to fowey
      - take us from falmouth to dartmouth
      - what heading for cherbourg
      - can you route kestrel round portland
      - i want a passage plan for saturday
      - lay waypoints across biscay
  eta:
    description: time of arrival
    examples:
      - when do we reach fowey
      - eta cherbourg at 5 knots
      - will we make dartmouth before dark
      - hours to go until portland
      - anna is asking what time we get in
      - can kestrel be in falmouth by 6
  how_deep:
    description: charted depth
    examples:
      - how deep is the fowey entrance
      - depth under the keel
      - is there 2 metres on the salcombe bar
      - soundings off portland
      - i'm afraid kestrel will touch in this creek
      - least water going into dartmouth
  find_anchorage:
    description: find a place to anchor
    examples:
      - where can we anchor near salcombe
      - sheltered bay in a westerly
      - is there good holding off fowey
      - find a quiet cove for saturday
      - anna wants to drop the hook for lunch
      - anchorages along the solent
  book_berth:
    description: reserve a marina berth
    examples:
      - book a berth in dartmouth
      - kestrel needs a pontoon for 2 nights
      - can falmouth marina fit us saturday
      - reserve a slip for 34 feet
      - get us a visitor mooring at fowey
      - we'd like a space in cherbourg tomorrow
  anchor_watch:
    description: monitor for dragging
    examples:
      - set anchor watch at 30 metres
      - wake me if kestrel drags
      - can you guard our swing here in salcombe
      - drift alarm on until 6
      - i want a warning if we move overnight
      - alert anna if the hook slips
  what_ship:
    description: identify nearby vessels
    examples:
      - what ship is that off portland
      - who's the tanker 2 miles ahead
      - is that ferry going to cross us
      - ais targets in the solent
      - anna sees a trawler to port and wants its name
      - identify the yacht behind kestrel
  right_of_way:
    description: collision rules
    examples:
      - who gives way on starboard tack
      - do i stand on for a ferry
      - rules for overtaking in the solent
      - must a trawler keep clear of us
      - anna thinks the windward boat has priority
      - explain who yields between 2 yachts
  trim:
    description: sail setting advice
    examples:
      - should i reef at 20 knots
      - the jib keeps flapping
      - how do i trim the main on a reach
      - kestrel is heeling too much
      - best sail setup for a light westerly
      - is the spinnaker too much for this
  log_entry:
    description: write in the log
    examples:
      - log departed falmouth at 6
      - note that anna took the helm
      - can you record 5 knots heading 120
      - write down dolphins off portland
      - we reefed at noon put that in the book
      - entry for saturday arrived fowey
  vhf_channel:
    description: radio channels
    examples:
      - what channel is fowey harbour
      - vhf for dartmouth marina
      - how do i raise cherbourg port control
      - is the solent on 12
      - i need the frequency for falmouth coastguard
      - call sign and channel for the salcombe taxi
  man_overboard:
    description: person in the water
    examples:
      - man overboard now
      - anna fell in
      - we've lost someone off the stern
      - mark mob at this position
      - help ben's in the water
      - crew over the side near portland
  fuel_dock:
    description: find fuel
    examples:
      - where can i get diesel in fowey
      - is there a fuel barge at salcombe
      - kestrel needs 60 litres
      - nearest pump to portland
      - can we fill the tank in cherbourg on saturday
      - find petrol for the dinghy
  buoy_meaning:
    description: explain marks and lights
    examples:
      - what's the black and yellow buoy off portland
      - which side do i leave a green cone
      - 2 white flashes means what
      - is that red can at fowey a port mark
      - anna asks about the striped post
      - explain a south cardinal
out_of_scope:
  - sell kestrel for me
  - book a caribbean cruise
  - teach me to surf
  - my email bounced
  - what is sourdough
  - how do i get a patent
