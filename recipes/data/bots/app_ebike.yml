intents:
  range:
    description: distance left on the charge
    examples:
      - can i get to ashford on this charge
      - range in turbo
      - how many miles are left in the cargo bike
      - will 40 percent cover the canal route
      - i'm worried about running flat before the office
      - how far could i go in eco
  assist_level:
    description: change motor help
    examples:
      - switch to turbo
      - i need more push up mill hill
      - can you drop to eco on the canal
      - assist level 3
      - less motor please i want a workout
      - give the cargo bike full power
  lock:
    description: secure the bike
    examples:
      - lock the cargo bike
      - i'm leaving it outside the office
      - can you immobilise it until 5
      - arm the alarm at ashford station
      - secure tess's bike
      - make sure nobody rides off with the folder
  unlock:
    description: release the bike
    examples:
      - unlock the folder
      - i'm back at the station let me ride
      - can you open it for tess
      - disarm the cargo bike
      - release the wheel at 5
      - free it up i'm outside the office
  where_is_it:
    description: locate the bike
    examples:
      - where's the cargo bike
      - did i leave it at the station
      - show the folder on the map
      - i can't remember where i parked in ashford
      - is tess's bike still at the office
      - gps position please
  report_stolen:
    description: report a theft
    examples:
      - my folder was stolen
      - someone took it from the station
      - report the cargo bike as nicked
      - can you start theft recovery
      - tess found the chain cut and the bike gone
      - it vanished from the office on monday
  navigate:
    description: get a cycling route
    examples:
      - take me to ashford
      - quiet way to the office
      - can we avoid mill hill going home
      - directions along the canal
      - i want bike lanes to the station
      - guide me to tess's house
  ride_history:
    description: past rides
    examples:
      - how far did i ride on monday
      - show my canal trips
      - average speed to the office last week
      - did i top 100 miles in may
      - i'd like totals for the cargo bike
      - list tess's rides
  charge_limit:
    description: set charging preferences
    examples:
      - stop charging at 80 percent
      - only charge after midnight
      - can the folder be full by 7
      - i want the cargo bike filled slowly
      - cap the battery at 90 on monday
      - let it go to 100 for ashford
  battery_health:
    description: battery ageing
    examples:
      - how healthy is the folder's battery
      - cycle count on the cargo bike
      - has capacity dropped since may
      - is the pack wearing out
      - tess's battery seems old after 3 years
      - run a cell degradation check
  error_code:
    description: explain a fault
    examples:
      - what's error 30
      - the folder shows e21
      - is code 503 serious
      - explain the red spanner on the display
      - a warning popped up on mill hill
      - the cargo bike flashes 3 times and cuts out
  tyre_pressure:
    description: recommended pressure
    examples:
      - what psi for the cargo bike
      - is 50 too hard for the canal path
      - pressure for a 90 kilo rider
      - how much air goes in the folder
      - tess doesn't know what to pump to
      - bar for wet roads
  book_service:
    description: arrange maintenance
    examples:
      - book a service in ashford
      - the brakes need a mechanic
      - can the shop see the folder on monday
      - schedule the 1000 mile check
      - tess wants hers looked at
      - get the cargo bike a workshop slot
  lights:
    description: control lamps
    examples:
      - turn the front light on
      - it's dark along the canal
      - can the rear one flash
      - lamps off at the office
      - full beam for mill hill
      - make the folder light up automatically at dusk
  share_key:
    description: let another person ride
    examples:
      - give tess a key
      - can dad use the cargo bike on monday
      - share the folder until 5
      - add a second rider called omar
      - omar needs access for 3 days
      - send dad a guest pass
  firmware:
    description: update software
    examples:
      - update the folder's firmware
      - is version 4.2 out
      - install the new motor software at midnight
      - what build is the cargo bike on
      - tess got an update and i haven't
      - can you patch the display
out_of_scope:
  - can bikes go on the ashford train
  - teach my son to ride
  - rent a moped
  - how to poach an egg
  - what is a sonnet
  - my roof leaks
