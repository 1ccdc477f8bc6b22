intents:
  come_here:
    description: approach the user
    examples:
      - come to the kitchen
      - roll over here by the sofa
      - i'd like you next to me in the bedroom
      - can you join grace in the hall
      - get yourself to the window
      - meet me by the front door
  go_charge:
    description: return to the dock
    examples:
      - go back to your dock
      - you look low go and plug in
      - can you recharge in the hall
      - top up your battery before grace comes
      - off to your base until 6
      - time you got some power
  dance:
    description: perform a dance
    examples:
      - dance for milo
      - show grace your moves
      - can you do the tango
      - i'd love to see you boogie to some disco
      - spin and wiggle in the kitchen
      - milo wants a birthday jig
  remember_this:
    description: store a personal fact
    examples:
      - remember that grace likes tulips
      - my keys live in the hall drawer
      - milo's birthday is may 9 keep that in mind
      - can you hold on to the fact i hate disco
      - don't forget arthur takes sugar
      - for future reference i grew up in cork
  recall:
    description: retrieve a personal fact
    examples:
      - what flowers does grace like
      - where did i say my keys are
      - do you recall milo's birthday
      - tell me what you know about arthur
      - i told you something about cork
      - how does arthur take his tea
  forget:
    description: erase a memory
    examples:
      - forget what i said about grace
      - wipe everything on arthur
      - i don't want you keeping the cork story
      - can you unlearn milo's birthday
      - erase sunday's conversation
      - that thing about the keys should leave your memory
  feeling_lonely:
    description: keep the user company
    examples:
      - i miss arthur today
      - it's so quiet since grace left
      - will you keep me company until 6
      - nobody visited on sunday
      - stay and talk i feel alone
      - milo hasn't rung and i'm blue
  good_news:
    description: share something happy
    examples:
      - grace had her baby
      - guess what milo passed his exam
      - i won 50 at bingo
      - isn't it wonderful arthur is home on sunday
      - my tulips finally bloomed
      - celebrate with me the scan was clear
  reminisce:
    description: talk about the past
    examples:
      - let's talk about my years in cork
      - ask me about meeting arthur
      - did i ever tell you about the summer of 1968
      - i was thinking back to when grace was small
      - can we go over old dance hall days
      - take me down memory lane to my first job
  play_game:
    description: play together
    examples:
      - play i spy in the kitchen
      - milo wants hide and seek
      - how about twenty questions
      - can grace and i do riddles with you
      - i'm up for charades
      - start a round of simon says
  learn_face:
    description: learn to recognise someone
    examples:
      - this is grace learn her face
      - meet my grandson milo
      - can you recognise arthur from now on
      - the lady on the sofa is my carer jo
      - scan jo so you know her
      - i'd like to introduce my neighbour sam
  who_came_by:
    description: report visitors
    examples:
      - who came by on sunday
      - did you see grace today
      - was milo in the kitchen earlier
      - list visitors since 6
      - i think someone was at the front door while i napped
      - when was jo last here
  look_for:
    description: search the house
    examples:
      - look for my keys in the bedroom
      - can you find the cat
      - see if my glasses are on the sofa
      - go and check where milo is
      - i've mislaid arthur's hat
      - hunt round the kitchen for the remote
  carry_message:
    description: deliver words in the house
    examples:
      - go tell milo tea is ready
      - let grace know i'm in the garden
      - can you ask arthur to come down
      - pass on to jo that i'm awake
      - sam should hear the taxi's outside
      - say goodnight to milo from me
  privacy:
    description: stop watching and listening
    examples:
      - close your eyes until 6
      - no listening while grace is here
      - can you keep the camera off in the bedroom
      - i want some privacy with arthur
      - mute your microphone on sunday
      - don't watch while jo helps me dress
  how_do_you_feel:
    description: ask about the robot's feelings
    examples:
      - do you like milo
      - were you bored on sunday
      - how do you feel about the cat
      - tell me if dancing makes you happy
      - i wonder whether you miss grace
      - does the dark hall scare you
out_of_scope:
  - carry me up the stairs
  - cook dinner for grace
  - change arthur's prescription
  - what is a hedge fund
  - score of the cricket
  - renew my car tax
