intents:
  enter_race:
    description: sign up to run
    examples:
      - enter me in the half
      - kim wants to run the 10k
      - can i still join the may marathon
      - sign up four from valley harriers
      - put raj in the trail race
      - i fancy doing the relay on sunday
  change_distance:
    description: switch events
    examples:
      - drop me from the marathon to the half
      - kim feels ready for more than the 10k
      - can bib 1407 switch to the trail race
      - move raj into the relay instead
      - im undertrained for sunday and want a shorter one
      - swap four harriers up to the full
  defer:
    description: carry entry to next year
    examples:
      - defer my marathon to next year
      - kim is pregnant and wants to run the following may
      - can bib 1407 roll over
      - hold my half place for a year
      - raj is injured so carry his entry forward
      - save the 10k spot for next season
  withdraw:
    description: pull out
    examples:
      - withdraw bib 1407
      - raj is out of the half for good
      - can you take valley harriers off the relay
      - i wont run sunday or any other time
      - scratch kim from the 10k
      - cancel my may entry
  ballot_result:
    description: whether a place was won
    examples:
      - did i get a marathon place
      - was kim drawn for may
      - check the ballot for raj
      - no email yet about the trail race draw
      - how many harriers got picked
      - am i in or out of the half lottery
  bib_pickup:
    description: collect a number
    examples:
      - where do i collect 1407
      - can kim fetch my number on sunday
      - pack pickup hours for the half
      - raj needs to know how to get his bib
      - which tent has the relay numbers
      - tell valley harriers what id to bring for packs
  start_time:
    description: when a wave leaves
    examples:
      - when does wave c go
      - is the 10k off at 9am
      - gun time for the marathon
      - kim forgot when she starts
      - what time should bib 1407 be on the line
      - give me the sunday relay start
  change_wave:
    description: switch starting group
    examples:
      - move me to wave c
      - raj is faster now and wants an earlier pen
      - can i start with kim
      - put 1407 in the 9am group
      - all four harriers want the same corral
      - drop me back a pen in the half
  course:
    description: route and terrain
    examples:
      - how hilly is the half
      - map of the 10k
      - does the marathon cross the bridge
      - kim wonders what mile 18 is like
      - is the trail race mostly gravel
      - describe the relay route
  aid_stations:
    description: refreshment points
    examples:
      - is there water at mile 18
      - how many drink stops in the 10k
      - which gels are on the marathon
      - raj needs to know about food on the trail race
      - list feed points for the half
      - anything to drink before the bridge
  cutoff:
    description: time limit
    examples:
      - time limit for the marathon
      - will six hours be too slow
      - when is the bridge reopened on stragglers
      - kim may walk the half and fears being swept
      - how long is allowed for the trail race
      - must raj reach mile 18 by noon
  track_runner:
    description: live position
    examples:
      - where is 1407 now
      - has kim passed the bridge
      - follow raj live
      - i want to see how far the harriers have got
      - is my wife at mile 18 yet
      - locate the leader of the half
  results:
    description: finishing times
    examples:
      - what time did kim finish in
      - results for the 10k
      - did raj break four hours
      - show where 1407 placed
      - who won the relay sunday
      - i want my splits from the may half
  wrong_time:
    description: dispute a result
    examples:
      - my half time is ten minutes out
      - 1407 shows dnf but i finished
      - can you fix the result for kim
      - the bridge mat missed raj
      - correct the harriers relay total
      - you timed me from 9am but i was in wave c
  why_disqualified:
    description: reason for disqualification
    examples:
      - why was 1407 disqualified
      - what rule did raj break
      - was kim removed for headphones
      - explain the dq on the harriers relay
      - no one told me why my 10k was voided
      - how come i was struck off on sunday
  volunteer:
    description: offer to help
    examples:
      - i can marshal on sunday
      - kim would like to hand out medals
      - do you need helpers at mile 18
      - valley harriers offer four stewards
      - put raj on the crew for the 10k
      - happy to staff the bridge from 9am
out_of_scope:
  - which shoes suit flat feet
  - write kim a diet plan
  - why is a marathon that length
  - reset my router
  - how to grow basil
  - who was cleopatra
