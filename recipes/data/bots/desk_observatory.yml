intents:
  whats_visible:
    description: objects in the sky
    examples:
      - what can we see on friday
      - is saturn up at 9pm
      - which planets are out in october
      - ella hopes andromeda will be showing
      - list targets for the big dome tonight
      - will the comet be above the horizon
  when_rises:
    description: rise and set times
    examples:
      - when does saturn rise
      - moonset on friday
      - what time does jupiter come up in october
      - ella wants to know when the comet sets
      - give me the hour orion appears
      - how late before andromeda clears the hill
  where_to_look:
    description: locate an object
    examples:
      - where do i look for the comet
      - is jupiter east or south at 9pm
      - help ella find andromeda
      - coordinates of the orion nebula
      - i cant pick out saturn from the terrace
      - which direction for the october meteors
  identify:
    description: name something seen
    examples:
      - what was that bright dot at 9pm
      - ella saw a string of moving lights
      - is the orange thing by the moon mars
      - identify this smudge under orion
      - something green streaked over on friday what was it
      - name the star beside saturn
  book_evening:
    description: reserve public viewing
    examples:
      - two places for friday stargazing
      - ella would love to come and see saturn
      - can we join the 9pm session
      - book the big dome night in october
      - four tickets for the comet watch
      - get us into the meteor evening
  move_evening:
    description: change a viewing
    examples:
      - move friday to next week
      - 9pm is late for ella can we switch to earlier
      - swap our comet watch for the meteor night
      - can booking 146 be in october
      - four of us need another date
      - rebook the big dome visit
  cancel_evening:
    description: cancel a viewing
    examples:
      - cancel booking 146
      - ella is poorly so we wont come friday
      - can i give back two comet tickets
      - drop our 9pm places
      - we no longer want the october night
      - release our big dome seats
  going_ahead:
    description: whether a session runs
    examples:
      - is friday still going ahead
      - will cloud cancel the 9pm
      - has the comet watch been called off
      - confirm the big dome opens tonight
      - ella is worried the meteor night is scrapped
      - is session 146 on
  request_time:
    description: apply to use a telescope
    examples:
      - i need two hours on the 24 inch
      - apply for october nights to image andromeda
      - can dr vega have the spectrograph friday
      - our club wants telescope time for the comet
      - allocate me the big dome after midnight
      - propose a jupiter observing run
  proposal_status:
    description: news of an application
    examples:
      - was my andromeda run approved
      - any decision for dr vega
      - check proposal 146
      - our club applied in october and hasnt heard
      - did i get the 24 inch
      - where is my jupiter request in review
  why_aborted:
    description: reason a run stopped
    examples:
      - why did my comet run stop
      - what closed the big dome at midnight
      - was humidity why the 24 inch parked
      - explain fridays failed exposures
      - dr vega wants the cause of the abort
      - how come jupiter imaging ended early
  get_data:
    description: download observations
    examples:
      - send my andromeda frames
      - where are the files from friday
      - can dr vega download the spectra
      - i need raw images off the 24 inch
      - export run 146
      - ella wants the saturn picture she took
  specs:
    description: instrument details
    examples:
      - focal length of the 24 inch
      - how wide is the big dome camera field
      - does the spectrograph reach infrared
      - dr vega needs the filter list
      - give me the pixel scale for jupiter work
      - what mount is the terrace scope on
  bring_own:
    description: use personal equipment
    examples:
      - can i bring my own scope friday
      - ella has binoculars she wants to use
      - is a tripod allowed on the terrace
      - our club would set up four reflectors
      - may i attach my camera to the 24 inch
      - rules on personal gear at the comet watch
  school_visit:
    description: arrange a class trip
    examples:
      - bring 30 pupils in october
      - the class ella is in would like a trip
      - can year 5 come on a friday
      - arrange a scout visit to the big dome
      - i teach physics and want to bring my students
      - school workshop about saturn please
  how_far:
    description: distance to an object
    examples:
      - how far is andromeda
      - light years to the orion nebula
      - is saturn further than jupiter
      - ella asks how many miles to the moon
      - distance of the comet in october
      - tell me how remote mars is tonight
out_of_scope:
  - read the horoscope for ella
  - sell me a star name
  - how do i become an astronaut
  - unstick a jar lid
  - rules of rugby
  - my jeans shrank
