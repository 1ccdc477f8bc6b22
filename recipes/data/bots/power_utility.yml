intents:
  report_outage:
    description: say that the power is off
    examples:
      - no power on our street since noon
      - blackout here
      - Everything went dark about ten minutes ago, and the neighbours are out too.
      - we have no electric
      - heard a bang and now nothing works, ive checked the fuse box and all the switches are up so it must be your end
      - log a power cut at 14 alder close
      - lights out in the whole block
      - hi sorry to bother you but our supply has gone
      - powers of again
      - do you know that half of millbrook is sitting in the dark
      - third cut this week, sort it out
      - farm lost mains at 5am
  outage_eta:
    description: ask when power will be restored
    examples:
      - when will it be back on
      - how much longer
      - Could you give me an estimated restoration time for Harrow Lane?
      - ive got a freezer full of meat and need to know if this is going to be an hour or all night
      - any update from the repair crew
      - you said 3pm and its now 5
      - will we have lights by bedtime
      - restore time pls
      - are the engineers nearly done
      - hw long till its fixed
      - should i book a hotel or will the electric be back tonight
      - tell me when supply resumes in zone 4
  submit_reading:
    description: give a meter reading
    examples:
      - my meter says 48213
      - new reading
      - I'd like to send in this month's figures.
      - day 10432 night 6621
      - just been down the cellar with a torch and the dial shows 77120, can you put that on the account
      - where do i enter the numbers off the meter
      - take a reading please
      - you texted asking for my kwh so here it is 30988
      - submit meter reding
      - dont estimate it, the actual is 5541
      - can i give you todays read
      - record 00917 for flat b
  meter_fault:
    description: report a broken meter
    examples:
      - meter screen is blank
      - the dial hasnt moved in weeks
      - Our smart meter is displaying error E42.
      - faulty meter
      - i turned off every single thing in the house and the numbers still keep going up so something is wrong with that box
      - send someone to test my meter
      - metre keeps beeping
      - display is cracked and unreadable
      - it stopped sending data in june
      - is it normal for the meter to count backwards
      - buttons on the unit do nothing
      - think the meter has died
  explain_bill:
    description: ask why a bill is the amount it is
    examples:
      - why is this one 340
      - bill seems high
      - Please explain the standing charge on my March statement.
      - we were away for three weeks with everything unplugged and somehow owe more than last quarter, how does that work
      - break down the charges for me
      - whats this adjustment line
      - how did you get to that figure
      - cant possibly have used that much
      - y has it doubled
      - i dont understand page 2 of the invoice
      - what am i actually being charged for
      - neighbour pays half what i do how come
  payment_plan:
    description: arrange to pay arrears gradually
    examples:
      - can i spread what i owe
      - instalments please
      - I have lost my job and cannot clear the balance at once.
      - could do 25 a week
      - things have been really tight since the baby came and i was hoping we might agree something smaller each month until im caught up
      - split the 600 over a year
      - cant afford it all in one go
      - set up a repayment arrangment
      - need more time on the arrears
      - would you take half now half in may
      - help with energy debt
      - let me pay it off bit by bit
  move_out:
    description: close the supply account at an address being left
    examples:
      - were leaving on the 30th
      - moving out
      - Please close the account for 8 Quarry Road; the house has been sold.
      - tenancy ends friday take my name off
      - i hand the keys back next week and dont want to be paying for whatever the next lot use
      - need a final bill as im emigrating
      - no longer live there
      - how do i tell you im vacating
      - end supply at my old flat
      - movign away in april
      - stop billing me for the cottage from 1 june
      - weve sold up
  move_in:
    description: open a supply account at a new address
    examples:
      - just got the keys to 3 fern way
      - new tenant
      - I have bought a property that you supply and need to register.
      - put the electric in my name
      - theres a letter addressed to the occupier on the mat and i guess thats me now since we arrived saturday
      - start service on the 12th
      - how do i set up an account for my new place
      - moved in yesterday
      - taking over the shop lease, need to become the bill payer
      - opne account for apartment 9
      - were the new owners
      - can you have me signed up before we arrive monday
  switch_tariff:
    description: change to another price plan
    examples:
      - put me on the fixed rate
      - change tariff
      - I would like to move to your overnight EV plan.
      - get me off variable
      - my deal runs out next month and id rather lock in for two years than drift onto whatever the default is
      - can i go on the green one instead
      - swap to economy 7
      - this plan doesnt suit us any more
      - swich me to the cheapest
      - ill take the 18 month offer
      - want off peak pricing from now on
      - sign me up for the tracker please
  tariff_info:
    description: ask about prices and plans
    examples:
      - whats my unit rate
      - price per kwh
      - Which plans do you currently offer?
      - when do off peak hours start
      - not changing anything yet just curious how the fixed deal compares with the flexible one for a family of four
      - which tariff am i on
      - is there an exit fee on saver 24
      - list your rates
      - are weekends cheaper
      - how long is my price locked for
      - tarrif details
      - do you have a plan for heat pumps
  report_hazard:
    description: report dangerous lines or equipment
    examples:
      - cable down across the road
      - sparking pylon
      - A tree is leaning on the overhead lines behind the school.
      - substation gate is wide open
      - walking the dog and theres a wire hanging at about head height over the footpath, its buzzing and kids come this way
      - pole about to fall
      - smoke coming from the transformer
      - our digger just hit a buried line
      - exposed wires in the green box on the corner
      - urgent live wire in feild
      - kite tangled in the high voltage lines
      - can someone make this fallen cable safe
  solar_export:
    description: ask about selling home-generated power
    examples:
      - how much do you pay for my solar
      - export payments
      - We have had panels fitted and wish to sell the surplus.
      - register my 4kw array
      - the roof makes way more than we use in summer and it seems daft to give it to the grid for nothing
      - do you buy back power
      - feed in scheme
      - havent been credited for what i generated
      - can my wind turbine earn anything
      - sign up for net meterign
      - what paperwork do i need to export
      - get paid for battery discharge to grid
out_of_scope:
  - my tap water is brown
  - can you rewire my kitchen
  - are you hiring line workers
  - which kettle uses least energy
  - i want to buy shares in your company
  - boiler pilot light wont stay lit
  - who painted the night watch
  - my sourdough wont rise
  - need a size 9 in these
  - good names for a tortoise
  - the ref was blind last night
  - purple
