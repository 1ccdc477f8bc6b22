intents:
  play_episode:
    description: play an episode
    examples:
      - play the latest night shift
      - put on episode 12 of deep time
      - i feel like hearing small claims
      - can i listen to the ruth okafor interview
      - start monday's kitchen table
      - let's have the volcano one
  subscribe:
    description: follow a show
    examples:
      - subscribe to deep time
      - i want every new night shift
      - follow ruth okafor's show
      - can you add small claims to my library
      - make kitchen table one of my regulars
      - sign me up for pitch side
  unsubscribe:
    description: stop following
    examples:
      - unsubscribe from pitch side
      - i'm done with small claims for good
      - drop deep time from my library
      - can you unfollow ruth okafor
      - no more night shift in my feed
      - kitchen table got boring get rid of it
  download:
    description: save offline
    examples:
      - download episode 12
      - i need deep time offline for monday
      - save 3 night shifts to my phone
      - can i have pitch side without signal
      - grab the volcano one for the plane
      - store ruth okafor's interview locally
  enqueue:
    description: add to the queue
    examples:
      - queue small claims
      - play deep time after this
      - i want episode 40 next in line
      - can pitch side go at the end
      - line up 3 kitchen tables
      - stick the volcano one in up next
  seek:
    description: jump within an episode
    examples:
      - jump ahead 30 seconds
      - go to minute 12
      - i missed what ruth just said
      - can you get past the night shift intro
      - back 2 minutes
      - take me to the volcano chapter
  speed:
    description: playback rate
    examples:
      - play deep time at 1.5x
      - ruth talks too slowly
      - double speed for pitch side
      - can you slow small claims a bit
      - normal rate on night shift
      - i'd like this 20 percent faster
  sleep_timer:
    description: stop playback later
    examples:
      - stop in 30 minutes
      - sleep timer for the end of episode 12
      - i'll be dozing soon so fade deep time out at 11
      - can it switch off after this chapter
      - give night shift 20 minutes then go quiet
      - shut off once ruth finishes
  whats_new:
    description: list new episodes
    examples:
      - anything new from deep time
      - what came out on monday
      - has night shift dropped yet
      - list fresh episodes since march
      - i wonder if ruth okafor posted
      - is episode 40 of pitch side out
  discover:
    description: recommend shows
    examples:
      - shows like small claims
      - recommend something about volcanoes
      - i loved deep time and need another
      - what do night shift fans enjoy
      - any good football podcasts
      - suggest a history series under 30 minutes
  who_is_speaking:
    description: hosts and guests
    examples:
      - who hosts kitchen table
      - is that ruth okafor talking
      - guest on episode 12
      - name the woman on monday's deep time
      - i recognise this voice on pitch side
      - who presents small claims now
  summary:
    description: summarise an episode
    examples:
      - summarise episode 40
      - what's monday's night shift about
      - give me the gist of the volcano one
      - can i get deep time in 3 sentences
      - i have no time for ruth's interview just the main points
      - recap last week's small claims
  transcript:
    description: show the text
    examples:
      - transcript of episode 12
      - can i read night shift instead
      - show ruth's exact words
      - i need monday's deep time in writing
      - is there a text version of pitch side
      - captions on for kitchen table
  make_clip:
    description: save an excerpt
    examples:
      - clip the last 30 seconds
      - i want to keep that bit of ruth
      - cut minute 12 to 14 of deep time
      - can you snip the volcano joke
      - make a soundbite from night shift
      - save just this quote from small claims
  mark_played:
    description: mark as heard
    examples:
      - mark episode 40 as played
      - i already heard monday's pitch side
      - tick off all of deep time
      - can night shift show as finished
      - count everything before march as listened
      - i caught the ruth one elsewhere
  free_space:
    description: delete downloads
    examples:
      - delete my deep time downloads
      - pitch side is hogging storage
      - clear files older than march
      - can you free up 2 gb
      - wipe episode 12 off the phone
      - remove the offline copies of night shift
out_of_scope:
  - which microphone should i record with
  - advertise my shop on deep time
  - tune in to a police scanner
  - how do i prune roses
  - my passport is wet
  - what's a prime number
