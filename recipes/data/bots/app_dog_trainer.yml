intents:
  teach_cue:
    description: teach a command
    examples:
      - teach luna to sit
      - how do i get rollover
      - i want rex to learn paw
      - can a beagle be taught to fetch
      - steps for down with a 4 month old
      - show me stay for biscuit
  recall:
    description: coming when called
    examples:
      - luna won't come back at the park
      - recall drills for a beagle
      - how do i get rex to return off lead
      - biscuit ignores his name outdoors
      - can a whistle bring a husky back
      - she bolts after squirrels and keeps going
  barking:
    description: reduce barking
    examples:
      - rex barks at the postman
      - how do i quiet a beagle
      - why does luna yap at 6am
      - stop the noise when the doorbell goes
      - biscuit woofs at every squirrel
      - can a collie learn to hush
  pulling:
    description: walk on a loose lead
    examples:
      - luna drags me to the park
      - stop a husky pulling
      - would a harness keep rex beside me
      - loose lead tips for a 4 month old
      - my arm aches after walking biscuit
      - how do i get slack on the leash
  toilet_training:
    description: house training
    examples:
      - biscuit pees on the rug
      - how do i housebreak a beagle
      - is 4 months late for accidents
      - get luna off puppy pads
      - rex poos indoors at 6am
      - potty routine for a collie pup
  chewing:
    description: stop destructive chewing
    examples:
      - rex ate the sofa
      - why does luna gnaw shoes
      - stop a husky shredding the rug
      - biscuit destroyed 3 cushions
      - will bitter spray save my table legs
      - redirect a teething beagle
  home_alone:
    description: separation distress
    examples:
      - luna panics when i leave
      - how long can a beagle be left
      - rex cries while i'm at work
      - build biscuit up to 3 hours by himself
      - is it separation anxiety in my collie
      - she paces by the door once we go out
  body_language:
    description: interpret signals
    examples:
      - why is rex licking his lips
      - what does a low tail mean on a husky
      - is luna smiling or stressed
      - biscuit keeps bowing at the postman
      - read these pinned ears
      - he yawns whenever gran hugs him
  log_session:
    description: record training
    examples:
      - log 10 minutes of stay with luna
      - rex got 8 out of 10 sits
      - we practised fetch at the park
      - can you record biscuit's session
      - did paw twice on monday
      - mark today's heel work done
  progress:
    description: training progress
    examples:
      - how is luna doing with stay
      - has rex improved since monday
      - show biscuit's mastered cues
      - what level are we on for heel
      - i feel we've stalled on fetch
      - success rate for sit this month
  clicker:
    description: play a training sound
    examples:
      - click for luna
      - sound the whistle
      - can you make the squeaky noise
      - i need the marker sound now rex sat
      - give me 3 clicks
      - play the doorbell so biscuit can practise
  treats:
    description: choose rewards
    examples:
      - best treats for a beagle
      - is cheese a good reward for luna
      - rex isn't tempted by kibble
      - how many titbits per session
      - low fat rewards for biscuit
      - can i pay a husky in carrots
  exercise:
    description: activity needs
    examples:
      - how much exercise does a collie need
      - is 3 miles too far at 4 months
      - daily walk time for luna
      - rex still has energy after an hour
      - can a husky run with me
      - minutes of play for a beagle
  socialise:
    description: meet people and dogs
    examples:
      - how do i introduce luna to a cat
      - rex is meeting gran on monday
      - socialise a 4 month old collie
      - can biscuit greet other dogs yet
      - she's never been around children
      - first park meetup tips
  crate:
    description: crate training
    examples:
      - how do i crate train luna
      - rex won't go in his cage
      - what size crate for a husky
      - should biscuit sleep in the pen
      - make the den appealing to a beagle
      - is it ok to shut the crate door on night 2
  book_trainer:
    description: book a human trainer
    examples:
      - book a trainer for monday
      - i want a professional to see rex
      - can someone video call about luna
      - one to one lesson at 6
      - get biscuit into a puppy class
      - is a behaviourist free this week
out_of_scope:
  - luna needs her jabs
  - find a beagle breeder
  - train my horse to jump
  - what's the tallest tree
  - format a hard drive
  - i lost my umbrella
