intents:
  log_sighting:
    description: record a bird seen
    examples:
      - log two goldfinches at mill pond
      - just saw a heron on otter marsh
      - put down a kingfisher for sunday
      - we had 14 waxwings in the car park
      - add a barn owl to today's sightings
      - tick off curlew please
  what_is_this:
    description: identify a bird from its looks
    examples:
      - what is this brown thing with a curved bill
      - identify a tiny blue bird at mill pond
      - was that a heron or an egret
      - red face yellow wings any idea
      - i can't name the pale one over otter marsh
      - could the crested bird be a waxwing
  play_call:
    description: play a bird's voice
    examples:
      - play the curlew call
      - what does a barn owl sound like
      - let me hear a goldfinch
      - got a recording of a waxwing
      - i'd like to listen to a wren singing
      - kingfisher audio please
  hotspots:
    description: places to find a species
    examples:
      - where can i see a kingfisher
      - best spots for curlew near whitby
      - i want somewhere reliable for barn owls
      - which reserve has herons
      - wren hotspots within 5 miles
      - is otter marsh a good bet for waxwings
  migration:
    description: when birds arrive and leave
    examples:
      - when do waxwings arrive
      - do curlews stay all winter
      - goldfinch migration dates
      - will the swifts have left whitby by august
      - where do herons go in november
      - i wonder if wrens fly south
  diet:
    description: what a species eats
    examples:
      - what do wrens eat
      - will goldfinches take peanuts
      - barn owl diet
      - i need food that a waxwing would like
      - does a heron swallow frogs
      - tell me what curlews feed on
  set_rarity_alert:
    description: notify on new reports
    examples:
      - alert me to waxwings near whitby
      - ping me if a kingfisher turns up
      - i want to know the moment anyone reports a curlew
      - can you watch mill pond for rarities
      - notifications on for barn owl
      - shout when the swifts get to otter marsh
  delete_sighting:
    description: remove a record
    examples:
      - delete the heron from sunday
      - that wren was a mistake
      - scrap my mill pond entry
      - can you take curlew off my list
      - i never really saw those 14 swifts
      - undo the goldfinch
  life_list:
    description: totals of species seen
    examples:
      - how many species have i seen in whitby
      - show my life list
      - have i ever had a barn owl
      - my tally for august
      - what's my total at otter marsh
      - can't recall if kingfisher is already ticked
  how_big:
    description: size of a species
    examples:
      - how big is a heron
      - wingspan of a barn owl
      - what does a wren weigh
      - is a waxwing larger than a goldfinch
      - curlew length in cm
      - give me a kingfisher's measurements
  nesting:
    description: breeding habits
    examples:
      - where do kingfishers nest
      - how many eggs does a wren lay
      - do herons breed in march
      - tell me when barn owl chicks fledge
      - curlew incubation period
      - i'm curious how swifts raise their young
  conservation:
    description: how threatened a species is
    examples:
      - are curlews endangered
      - conservation status of the swift
      - is the goldfinch declining
      - i heard barn owls are dying out
      - how threatened are kingfishers
      - check whether herons are red listed
  share_checklist:
    description: send records to someone
    examples:
      - share sunday's checklist with priya
      - send tom my mill pond birds
      - priya wants my waxwing record
      - can the whitby club get a copy of this list
      - forward the august counts to tom
      - post my heron to the group
  hide_hours:
    description: when hides are open
    examples:
      - when does the otter marsh hide open
      - is mill pond locked on sunday
      - whitby reserve hours
      - can i get into the hide at 6am
      - i need closing time for the heron screen
      - how late can tom and i stay at otter marsh
  injured_bird:
    description: help for a hurt bird
    examples:
      - a goldfinch hit my window
      - found an injured heron at mill pond
      - who rescues barn owls in whitby
      - the cat got a wren and it's still breathing
      - should i pick up a grounded swift
      - help this curlew has a broken wing
  attach_photo:
    description: add a picture to a record
    examples:
      - attach this photo to the kingfisher
      - i have a picture for sunday's wren
      - can priya's shot go on the curlew record
      - upload 3 images from otter marsh
      - use my last snap for the heron entry
      - how do i put a pic on the waxwing
out_of_scope:
  - sell my binoculars to tom
  - teach my parrot to talk
  - what butterfly is orange and black
  - my boiler is leaking
  - draft a resignation letter
  - who painted the night watch
