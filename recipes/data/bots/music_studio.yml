intents:
  add_track:
    description: add a track to the project
    examples:
      - new audio track
      - Please add a MIDI track with a piano.
      - give me another channel for vocals
      - i want to put a harmony over the chorus so ill need an empty lane under the lead vocal to put it on
      - add drums track
      - two more for guitars
      - can i get a bass instrument
      - create a synth layer
      - insert a stereo track
      - new trak
      - need somewhere to put the strings
      - make a bus
  delete_track:
    description: remove a track
    examples:
      - delete track 4
      - Please remove the second guitar track.
      - bin the tambourine
      - that pad was a bad idea from the start and im never going to use it so take it out of the project completely
      - get rid of the empty tracks
      - lose the scratch vocal for good
      - erase this channel
      - can you trash the old bass
      - dont need the click track delete it
      - delte the synth
      - scrap that whole lane
      - remove all unused channels
  mute:
    description: silence a track
    examples:
      - mute the drums
      - Please silence the backing vocals.
      - bass off for a sec
      - i want to hear how the verse feels without the piano but keep it there because ill probably want it back
      - mute 3
      - kill the sound on the hats for now
      - can i listen without guitar
      - shut the click up
      - turn off the strings temporarily
      - mtue vox
      - hush the pad
      - drop the kick out while i check
  solo:
    description: hear one track alone
    examples:
      - solo the bass
      - Let me hear only the lead vocal.
      - just drums
      - theres a weird buzz somewhere and i think its the acoustic so play that by itself with everything else off
      - isolate track 2
      - solo
      - can i listen to the piano on its own
      - nothing but the kick
      - only the horns please
      - sollo guitar
      - snare alone
      - single out the harmony
  set_level:
    description: change a track's loudness
    examples:
      - vocals up 2db
      - The guitar is too loud in the mix.
      - bring the bass down
      - i can hardly hear the words once the chorus kicks in so push the singer forward a bit against everything else
      - fader to -6 on keys
      - more kick
      - can the hats be quieter
      - raise track 5 a touch
      - snare is buried
      - lower the gian on the pad
      - back off the cymbals
      - master down 3
  set_tempo:
    description: change the tempo
    examples:
      - 120 bpm
      - Please slow the song to 84.
      - speed it up
      - it drags a bit and feels more like a ballad than something youd dance to so try it maybe ten beats quicker
      - tempo 140
      - too fast to sing over
      - can we go half time on the bpm
      - nudge the pace up
      - take it slower
      - set temp to 96
      - a hair faster
      - change project speed
  transpose:
    description: change the key
    examples:
      - up a semitone
      - Please transpose the song to E flat.
      - change key
      - i cant reach the high note in the bridge so could the whole thing come down a tone or so
      - drop the bass an octave
      - put it in g minor
      - shift pitch +3
      - can we try a higher key
      - too low for her voice
      - transpoze down 2
      - move the melody up a fifth
      - from c to d
  add_effect:
    description: put an effect on a track
    examples:
      - add reverb to the vocal
      - Please put a compressor on the drum bus.
      - some delay
      - the guitar sounds really dry and close and id like it to feel as if it was played in a huge empty church
      - distort the bass
      - chorus on the keys
      - can i get an echo
      - slap a limiter on the master
      - needs a de esser
      - add revreb
      - make it sound like a telephone
      - insert an eq
  quantize:
    description: fix timing to the grid
    examples:
      - quantize to 16ths
      - Please tighten the timing of the piano.
      - snap to grid
      - i played that part in by hand and im a bit ahead of the beat all the way through so line the notes up
      - drums are sloppy fix the timing
      - quantise 50%
      - can you put these hits on the beat
      - align notes to eighths
      - my playing is out of time
      - qauntize
      - lock the bass to the grid
      - straighten the rhythm
  record:
    description: start recording
    examples:
      - record
      - Please start recording on the vocal track.
      - lets do a take
      - mic is set up and im warmed up so give me four clicks and then capture from the top of the second verse
      - punch in at bar 17
      - roll it im ready to sing
      - arm and go
      - can i lay down the bass now
      - another take
      - recrod guitar
      - capture what i play
      - hit the red button
  loop:
    description: repeat a section
    examples:
      - loop the chorus
      - Please cycle bars 9 to 16.
      - repeat this bit
      - i want to work out a solo so keep playing those eight bars round and round until i tell you to stop
      - loop on
      - play the intro over and over
      - set cycle from 0:30 to 0:45
      - can the bridge keep going round
      - keep repeating the selection
      - lop 4 bars
      - verse on repeat
      - run that section continuously
  bounce:
    description: export audio
    examples:
      - bounce to wav
      - Please export an MP3 of the mix.
      - render stems
      - i think its finished so make me a file i can send to the band and listen to in the car
      - mixdown
      - export 24 bit 48k
      - can i get an instrumental file
      - print the final mix
      - save out as flac
      - bonce it
      - separate files for the mastering engineer
      - download the song
out_of_scope:
  - get me a record deal
  - which mic should i buy
  - write lyrics about rain
  - how do royalties work
  - book a gig
  - who produced thriller
  - descale a kettle
  - nearest postbox
  - my ankle is swollen
  - capital gains rules
  - paint a fence
  - erm
