intents:
  log_feed:
    description: record a feed
    examples:
      - log 120ml for nora
      - theo just had the left side for 15 minutes
      - she finished a bottle at 3am
      - can you note 4 ounces for isla
      - grandma fed theo at noon
      - nursed nora on both sides
  last_feed:
    description: when the baby last ate
    examples:
      - when did nora last eat
      - how long since theo's bottle
      - did grandma feed isla at noon
      - which side did i use at 3am
      - show the most recent feed
      - i can't remember if theo had his 120ml
  log_nappy:
    description: record a change
    examples:
      - wet nappy for isla
      - theo pooped at noon
      - just changed nora
      - can you put down a dirty one at 3am
      - grandma did 2 diapers
      - record a blowout for theo
  start_nap:
    description: mark falling asleep
    examples:
      - nora is asleep
      - start theo's nap
      - isla went down at noon
      - can you begin timing her sleep
      - he dozed off 15 minutes ago
      - grandma got nora off in the pram
  end_nap:
    description: mark waking
    examples:
      - theo woke up
      - end isla's nap
      - nora has been awake since 3am
      - can you stop the sleep clock at noon
      - eyes open after just 15 minutes
      - grandma says he's up
  sleep_summary:
    description: sleep totals
    examples:
      - how much did nora sleep on monday
      - theo's nap totals this week
      - did isla get 12 hours
      - longest stretch since june
      - show me monday night's wakings
      - i want an overview of theo's nights
  add_measurement:
    description: record weight or length
    examples:
      - nora weighs 6 kilos now
      - add 62cm for theo
      - the nurse got 14 pounds on monday
      - can you save isla's head as 40cm
      - new weight for theo 7.1
      - she measured 58cm in june
  percentile:
    description: growth against peers
    examples:
      - what percentile is theo
      - is 6 kilos normal at 4 months
      - plot nora on the growth curve
      - i worry isla is small for her age
      - how does 62cm rank
      - is he bigger than most at 6 months
  log_medicine:
    description: record medicine given
    examples:
      - gave nora 2.5ml of paracetamol
      - theo had his vitamin d at noon
      - log ibuprofen at 3am
      - can you note isla's antibiotic
      - grandma did the teething gel
      - mark monday's drops as given
  milestone:
    description: save a first
    examples:
      - isla rolled over today
      - save theo's first tooth
      - nora said mama on monday
      - can you remember that he crawled at 6 months
      - first giggle was for grandma
      - add a milestone for sitting up in june
  can_baby_eat:
    description: food suitability
    examples:
      - can theo have egg
      - is honey safe at 6 months
      - when may nora try peanut
      - grandma wants to give isla strawberries is that ok
      - check whether yoghurt suits 4 months
      - are grapes a choking risk
  vaccines:
    description: immunisation schedule
    examples:
      - when are nora's next jabs
      - which vaccines at 4 months
      - is theo due any shots in june
      - show isla's immunisation schedule
      - i think we missed monday's booster
      - what injections are left before 12 months
  soothe:
    description: play calming sounds
    examples:
      - play white noise for theo
      - nora needs a lullaby
      - rain sounds for 15 minutes
      - can you do the shushing until noon
      - put on the heartbeat isla likes
      - something calming through the speaker please
  invite_carer:
    description: give someone access
    examples:
      - invite grandma to the app
      - our nanny jo needs access
      - can sam see nora's log too
      - add jo as a carer for theo
      - let sam make entries from monday
      - how does grandma get a login
  fix_entry:
    description: correct an entry
    examples:
      - that bottle was 90ml not 120ml
      - change the noon nap to 1pm
      - i put nora but meant theo
      - can i correct monday's weight
      - sam typed the 3am time wrong
      - edit isla's last nappy to dry
  next_nap:
    description: predict the next sleep
    examples:
      - when should theo go down next
      - nora's wake window
      - will isla be tired by noon
      - predict bedtime for monday
      - jo is asking when he'll need to sleep
      - how long can she stay up at 4 months
out_of_scope:
  - find a nursery for nora
  - suggest names for a girl
  - which pram folds smallest
  - renew my fishing permit
  - how tall is the shard
  - my laptop is slow
