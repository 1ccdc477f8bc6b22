intents:
  book_crossing:
    description: buy a crossing
    examples:
      - Two adults and a car to Skerry on Friday, please.
      - we want to go over on the first boat on the 12th and come back sunday evening, four of us on foot plus a pushchair
      - book a return
      - one way foot passenger
      - get me on the 9.40
      - i need to cross tomorrow with a van
      - can i reserve space for a motorbike and rider
      - tickets to the island
      - bok ferry for 3
      - day trip saturday for two
      - put us on the overnight to hollin
      - id like to sail on 6 june
  change_crossing:
    description: move a booking to another sailing
    examples:
      - can we take the later boat
      - Please move booking F2281 to Monday.
      - change sailing
      - were having such a nice time that wed like to stay two more nights so could our return go from wednesday to friday instead
      - got to the port early can i switch to this one
      - going to miss the 4pm put me on the next
      - different date please
      - amend my crossing time
      - swap outbound to the morning
      - chnage my return
      - booked the wrong day
      - bring our trip forward a week
  cancel_crossing:
    description: cancel a booking
    examples:
      - trip is off
      - cancel my ferry
      - my husband has gone into hospital so we wont be travelling at all this month and i need to give up the booking
      - I wish to cancel reservation 77104.
      - not sailing after all
      - drop the return leg
      - how do i call off my crossing
      - cancle both tickets
      - release our car space we arent coming
      - scrap saturdays booking
      - dont need the boat any more
      - cancel and refund please
  timetable:
    description: ask when boats sail
    examples:
      - last boat back
      - What time is the first sailing on Sundays?
      - how often do you cross
      - timetable
      - planning a day out in october and want to see what departures there are each way once the winter schedule starts
      - when is the next ferry
      - any night sailings
      - departures from port ellis
      - do you run on new years day
      - sailing tiems
      - is there one around lunchtime
      - list tomorrows boats
  sailing_status:
    description: ask whether a sailing is delayed or cancelled
    examples:
      - its blowing a gale here and i dont want to drive two hours to the port if the boat isnt going to go
      - is the 3pm running
      - any delays
      - Has this evening's crossing been cancelled?
      - are boats going in this fog
      - service status
      - how late is she
      - is the ramp fault fixed are you sailing
      - on time today?
      - disruptoin on the north route
      - has the morning ferry left yet
      - will the storm stop tonights one
  fares:
    description: ask the price of crossing
    examples:
      - how much for a car and two
      - foot passenger fare
      - Is there a discount for island residents?
      - price of a day return
      - were trying to decide whether to bring the camper or leave it on the mainland so what would each way cost us
      - do children pay
      - is midweek cheaper
      - what do you charge for bikes
      - fairs to skerry
      - ten trip book cost
      - single vs return price
      - whats the rate for a 7m van
  change_vehicle:
    description: change the vehicle on a booking
    examples:
      - bringing a different car
      - update reg to kp19 xrt
      - I need to add a trailer to my booking.
      - ours is in the garage and the courtesy car is a big estate with a roof box so the details i gave you are wrong now
      - swap car for motorhome
      - number plate is mistyped
      - were taking the van instead
      - can i add a bike rack to the vehicle
      - height is 2.4 not 1.8
      - change vehical
      - hire car so i only just got the plate
      - take the caravan off just the car now
  book_cabin:
    description: reserve a cabin
    examples:
      - add a cabin
      - Is a four-berth with a window available?
      - i cant face nine hours in a chair overnight so id like a proper bed and a shower if there are any left
      - need somewhere to sleep on board
      - inside twin please
      - upgrade to a suite
      - can we get a room on the boat
      - one bunk for the night crossing
      - cabbin for 2
      - private berth with a cot
      - reserve a sleeper
      - day cabin for a nap
  pets:
    description: ask about taking animals
    examples:
      - can i bring my dog
      - pets on board
      - Must my cat remain in the vehicle?
      - our old lab gets very distressed on her own so is there anywhere on the ship we can sit with her during the crossing
      - are there kennels
      - add a puppy to the trip
      - do animals need a ticket
      - dog friendly lounge?
      - travelling with two ferrets
      - is a muzle required
      - can dogs go on deck
      - rules for taking a horse over
  check_in:
    description: ask when and how to check in
    examples:
      - how early do i need to be there
      - check in closes when
      - What should I present at the terminal?
      - first time taking the car on a boat and i dont know what happens when we reach the port or which lane to join
      - is 20 min before enough
      - do i need id to board
      - can i check in online
      - boarding procedure
      - latest arrival for foot passengers
      - chek in time
      - do i print the pass or show my phone
      - when does loading start
  assistance:
    description: arrange help for reduced mobility
    examples:
      - need a wheelchair at the port
      - Please park us near the lift, as my wife cannot manage stairs.
      - special assistance
      - my father is ninety and nearly blind and will be travelling alone so could a member of crew see him on and off
      - help up the gangway
      - im on crutches
      - can i take my mobility scooter aboard
      - disabled boarding
      - someone to push mum from the terminal
      - assistence for a passenger on oxygen
      - i cant walk far
      - need room beside the car for our ramp
  lost_property:
    description: recover something left on board
    examples:
      - left my coat on the boat
      - lost property
      - Has a blue rucksack been handed in?
      - my little girl left her toy rabbit in the cafe on the two oclock yesterday and she is absolutely inconsolable
      - i think my phone is still in cabin 214
      - did anyone find glasses
      - forgot my laptop on deck
      - who do i ask about a missing wallet
      - keys fell down the seat in the lounge
      - lost my camra on the crossing
      - can you post back my scarf
      - suitcase left at the terminal
out_of_scope:
  - hotels on the island
  - how do i become a deckhand
  - will we see dolphins
  - charter a yacht
  - how big are the engines
  - fishing permit
  - bake a potato
  - my router is blinking
  - who wrote emma
  - stretch for hamstrings
  - new curtains
  - aha
