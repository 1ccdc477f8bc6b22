intents:
  start_session:
    description: play a guided meditation
    examples:
      - start a 10 minute body scan
      - i'd like to sit with maya
      - guide me through loving kindness
      - can we do morning calm
      - play something for focus by jonah
      - let's meditate before my exam
  breathe:
    description: breathing exercise
    examples:
      - box breathing for 3 minutes
      - pace my breath at 4 7 8
      - can jonah count my inhales
      - i want to slow my exhale before the exam
      - lead 10 deep breaths
      - do the in and out bubble with ocean sounds
  sleep_story:
    description: play a bedtime story
    examples:
      - read me the night train
      - a bedtime tale from maya
      - i want a story about the ocean to drift off to
      - got a 30 minute sleep story
      - can jonah tell me one until i nod off
      - the forest cabin tale please
  soundscape:
    description: play ambient sound
    examples:
      - play rain for 30 minutes
      - just ocean and no talking
      - can i have forest noise while i work
      - i'd like a crackling fire in the background
      - put on singing bowls
      - ambient wind until 7
  silent_timer:
    description: unguided sitting
    examples:
      - 20 minutes of silence with a bell
      - time my sit without maya
      - i'll practise alone for 10
      - can you just gong at the start and end
      - unguided half hour
      - chime every 5 minutes and say nothing
  panic:
    description: immediate calming help
    examples:
      - i'm panicking before my exam
      - my chest is tight and i'm spiralling
      - help me calm down right now
      - can you ground me i'm shaking on the train
      - anxiety attack at work
      - everything is too much this second
  log_mood:
    description: record a feeling
    examples:
      - log that i feel calm
      - today was a 4 out of 10
      - i'm lighter after the body scan
      - can you note anxious for monday
      - mood is grumpy this morning
      - put me down as content
  mood_trend:
    description: feelings over time
    examples:
      - how was my mood in april
      - am i calmer on mondays
      - chart my anxiety since the exam
      - does the body scan lift my scores
      - i think i've been lower this week than last
      - show 30 days of feelings
  streak:
    description: practice statistics
    examples:
      - what's my streak
      - how many minutes did i sit in april
      - did i miss monday
      - total sessions with maya
      - i hope i've reached 30 days running
      - longest run of morning calm
  practice_reminder:
    description: schedule a nudge
    examples:
      - nudge me to sit at 7
      - i keep forgetting morning calm
      - can you prompt a body scan on mondays
      - daily practice reminder for 9pm
      - ping me to breathe at work
      - move my nudge to noon
  change_voice:
    description: choose the narrator
    examples:
      - switch the voice to maya
      - jonah's accent distracts me
      - can a woman narrate the body scan
      - i prefer a deeper speaker
      - use jonah as my default guide
      - who else could voice morning calm
  join_course:
    description: enrol in a programme
    examples:
      - enrol me in the 21 day basics
      - i want to take maya's stress course
      - can i join the april programme
      - sign up for 7 days of focus
      - begin the multi week grief series
      - count me in for jonah's challenge
  what_is:
    description: explain a practice
    examples:
      - what is a body scan
      - explain loving kindness
      - is zazen the same as mindfulness
      - where does box breathing come from
      - i don't get what noting means
      - tell me the idea behind yoga nidra
  posture:
    description: how to sit
    examples:
      - how should i sit for zazen
      - my knees hurt after 10 minutes
      - can i lie down for the body scan
      - where do my hands go
      - cushion or chair for morning calm
      - my foot goes numb cross legged
  favourite:
    description: save a session
    examples:
      - favourite the night train
      - i loved that one by maya keep it
      - can you heart morning calm
      - save ocean for later
      - bookmark monday's body scan
      - star jonah's focus session
  wandering_mind:
    description: advice on distraction
    examples:
      - my mind keeps wandering in the body scan
      - why can't i stop thinking about work when i sit
      - is it normal to get bored after 5 minutes
      - tips for staying with maya's voice
      - i plan my exam instead of following the breath
      - how do i handle stray thoughts in zazen
out_of_scope:
  - prescribe me sleeping pills
  - book a retreat in bali
  - become a certified teacher
  - my tyre is flat
  - how do bees make wax
  - convert this file to mp4
