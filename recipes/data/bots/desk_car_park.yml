intents:
  spaces:
    description: free bays
    examples:
      - any spaces at king street
      - is level 3 full
      - how many bays are free at the quayside
      - i hope theres room for a van at 9am
      - check occupancy of the station site
      - will i get in on saturday
  tariff:
    description: parking prices
    examples:
      - how much for two hours at king street
      - is saturday cheaper
      - rates at the quayside
      - what would a van cost from 9am to 6pm
      - i need the overnight price at the station
      - is it still 4.50 on level 3
  start_session:
    description: begin paid parking
    examples:
      - start parking for kx19 abc
      - ive just pulled into bay 42
      - two hours at the quayside please
      - can you put my blue fiesta on the clock
      - van is on level 3 from now
      - pay for king street until 6pm
  extend_session:
    description: add parking time
    examples:
      - add two hours to kx19 abc
      - i wont be back to bay 42 by 6pm
      - can the fiesta stay longer
      - top up another 4.50
      - keep the van covered until saturday
      - need more time at the station
  end_session:
    description: stop paid parking
    examples:
      - stop the clock on bay 42
      - im leaving king street now
      - can you end kx19 abc early
      - the van has gone so quit charging
      - finish my quayside stay
      - done with level 3 before my two hours
  time_left:
    description: remaining paid time
    examples:
      - how long has the fiesta got
      - when does bay 42 expire
      - am i covered till 6pm
      - minutes remaining on kx19 abc
      - i forget when my king street ticket runs out
      - is there any of my two hours left
  find_my_car:
    description: locate a parked vehicle
    examples:
      - where is kx19 abc
      - i cant remember where i left the fiesta
      - is my van on level 3
      - lead me to my car at the quayside
      - which bay did i use at 9am
      - look up my spot in king street
  barrier_stuck:
    description: gate will not open
    examples:
      - barrier wont lift at king street
      - paid 4.50 and the arm is still down
      - can you let kx19 abc out
      - my van is trapped at the exit
      - raise the quayside gate
      - stuck at the level 3 barrier with cars behind
  lost_ticket:
    description: entry ticket missing
    examples:
      - lost my ticket from 9am
      - the stub for the fiesta has vanished
      - what if i cant find my station token
      - reissue the slip for bay 42
      - dropped my ticket somewhere on level 3
      - how do i pay saturday without the paper
  why_fined:
    description: reason for a penalty
    examples:
      - why did kx19 abc get a fine
      - what is this 60 pound notice for
      - did i overstay on saturday
      - explain the yellow slip on my van
      - no idea what i did wrong in bay 42
      - how come king street penalised me
  contest_fine:
    description: challenge a penalty
    examples:
      - appeal notice 7720
      - i paid 4.50 so this fine is wrong
      - can you quash the saturday penalty
      - the fiesta was never there and i dispute it
      - challenge the 60 pounds
      - how do i fight the quayside charge
  pay_fine:
    description: settle a penalty
    examples:
      - pay notice 7720
      - fair enough take the 60
      - can i settle the van penalty here
      - clear the fine on kx19 abc
      - i want to square up for overstaying saturday
      - put the king street penalty on my card
  change_plate:
    description: update a registration
    examples:
      - change my plate to kx19 abc
      - i drive a van now not the fiesta
      - can the station permit cover a different car
      - typed the wrong reg for bay 42
      - swap vehicles on my pass from saturday
      - correct the number on my 9am booking
  clearance:
    description: vehicle size limits
    examples:
      - height limit at king street
      - will a 2.2 metre van fit
      - how low is the ceiling on level 3
      - my fiesta has a roof box and im unsure about the entrance
      - is bay 42 long enough for a pickup
      - give me the quayside headroom
  charger:
    description: electric charging
    examples:
      - any ev points on level 3
      - can i plug in at the station
      - where do electric vans charge
      - i need a socket until 6pm
      - is bay 42 a rapid charger
      - find me a plug at the quayside
  reserve_bay:
    description: book ahead
    examples:
      - reserve a bay for saturday
      - hold 42 for my van tomorrow
      - can i prebook king street for 9am
      - guarantee the fiesta a place next week
      - i want a quayside spot waiting at 6pm
      - book ahead for kx19 abc
out_of_scope:
  - what is my fiesta worth
  - teach me parallel parking
  - traffic on king street
  - how to brew cider
  - name my hamster
  - who invented zips
