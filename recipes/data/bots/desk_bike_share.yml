intents:
  nearest_bike:
    description: find a bike
    examples:
      - any bikes at canal square
      - closest ebike to the university
      - where can leo grab a ride near park gate
      - i need two cycles around dock 17
      - is there a cargo bike by the old market
      - show whats available on hill road
  free_dock:
    description: find a return place
    examples:
      - where can i leave 2291 near the university
      - empty slots at park gate
      - is there room to return at canal square
      - leo needs somewhere to put his ebike
      - find two open docks by the old market
      - will dock 17 have a gap for me
  unlock:
    description: release a bike
    examples:
      - unlock bike 2291
      - let me take the ebike at dock 17
      - can you release two at park gate
      - leo is ready to ride the cargo bike
      - free up number 508
      - open the one im next to on hill road
  unlock_failed:
    description: bike will not release
    examples:
      - 2291 wont come out
      - scanned 508 and nothing happened
      - why is dock 17 flashing red when i pull
      - leo gets an error opening the ebike
      - my code is refused at canal square
      - tried twice and the cargo bike stays locked
  reserve:
    description: hold a bike
    examples:
      - hold 508 for 10 minutes
      - save me an ebike at the university
      - can leo reserve the cargo bike
      - im walking to park gate so keep one back
      - put two aside at the old market
      - dont let anyone take 2291
  cancel_hold:
    description: drop a reservation
    examples:
      - cancel my hold on 508
      - leo doesnt need the cargo bike now
      - can you unreserve the two at park gate
      - im taking the bus so let 2291 go
      - drop the canal square booking
      - stop saving that ebike
  pause_ride:
    description: stop briefly
    examples:
      - pause 2291 for 10 minutes
      - im popping into the old market and want to keep it
      - can leo lock up briefly on hill road
      - put the ebike on a break
      - short stop at the university without ending
      - park 508 while i get coffee
  ride_not_ended:
    description: trip still running
    examples:
      - docked 508 but the timer is running
      - leo returned his at park gate and it still shows active
      - why am i still riding when 2291 is back
      - close the trip i finished at dock 17
      - canal square didnt register my return
      - the ebike went back yesterday and the meter ticks on
  report_fault:
    description: report a broken bike
    examples:
      - flat tyre on 2291
      - the brakes on 508 are useless
      - can someone fix the cargo bike chain
      - leo says his saddle keeps sinking
      - flag the bent wheel at dock 17
      - ebike motor cut out on hill road
  report_theft:
    description: report a stolen bike
    examples:
      - 508 was stolen outside the university
      - someone rode off on my ebike
      - who do i tell that leo had 2291 nicked
      - cargo bike vanished in 10 minutes
      - report one taken from me at the old market
      - thieves cut the lock on hill road
  range:
    description: battery left
    examples:
      - battery on 2291
      - will 508 make it to the university
      - how many km has the dock 17 ebike got
      - leo worries his charge wont last hill road
      - check power left in the cargo bike
      - are the two at park gate fully charged
  why_charged:
    description: explain a charge
    examples:
      - why was yesterday 14 euros
      - what is the extra fee on 508
      - break down my canal square trip bill
      - leo doesnt get paying 6 for 10 minutes
      - was i surcharged for the ebike
      - how come park gate cost double
  refund:
    description: ask for money back
    examples:
      - refund the 14 euros
      - 2291 was unrideable so i want my money
      - can leo be reimbursed for yesterday
      - reverse the dock 17 fee
      - give back the 6 you took
      - i shouldnt pay for that hill road trip credit it
  buy_pass:
    description: buy a pass
    examples:
      - day pass for leo
      - i will take the 14 euro weekly
      - can i get the university student plan
      - sign two of us up for a year
      - i want unlimited ebike rides this month
      - purchase a 6 ride bundle
  service_area:
    description: where riding is allowed
    examples:
      - is hill road inside the zone
      - can i take 508 beyond the university
      - how far past canal square may we go
      - show the boundary near park gate
      - leo wonders if the old market is off limits
      - are ebikes allowed across the river
  ride_history:
    description: past trips
    examples:
      - list my rides from yesterday
      - how far did leo cycle in june
      - when did i last use 2291
      - show trips ending at canal square
      - i want a log of my ebike journeys
      - did i go to the university twice last week
out_of_scope:
  - which bike should leo buy
  - who won the big cycle race
  - rent me a car at park gate
  - cure for hiccups
  - what is a sonnet
  - my fridge hums
