intents:
  start_run:
    description: begin recording
    examples:
      - start a 5k
      - i'm heading out on the river loop
      - begin tracking my tempo run
      - can you record this 10k
      - off we go for 40 minutes
      - kick off hill repeats
  pause_run:
    description: pause recording
    examples:
      - pause the tempo run
      - hold on i'm at a red light
      - freeze the clock at 5k
      - can you wait while dana ties her shoe
      - taking a 2 minute breather
      - suspend the river loop for a moment
  finish_run:
    description: end and save
    examples:
      - finish and save this 10k
      - that's me done with hill repeats
      - end the run at 40 minutes
      - can you wrap up the river loop
      - dana and i are home so close it out
      - call it a day at 8 miles
  pace:
    description: speed of a run
    examples:
      - what's my pace
      - how fast was tuesday's 5k
      - am i under 9 minute miles
      - speed on the river loop
      - tell me how quick that last km was
      - i feel slow on this tempo what am i doing per mile
  heart_rate:
    description: pulse readings
    examples:
      - heart rate on tuesday
      - is my pulse over 160
      - what zone was the 10k in
      - how hard is my heart going
      - peak bpm during hill repeats
      - i'd like my resting beats for april
  mileage:
    description: distance totals
    examples:
      - mileage for april
      - how far did i go on tuesday
      - have i covered 30 miles this week
      - total distance with dana
      - add up my kilometres since the leeds half
      - i've lost count of my miles in the trail shoes
  personal_best:
    description: fastest results
    examples:
      - what's my 5k pb
      - fastest i've ever done the river loop
      - was tuesday a record
      - show my best 10k
      - i forget my quickest leeds half
      - have i ever broken 40 minutes
  build_plan:
    description: create a training plan
    examples:
      - build a plan for the leeds half
      - i've got 12 weeks until a marathon
      - how should i train for a 10k
      - get me ready for a 5k in april
      - can you draw up a programme with 3 days a week
      - dana and i need a schedule for berlin
  move_workout:
    description: reschedule a session
    examples:
      - move hill repeats to tuesday
      - i can't do the tempo until saturday
      - push the 10k back a day
      - could the 8 miles happen sunday instead
      - swap saturday and tuesday
      - reschedule the river loop with dana
  recovery:
    description: readiness to train
    examples:
      - am i recovered from the 10k
      - how long should i rest after berlin
      - my legs are heavy from hill repeats
      - readiness score for saturday
      - is it too soon to go hard after tuesday
      - check if my body can take 8 miles
  find_route:
    description: suggest a route
    examples:
      - find a flat 5k nearby
      - where can i run in berlin
      - i need an 8 mile circuit
      - any good trails around leeds
      - map something hilly for saturday
      - bored of the river loop show me another way
  shoe_wear:
    description: life left in shoes
    examples:
      - are my trail shoes worn out
      - how much life is left in the blue racers
      - shoe wear report
      - will the racers last until berlin
      - i suspect my april pair needs replacing
      - when do i retire the trail shoes
  set_goal:
    description: set a target
    examples:
      - set a goal of 30 miles a week
      - i'm aiming for 100k in april
      - make 3 runs a week my target
      - can my objective be a 22 minute 5k
      - put 1000 miles as this year's aim
      - i intend to go sub 4 in berlin
  predict:
    description: predict a race time
    examples:
      - predict my 10k
      - what could i run in berlin
      - will i break 2 hours at the leeds half
      - estimated finish for saturday's 5k
      - guess my marathon from tuesday's effort
      - i wonder what time april's race will bring
  pair_sensor:
    description: connect an accessory
    examples:
      - pair my chest strap
      - the foot pod won't connect
      - can i link dana's earbuds
      - hook up the new strap before the 5k
      - how do i add a foot pod
      - find my headphones over bluetooth
  how_much_climb:
    description: elevation gained
    examples:
      - how much climb on the river loop
      - elevation gain for april
      - did tuesday top 300 metres of ascent
      - total vert from hill repeats
      - i'd like the height gained in the 10k
      - how many feet up did dana and i go
out_of_scope:
  - enter me in the berlin ballot
  - fix my bike chain
  - count my swimming strokes
  - what is a mortgage
  - write a limerick about cheese
  - my printer is jammed
