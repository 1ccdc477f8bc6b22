intents:
  join:
    description: become a member
    examples:
      - i want to sign up
      - new membership
      - I would like to join from the first of next month.
      - how do i become a member
      - doctor says i have to get moving and youre two minutes from my flat so lets do this
      - enrol me on the annual
      - start me on off peak
      - me and my wife want in
      - ready to commit after the trial
      - jion the gym
      - can i register online today
      - id like to start training at your place
  cancel_membership:
    description: end a membership
    examples:
      - cancel my membership
      - i quit
      - Please terminate my agreement at the end of May.
      - stop taking my money i never go
      - moving to another city for good and you have no branch there so i need to end it
      - how do i leave
      - giving notice
      - dont renew next year
      - close my gym account
      - cancell subscription
      - im done with this place
      - want out permanently
  freeze_membership:
    description: pause a membership
    examples:
      - freeze for two months
      - pause membership
      - May I suspend my membership while I recover from surgery?
      - away all summer can you put it on hold
      - ive torn a ligament and cant train till october but i definitely want to come back after
      - take a break from payments
      - skip january
      - pregnant so need some time out
      - temporary stop please
      - frezze my account
      - park it for six weeks
      - deployed until spring keep my spot without charging
  membership_price:
    description: ask what membership costs
    examples:
      - how much a month
      - prices
      - Is there a joining fee?
      - student rate?
      - comparing a few places nearby and want to know what youd charge a couple paying yearly
      - whats the cheapest option
      - cost of peak vs off peak
      - do seniors pay less
      - send me your rates
      - how mutch is platinum
      - is annual better value
      - what would it set me back to be a member
  book_class:
    description: reserve a place in a class
    examples:
      - book me into spin at 6
      - yoga tomorrow
      - Please reserve a place in Saturday's Pilates.
      - save me a bike
      - my friend is doing the boxing circuit thursday night and talked me into it so add me if theres room
      - put me down for zumba
      - i want to do the 7am hiit
      - two spots in aqua
      - can i get into pump tonight
      - resrve barre
      - count me in for kettlebells
      - grab the last mat in stretch
  cancel_class:
    description: give up a class place
    examples:
      - cant make spin tonight
      - unbook yoga
      - Kindly remove me from tomorrow's 7 a.m. session.
      - give my place to someone else
      - stuck at work and theres no way ill get to circuits by six, dont want the no show strike
      - take me off zumba
      - cancel saturday pilates
      - too sore for bootcamp, pull me out
      - drop my class booking
      - cancle hiit
      - not coming to aqua
      - release my bike
  class_timetable:
    description: ask when classes run
    examples:
      - whats on tonight
      - class schedule
      - On which days is tai chi offered?
      - any early yoga
      - i work shifts so trying to see what you run around lunchtime on mondays and wednesdays
      - when does marco teach
      - show sundays classes
      - what time is pump
      - is there spin at weekends
      - timetabel pls
      - how late is the last session
      - list this weeks dance classes
  personal_trainer:
    description: arrange one-to-one coaching
    examples:
      - i want a personal trainer
      - pt session
      - Could I book an hour with a strength coach?
      - need someone to show me how to lift
      - training for my first marathon and id like somebody to work with me one on one and keep me honest
      - is kayla taking clients
      - private coaching
      - set me up with a female trainer
      - buy ten 1 to 1s
      - personel training
      - can a coach check my squat form
      - looking for individual instruction
  guest_pass:
    description: bring a visitor
    examples:
      - can i bring a friend
      - guest pass
      - My sister is visiting; may she train with me?
      - plus one for saturday
      - got a mate staying for the week who isnt a member and wed like to work out together
      - how many visitors am i allowed
      - sign my dad in for a day
      - send a buddy invite to omar
      - can my partner tag along
      - gest entry
      - non member coming with me tonight
      - use one of my free friend visits
  how_busy:
    description: ask how crowded it is
    examples:
      - is it packed right now
      - how busy
      - When is the gym at its quietest?
      - many people in?
      - i get anxious in crowds so would like to know if two in the afternoon is usually calm
      - current occupancy
      - will i have to queue for a rack
      - is the pool crowded
      - peak times on monday
      - hows the crowd atm
      - is it dead on sunday nights
      - headcount pls
  broken_equipment:
    description: report faulty kit
    examples:
      - treadmill 4 is broken
      - cable frayed
      - The leg press pin will not stay in place.
      - rower screen is dead
      - the bench nearest the mirrors wobbles really badly and someone is going to get hurt with a bar over them
      - bike pedal came off
      - fix the lat pulldown
      - cross trainer makes a grinding noise
      - did you know the stair machine keeps stopping
      - dumbell head is loose
      - punchbag chain snapped
      - smith machine jammed
  entry_problem:
    description: get help when the entry pass fails
    examples:
      - my fob wont scan
      - cant get in
      - The turnstile rejects my QR code.
      - door flashes red
      - standing outside in the cold at 5am and the keypad keeps refusing my number and theres no staff
      - lost my entry tag
      - gate wont open for me
      - wristband stopped working
      - app barcode not loading at the barrier
      - acces card dead
      - let me in
      - need a replacement swipe card
out_of_scope:
  - how much protein do i need
  - do you sell used weights
  - music is too loud
  - i want to teach here
  - calories in a bagel
  - someone left a watch in the showers
  - how do tides work
  - renew my passport
  - my code wont compile
  - famous belgian painters
  - fence panel blew down
  - hmm interesting
