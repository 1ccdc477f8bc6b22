intents:
  start_clean:
    description: clean the whole home
    examples:
      - start cleaning
      - vacuum everywhere
      - Please do a full clean of the house.
      - weve got people coming at seven and the floors are a disgrace so get going and do every room you can reach
      - go
      - do the whole flat
      - time to hoover
      - can you run a complete cycle now
      - off you go do the lot
      - strat vacuuming
      - all floors need doing
      - begin a full sweep
  clean_room:
    description: clean one room or spot
    examples:
      - do the kitchen
      - just the hallway
      - Please vacuum the nursery only.
      - the kids have tipped cereal all under the dining table so go and deal with that bit and dont bother with the rest
      - bedroom needs a going over
      - spot clean by the sofa
      - can you hit the bathroom
      - crumbs in the office
      - lounge and study only
      - clean kitchin
      - litter all round the cat tray
      - go round the front door mat
  pause:
    description: halt where it is
    examples:
      - hold on a sec
      - Please stop where you are for a moment.
      - the phone is ringing and i cant hear a thing over you so just stay put and be quiet until i say
      - wait
      - freeze
      - stop moving
      - can you hang on while i pick up these cables
      - puase it
      - take a break right there
      - whoa stop
  dock:
    description: return to the charger
    examples:
      - go home
      - back to base
      - Please return to your charging station.
      - thats good enough for today and youre looking low so head back to your corner and plug yourself in
      - dock
      - go charge
      - finish up and park
      - can you get back on the charger
      - send it to the station
      - retrun to dock
      - bedtime robot go to your spot
      - call it a day and recharge
  set_schedule:
    description: set regular cleaning times
    examples:
      - clean every day at 9
      - set schedule
      - Please vacuum on Mondays and Thursdays at noon.
      - id like it to run while were at work, so weekdays some time after half eight, without me having to tell it each time
      - nightly at 11
      - add a saturday morning run
      - can it go automatically twice a week
      - move the daily clean to 2pm
      - routine for weekends
      - shedule kitchen after dinner daily
      - make it a regular thing at 7
      - every other day please
  cancel_schedule:
    description: remove scheduled cleaning
    examples:
      - cancel the schedule
      - no more automatic runs
      - Please delete the Tuesday cleaning.
      - it keeps setting off at six in the morning and waking the baby so get rid of that timer altogether
      - skip tomorrows run
      - turn off the routine
      - stop cleaning by yourself
      - can you clear all planned cleans
      - were away so disable the daily one
      - remove shedule
      - dont do weekends any more
      - scrap the 9am
  suction:
    description: change suction power
    examples:
      - max power
      - quiet mode
      - Please set the suction to medium.
      - its leaving dog hair behind on the thick rug so it needs to pull a lot harder than its doing now
      - turbo
      - turn the fan down
      - eco setting
      - can you suck harder
      - gentler please
      - boost sucton
      - less power its too loud
      - strongest level on carpet
  no_go_zone:
    description: keep the robot out of an area
    examples:
      - stay out of the playroom
      - no go zone
      - Please avoid the area around the dog bowls.
      - it always gets tangled in the wires behind the tv so i want an invisible line there that it never crosses
      - block off the christmas tree
      - dont ever go on the shag rug
      - virtual wall at the stairs
      - can you keep away from my desk
      - bathroom is off limits
      - restrict the balcany
      - never under the bed
      - exclude the guest room
  battery:
    description: ask about charge
    examples:
      - battery level
      - how much charge is left
      - Is it fully charged yet?
      - i want to do upstairs next and need to know if it has enough juice to get through three bedrooms
      - percent?
      - is it running low
      - how long till its charged
      - power remaining
      - how many minutes can it still run
      - batery status
      - is it flat
      - check the charge
  find_robot:
    description: locate the robot
    examples:
      - where are you
      - find my vacuum
      - Please play a sound so that I can locate it.
      - its not on the dock and ive looked under both beds and the sofa and i have no idea where its got to
      - beep
      - make a noise
      - which room is it in
      - robot has gone missing
      - show its position on the map
      - were is it
      - lost the hoover again
      - call out so i can find you
  maintenance:
    description: ask about cleaning or replacing parts
    examples:
      - when do i change the filter
      - brush life
      - How do I clean the main roller?
      - theres so much hair wrapped round the spinning bit that it barely turns and i cant see how to get it out
      - how to empty the bin
      - do the side brushes need replacing
      - wipe the sensors how
      - can i wash the filter
      - is the dust bag due
      - maintainance tips
      - swap the mop pad
      - which parts are worn
  remap:
    description: make a new map
    examples:
      - remap the house
      - new map
      - Please scan the upstairs floor plan.
      - weve knocked through a wall and moved all the furniture so the layout it remembers is nothing like the real thing now
      - map is all wrong redo it
      - learn the new apartment
      - do a mapping run
      - can you relearn the rooms
      - start the floorplan from scratch
      - rescan layot
      - explore and draw the basement
      - we moved house build a fresh map
out_of_scope:
  - do the dishes
  - mow the lawn
  - which model should i buy
  - get a stain out of the sofa
  - wash the windows
  - can my cat ride on you
  - who was cleopatra
  - book a massage
  - square root of 200
  - sell my bike
  - my sister is visiting
  - banana
