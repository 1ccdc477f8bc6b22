intents:
  tune:
    description: tune the instrument
    examples:
      - tune to drop d
      - my b string sounds off
      - can you give me a low e
      - get the acoustic into open g
      - i need to be half a step down
      - is the strat in tune
  chord_shape:
    description: show a fingering
    examples:
      - show me f major
      - how do i finger b minor
      - where do my fingers go for cadd9
      - is there an easier g7 shape
      - diagram for d on the 5th fret
      - i forgot how to hold a minor
  what_chord:
    description: name a chord
    examples:
      - what chord is this
      - name x32010 for me
      - am i playing b minor or d
      - c e g and b together make what
      - i found a nice shape on the 5th fret and want its name
      - identify what i just strummed on the acoustic
  metronome:
    description: run a click
    examples:
      - metronome at 90
      - give me a click for greensleeves
      - can you count 6 8 at 120
      - i need a steady tick
      - beat at 70 for the pentatonic
      - keep time for me in waltz feel
  learn_song:
    description: teach a song
    examples:
      - teach me greensleeves
      - i want to play scarborough fair
      - got tabs for amazing grace
      - how does the wild rover go on guitar
      - can we work on the danny boy intro
      - lesson for house of the rising sun
  transpose:
    description: change key
    examples:
      - transpose greensleeves to d
      - danny boy is too high for my voice
      - where does the capo go for b flat
      - can amazing grace be in g
      - take the wild rover down 2 semitones
      - i need scarborough fair in a minor
  slow_down:
    description: change track speed
    examples:
      - slow greensleeves to 70 percent
      - the solo is too quick for me
      - can danny boy run at half speed
      - ease the intro back to 60
      - i can't keep up with the wild rover
      - less tempo on bar 12
  loop:
    description: repeat a section
    examples:
      - loop bars 8 to 12
      - keep repeating the danny boy chorus
      - can the intro go round and round
      - i want the solo over and over
      - cycle the f to g change
      - play that greensleeves bit 10 times
  scale:
    description: show a scale
    examples:
      - show the a minor pentatonic
      - what notes are in d dorian
      - blues scale at the 5th fret
      - is f sharp in g major
      - i want all the boxes for e minor
      - map mixolydian on the neck
  backing_track:
    description: play accompaniment
    examples:
      - backing track in a minor
      - i want to jam over a blues at 90
      - can you be my band in d
      - drums and bass for the wild rover
      - something funky to solo over
      - got a slow groove in g
  strumming:
    description: rhythm patterns
    examples:
      - strumming pattern for the wild rover
      - is it down down up in amazing grace
      - what does my right hand do in 6 8
      - i can't get the rhythm of the chorus
      - show a reggae strum
      - ups and downs for danny boy
  how_did_i_do:
    description: assess playing
    examples:
      - how was my greensleeves
      - did i rush the chorus
      - score that pentatonic run
      - was the f clean
      - i'd like feedback on the solo
      - grade my timing at 120
  record_take:
    description: record playing
    examples:
      - record my danny boy
      - i've got a riff i want captured
      - can you tape the next 2 minutes
      - start a take on the strat
      - save audio of this blues
      - roll while i try the intro
  restring:
    description: change strings
    examples:
      - how do i restring the acoustic
      - my high e snapped
      - which way do i wind the b string
      - can i put 10s on the strat myself
      - the strings are rusty and need replacing
      - steps for tying nylon strings
  sore_fingers:
    description: discomfort from playing
    examples:
      - my fingertips hurt after 20 minutes
      - why does f major cramp my hand
      - is wrist ache normal on the acoustic
      - help with blisters from bends
      - my thumb is sore from b minor
      - how long until calluses stop the pain
  practice_log:
    description: practice history
    examples:
      - how long did i practise on monday
      - hours on greensleeves this month
      - have i played every day since march
      - show my time spent on scales
      - i suspect i've neglected the strat
      - what did i work on last week
out_of_scope:
  - sell my strat
  - find a drummer for my band
  - teach me the trumpet
  - my oven won't heat
  - apply for a visa
