intents:
  take_off:
    description: launch
    examples:
      - take off to 10 metres
      - get the mini airborne
      - can we lift off from the beach
      - up you go over the field
      - launch from the dock
      - i'm ready for it to leave the ground
  land:
    description: land here
    examples:
      - land on the dock
      - bring it down right there in the field
      - can you touch down by kim
      - set the mini on the beach
      - i want it on the ground where it is
      - put down beside the barn
  return_home:
    description: fly back to the pilot
    examples:
      - return to home at 40 metres
      - come back from the lighthouse
      - i've lost sight of it get it back to me
      - can the mini fly to where it started
      - head back to kim's launch point
      - recall it from the quarry
  altitude:
    description: change height
    examples:
      - climb to 60 metres
      - drop 10 metres
      - you're too low over the barn
      - can you go higher than the lighthouse
      - hold 40 above the field
      - i need it lower over the beach
  orbit:
    description: circle a subject
    examples:
      - orbit the lighthouse
      - circle kim at 10 metres
      - i want a lap around the barn
      - can you go round the boat slowly
      - do a ring about the tower
      - keep looping the quarry clockwise
  follow:
    description: track a subject
    examples:
      - follow the boat
      - stay behind kim
      - can you track the red bike
      - lock on and chase the tractor
      - i want it tailing me along the beach
      - keep up with the dog at 10 metres
  take_photo:
    description: capture a still
    examples:
      - snap the lighthouse
      - take 3 photos of the barn
      - i want a still of kim
      - can you get a picture of the boat
      - panorama of the quarry
      - shoot one frame of the beach in raw
  record_video:
    description: capture video
    examples:
      - record the boat in 4k
      - start filming kim
      - i need 30 seconds of footage of the tower
      - can you roll on the tractor
      - slow motion clip of the dog
      - video the beach at 60 fps
  gimbal:
    description: aim the camera
    examples:
      - tilt the camera down 45 degrees
      - look at the barn
      - can you point the lens at kim
      - i'm seeing too much sky over the field
      - level the view on the lighthouse
      - angle straight down on the dock
  battery:
    description: remaining power
    examples:
      - how much battery has the mini got
      - is there enough juice to reach the lighthouse
      - flight minutes left
      - can it stay up another 10 minutes
      - i'm nervous about power over the quarry
      - charge level on pack 2
  can_i_fly_here:
    description: airspace rules
    examples:
      - can i fly at the beach
      - is the quarry restricted
      - no fly zones near bristol
      - do i need permission over the lighthouse
      - kim says 120 metres is illegal here
      - check the airspace around the barn
  wind:
    description: wind conditions
    examples:
      - how windy is it at 60 metres
      - gusts at the beach
      - is it too blowy for the mini
      - wind check for bristol at 3
      - i feel a strong breeze on the dock
      - will it get blown about by the lighthouse
  plan_mission:
    description: plan an automatic route
    examples:
      - plan a grid over the field
      - set waypoints from the dock to the tower
      - i need to survey the quarry tomorrow
      - can you map a route round 3 barns
      - build an automatic path along the beach
      - program a roof inspection at 40 metres
  calibrate:
    description: calibrate sensors
    examples:
      - calibrate the mini's compass
      - it drifts left over the field
      - how do i zero the imu
      - can we redo the sensors here in bristol
      - compass error on the dock
      - run the gyro setup
  flight_log:
    description: past flights
    examples:
      - show tuesday's flight
      - how high did i go at the quarry
      - list my trips in bristol
      - did kim fly the mini last week
      - i need my total airtime for may
      - replay the lighthouse track
  find_drone:
    description: locate a lost drone
    examples:
      - it crashed somewhere in the field
      - make the mini beep
      - where did it come down near the quarry
      - last known position please
      - can you flash the lights so kim can spot it
      - i can't find it in the dunes
out_of_scope:
  - insure my mini
  - report a neighbour's drone
  - how do helicopters hover
  - what rhymes with orange
  - find me a dentist
  - how to fold a shirt
