intents:
  trail_conditions:
    description: state of a trail
    examples:
      - is eagle ridge muddy
      - any snow on the pine loop
      - how is the path to mirror lake holding up
      - i heard trees are down at fox creek
      - give me the footing on granite pass
      - is the falls track washed out since sunday
  difficulty:
    description: how hard a hike is
    examples:
      - how tough is granite pass
      - could a 7 year old manage the pine loop
      - elevation gain on eagle ridge
      - grandpa is unfit and eyeing mirror lake
      - grade the fox creek hike
      - is the falls track steep
  how_long_hike:
    description: walking time
    examples:
      - how many hours to mirror lake
      - can eagle ridge be done before noon
      - time needed for the pine loop
      - i wonder if granite pass takes two days
      - estimate fox creek at the pace of grandpa
      - how long up the falls track and back
  suggest_trail:
    description: recommend a walk
    examples:
      - suggest a hike for sunday
      - where should i take a 7 year old
      - something quieter than eagle ridge
      - we have two hours and like waterfalls
      - any good walks near fox creek
      - pick a july route for grandpa
  get_permit:
    description: obtain a wilderness permit
    examples:
      - permit for granite pass in july
      - four of us want to overnight at mirror lake
      - can you issue a backcountry pass for sunday
      - apply for two nights on eagle ridge
      - grandpa needs authorisation to camp at fox creek
      - enter me in the falls track lottery
  change_permit:
    description: alter a permit
    examples:
      - add grandpa to permit 302
      - shift our mirror lake nights to july
      - can we start from fox creek instead
      - we are four now not two on the pass
      - amend my granite pass exit to sunday
      - our eagle ridge dates need moving
  cancel_permit:
    description: give up a permit
    examples:
      - cancel permit 302
      - we arent doing granite pass so release it
      - can someone else have our july quota
      - grandpa is ill and the overnight is off
      - void my sunday pass
      - hand back two nights at mirror lake
  permit_status:
    description: outcome of a permit request
    examples:
      - was 302 approved
      - did i win the granite pass lottery
      - check my july application
      - no word yet on our mirror lake request
      - has the pass for grandpa come through
      - where does our eagle ridge permit stand
  report_sighting:
    description: report wildlife
    examples:
      - saw a bear at fox creek
      - log two wolves on eagle ridge
      - can i tell you about a cougar near mirror lake
      - grandpa spotted an injured elk on sunday
      - there were four goats on granite pass at noon
      - note a rattlesnake on the pine loop
  where_to_see:
    description: find wildlife
    examples:
      - where can i see elk
      - best spot for bears in july
      - are there otters at mirror lake
      - grandpa hopes to photograph eagles
      - point me to wolves near fox creek
      - which part of the pine loop has owls
  fire_rules:
    description: whether fires are allowed
    examples:
      - can we light a fire at mirror lake
      - is there a burn ban in july
      - stove rules on granite pass
      - grandpa wants to barbecue at fox creek
      - tell me if charcoal is ok sunday
      - may i burn fallen wood on eagle ridge
  dogs:
    description: rules for pets
    examples:
      - are dogs ok on the pine loop
      - can my beagle swim in mirror lake
      - leash rules for eagle ridge
      - grandpa is bringing two spaniels
      - which parts of fox creek ban pets
      - may the puppy come on sunday
  water_sources:
    description: find drinking water
    examples:
      - where can i refill on granite pass
      - is fox creek safe to drink
      - any taps along the pine loop
      - we need to know if eagle ridge springs run in july
      - list places to fill bottles before mirror lake
      - should four of us carry all our water
  rescue:
    description: urgent help outdoors
    examples:
      - grandpa fell on granite pass and cant stand
      - we are lost above mirror lake
      - send rangers to fox creek someone is hurt
      - can you get us off eagle ridge we are trapped
      - two hikers overdue since noon
      - my 7 year old collapsed on the pine loop
  shuttle:
    description: park bus times
    examples:
      - next shuttle to fox creek
      - does the bus serve mirror lake on sunday
      - last ride back from eagle ridge
      - grandpa needs a lift to the pine loop trailhead
      - how often do buses go in july
      - timetable for the falls track stop
  why_closed:
    description: reason for a closure
    examples:
      - why is eagle ridge closed
      - what is the tape at fox creek for
      - is nesting the reason granite pass is shut
      - explain the july ban on mirror lake
      - how come we were turned back on sunday
      - grandpa asks what made you fence off the pine loop
out_of_scope:
  - can i buy land by mirror lake
  - which boots should grandpa buy
  - what do rangers earn
  - format a usb stick
  - who wrote hamlet
  - my cake sank
