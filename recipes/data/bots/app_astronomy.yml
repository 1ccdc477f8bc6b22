intents:
  locate:
    description: where an object is now
    examples:
      - where is saturn
      - point me at andromeda
      - which way do i face for vega
      - i can't find jupiter
      - is mars above the chimney or further left
      - guide me to the pleiades
  rise_time:
    description: when an object rises or sets
    examples:
      - when does jupiter rise
      - what time will vega set in tucson
      - is mars up before 11
      - saturn rise and set for friday
      - i need to know when orion clears the horizon
      - how late does venus go down
  moon_phase:
    description: phase of the moon
    examples:
      - moon phase on friday
      - is it full on march 3
      - when's the next new moon in tucson
      - how much of the moon is lit tonight
      - i wonder if it's waxing or waning
      - will we have a crescent on june 9
  seeing:
    description: observing conditions
    examples:
      - how's the seeing in tucson
      - will it be clear enough for saturn
      - cloud cover at 11 on exmoor
      - is friday worth getting the dobsonian out
      - i'm worried haze will spoil andromeda
      - sky transparency for march 3
  how_far:
    description: distance to an object
    examples:
      - how far is vega
      - distance to andromeda
      - how long does light take from jupiter
      - is mars closer than venus
      - light years to the pleiades please
      - i'd love to know how remote saturn is
  what_is_that:
    description: identify something in the sky
    examples:
      - what is that bright dot beside orion
      - is the red one mars
      - identify the light low over tucson
      - something is glowing left of vega
      - name the smudge under the pleiades
      - am i looking at venus or jupiter
  slew_telescope:
    description: move the mount
    examples:
      - slew to saturn
      - aim the dobsonian at vega
      - can the mount swing over to mars
      - i want andromeda in the scope
      - drive the refractor 5 degrees east
      - centre the tube on jupiter
  eyepiece:
    description: choose magnification
    examples:
      - which eyepiece for jupiter
      - is 10mm too much for the pleiades
      - best magnification on saturn
      - i can't choose between 25mm and 10mm for orion
      - should i use a barlow on mars
      - pick a power for the refractor on venus
  log_observation:
    description: record an observation
    examples:
      - log saturn at 11 tonight
      - i got andromeda from exmoor
      - note that mars showed its polar cap
      - put vega in my journal for friday
      - can you record 4 moons of jupiter
      - bagged the pleiades with the refractor
  meteors:
    description: meteor shower details
    examples:
      - when do the perseids peak
      - any shooting stars on june 9
      - geminid rate per hour from exmoor
      - next meteor shower over tucson
      - i'm hoping for fireballs on friday
      - are the orionids active yet
  eclipse:
    description: upcoming eclipses
    examples:
      - next eclipse in tucson
      - will exmoor get totality
      - is there a blood moon on march 3
      - how much of the sun gets covered on june 9
      - list lunar eclipses for 2029
      - i want to see the moon block the sun from spain
  satellite_pass:
    description: satellite flyovers
    examples:
      - when does the space station cross tucson
      - any starlink trains on friday
      - satellite passes after 11
      - will hubble fly over exmoor
      - i'd like to catch tiangong going by
      - iss flyovers for june 9
  dark_sites:
    description: find dark skies
    examples:
      - dark sites near tucson
      - where can i escape streetlights for andromeda
      - is exmoor light polluted
      - my town is too bright for the perseids
      - bortle map of spain
      - find a really black sky within 40 miles
  mythology:
    description: stories behind names
    examples:
      - what's the myth of orion
      - why is it called vega
      - who were the pleiades
      - tell me the legend behind andromeda
      - was saturn named for a god
      - my son wants the greek story of jupiter
  exposure:
    description: camera settings
    examples:
      - exposure for andromeda
      - what iso for the perseids
      - is 30 seconds too long on orion
      - my shots of venus are blown out
      - camera settings for saturn through the refractor
      - how many frames to stack for the pleiades
  align_mount:
    description: calibrate the mount
    examples:
      - align the mount on vega
      - the dobsonian keeps missing by 5 degrees
      - run a 3 star calibration
      - how do i polar align in spain
      - tracking drifts off jupiter
      - can we recalibrate the refractor
out_of_scope:
  - what does mars in leo mean for my love life
  - buy a star for my niece
  - how do i become an astronaut
  - unblock my sink
  - find a cheap sofa
  - is the post office hiring
