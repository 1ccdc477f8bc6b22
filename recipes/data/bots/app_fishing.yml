intents:
  log_catch:
    description: record a fish caught
    examples:
      - log a 4 pound bass at heron lake
      - just landed a pike on a spinner
      - dev and i got 3 trout
      - can you add a carp from saturday
      - put a 30cm perch in my book
      - netted a bream at the weir
  which_bait:
    description: bait or lure advice
    examples:
      - which bait for carp
      - will pike take a spinner
      - what should i throw at heron lake
      - i need a lure that perch can't resist
      - are maggots good for bream in may
      - pick a fly for trout on the wye
  bite_times:
    description: best time to fish
    examples:
      - when will bass be biting
      - best hour for the weir on saturday
      - is dawn good for carp
      - feeding windows at heron lake
      - i want to be on the wye when the trout are active
      - do pike feed after dark in may
  find_water:
    description: find a place to fish
    examples:
      - where can i catch pike near ludlow
      - find a carp lake within 20 miles
      - dev wants somewhere with trout
      - any good swims on the wye
      - perch spots please
      - is there a bass mark close to tenby
  size_limit:
    description: legal size and bag limits
    examples:
      - minimum size for bass
      - can i keep a 30cm trout
      - how many perch may i take from heron lake
      - bag limit at tenby
      - dev says a 4 pound pike must go back
      - check if this bream is a legal keeper
  season:
    description: open and closed dates
    examples:
      - when does trout season open
      - is the wye closed in may
      - last legal day for salmon
      - can i fish for carp all year
      - i need the close dates at heron lake
      - has pike fishing begun in ludlow
  how_deep:
    description: water depth
    examples:
      - how deep is heron lake
      - depth below the weir
      - does the wye drop past 10 feet here
      - show bottom contours off tenby
      - i'm looking for the shallows at ludlow
      - how much water is under dev's boat
  tie_knot:
    description: knot instructions
    examples:
      - how do i tie a palomar
      - show me a knot for a spinner
      - i need to join braid to mono
      - steps for a hair rig loop
      - can you teach dev the clinch
      - my carp hook keeps coming untied
  identify:
    description: identify a fish
    examples:
      - is this a perch or a bass
      - what has red fins and stripes
      - dev caught something silver and i don't know it
      - name this fish from the wye
      - identify a spotted one about 30cm
      - how do i tell salmon from trout
  river_level:
    description: river height and flow
    examples:
      - is the wye in flood
      - river level at ludlow
      - how fast is the weir running
      - will the severn drop by saturday
      - i heard the teme is up 2 feet
      - gauge reading for the severn
  drop_pin:
    description: save a location
    examples:
      - mark this as perch corner
      - drop a pin by the weir
      - i want to remember where dev hooked that pike
      - can you save these coordinates
      - waypoint here called bass rock
      - bookmark this swim on the teme
  buy_permit:
    description: purchase a permit
    examples:
      - buy a day ticket for heron lake
      - dev needs a salmon licence
      - how do i pay to fish the wye
      - 2 permits for saturday
      - can i get a pass for all of may
      - sort me out a trout licence
  tackle:
    description: rod and line advice
    examples:
      - what line strength for pike
      - is a 9 foot rod ok for bass
      - hook size for bream
      - recommend a reel for the severn
      - i can't decide between braid and mono for carp
      - which rod do i take to tenby
  my_biggest:
    description: personal records
    examples:
      - what's my biggest carp
      - heaviest fish i've had from the wye
      - have i ever topped a 4 pound perch
      - show my record trout
      - i forget my best from may
      - longest pike in my book
  release:
    description: handle and return fish
    examples:
      - how do i unhook a pike
      - the trout swallowed the spinner
      - safest way to put a carp back
      - can i hold a bass by the lip
      - this bream is floating and needs reviving
      - tips for releasing salmon
  stocking:
    description: stocking reports
    examples:
      - when was heron lake stocked
      - how many trout went into the teme
      - are they adding carp in may
      - stocking report for ludlow
      - dev heard fresh fish were put in on saturday
      - has the hatchery released salmon on the wye
out_of_scope:
  - how long to grill a trout
  - my goldfish has white spots
  - sell dev's boat
  - change my wallpaper
  - what is a haiku
  - i need a locksmith
