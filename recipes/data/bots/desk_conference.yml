intents:
  register:
    description: sign up to attend
    examples:
      - register priya nair for thursday
      - i would like to attend as a student
      - three passes for norvia labs
      - can i still get a place on day two
      - add tom becker as a delegate
      - our team wants to come to the robotics track
  transfer_pass:
    description: give a pass to someone else
    examples:
      - transfer my pass to tom becker
      - priya nair is coming in my place
      - can a norvia labs colleague use my thursday ticket
      - put ticket 418 in the name of dr osei
      - someone else will take my seat on day two
      - how do i hand my student place to a friend
  cancel_registration:
    description: withdraw from attending
    examples:
      - cancel ticket 418
      - dr osei cant come after all
      - take all three norvia labs people off the list
      - may i pull out of thursday
      - i wont be attending the robotics track so release my place
      - withdraw priya nair as a delegate
  when_is:
    description: time of a session
    examples:
      - when does dr osei speak
      - what time is the robotics keynote
      - is the ethics panel before lunch
      - start time for the poster session on thursday
      - i forget which day tom becker is on
      - tell me when hall b kicks off
  which_room:
    description: place of a session
    examples:
      - which room is the ethics panel in
      - where is priya nair presenting
      - is the poster session in hall b
      - direct me to the norvia labs demo
      - i cant find the 11am workshop
      - what floor for the robotics keynote
  speaker_bio:
    description: background of a speaker
    examples:
      - who is dr osei
      - tell me about tom becker
      - does priya nair work at norvia labs
      - background on the ethics panel chair
      - what has the robotics keynote speaker published
      - i know nothing about the woman presenting at 11am
  capacity:
    description: room left in a session
    examples:
      - is hall b full
      - how many seats remain for the ethics panel
      - will three of us fit into the 11am workshop
      - check space at the robotics keynote
      - i worry dr osei will be standing room only
      - how many people can the poster session hold
  save_session:
    description: add to a personal agenda
    examples:
      - add the ethics panel to my agenda
      - bookmark tom becker on thursday
      - i dont want to miss the norvia labs demo
      - can you star the poster session
      - pencil in hall b at 11am
      - keep the dr osei talk in my plan
  submit_abstract:
    description: propose a talk
    examples:
      - submit my abstract to the robotics track
      - i have a paper i would like to present
      - can norvia labs propose a workshop
      - here is our entry for the poster session
      - priya nair and i want to pitch a talk
      - send in this proposal for day two
  abstract_status:
    description: progress of a proposal
    examples:
      - any decision on abstract 418
      - did tom becker get accepted
      - is my robotics paper still in review
      - check on the norvia labs proposal
      - i submitted thursday and have heard nothing
      - where does my poster stand
  why_rejected:
    description: reason a proposal was declined
    examples:
      - why was 418 turned down
      - what did reviewers dislike in my ethics paper
      - explain the no that priya nair got
      - was our robotics talk refused for being too long
      - norvia labs would like reasons for the rejection
      - how come my poster didnt make it
  reprint_badge:
    description: replace a badge
    examples:
      - reprint the badge for dr osei
      - i left my lanyard in hall b and need another
      - my name tag misspells norvia labs
      - can tom becker get a fresh badge
      - new tag for ticket 418
      - mine tore on thursday could you run off a second
  get_slides:
    description: obtain talk materials
    examples:
      - send the slides from the robotics keynote
      - is the deck by priya nair online
      - where can i download the 11am handouts
      - i would love a copy of what dr osei showed
      - pdfs from day two please
      - did norvia labs share their presentation
  av_help:
    description: technical trouble in a room
    examples:
      - the projector in hall b is dead
      - tom becker has no microphone
      - can a technician come to the ethics panel
      - screen keeps flickering at the norvia labs demo
      - bring an hdmi adapter before 11am
      - nobody at the back can hear priya nair
  certificate:
    description: proof of attendance
    examples:
      - attendance certificate for priya nair
      - norvia labs wants proof i was here
      - can i get a letter saying i came thursday
      - issue my training credits for the ethics panel
      - where is the document confirming three days attended
      - dr osei needs evidence of taking part
  rate_talk:
    description: give an opinion on a session
    examples:
      - five stars for tom becker
      - the ethics panel was a waste of an hour
      - can i score the robotics keynote
      - mark the 11am workshop three out of ten
      - dr osei was superb pass that on
      - my verdict on the norvia labs demo is too salesy
out_of_scope:
  - write my robotics paper for me
  - is tom becker single
  - which city hosts a rival summit
  - how deep should tulips be planted
  - my dog ate a sock
  - best glue for ceramics
