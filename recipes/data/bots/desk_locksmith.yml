intents:
  locked_out:
    description: cannot get in
    examples:
      - im locked out of 3 birch close
      - keys are inside and the front door slammed
      - can someone let gran into her flat
      - get us into the shop we have no key
      - stuck on the step at 11pm
      - mr wood cant get into his garage
  change_locks:
    description: replace locks
    examples:
      - change the locks at birch close
      - my lodger left with a key so i want new ones
      - can you swap the shop cylinder friday
      - replace the yale on the back door
      - gran needs fresh locks after moving
      - fit a different deadbolt for mr wood
  cut_keys:
    description: copy keys
    examples:
      - three copies of my yale
      - gran needs a spare
      - can you duplicate the shop key by friday
      - cut another for the garage
      - i want extra front door keys for mr wood
      - make two more from code 4418
  key_snapped:
    description: key broken in a lock
    examples:
      - key broke off in the back door
      - half my yale is stuck inside
      - can you extract a snapped key at the shop
      - gran twisted hers in two
      - pull the broken bit out of the garage lock
      - mr wood sheared his key at 11pm
  stiff_lock:
    description: lock works badly
    examples:
      - the front door lock is hard to turn
      - gran has to jiggle her yale
      - can you ease a sticking deadbolt
      - service the shop lock it grinds
      - back door only latches on the third try
      - garage cylinder keeps catching
  open_safe:
    description: get into a safe
    examples:
      - open the shop safe
      - gran forgot the combination to her strongbox
      - can you crack my own safe on friday
      - code 4418 no longer opens our safe
      - mr wood inherited a vault with no key
      - drill the cash box at birch close
  after_break_in:
    description: secure after burglary
    examples:
      - we were burgled at birch close
      - thieves kicked in the back door
      - can you board up the shop tonight
      - make the flat safe gran was robbed
      - someone forced the garage at 11pm
      - mr wood needs securing after a break in
  quote:
    description: price of work
    examples:
      - how much for a new deadbolt
      - is 11pm more than 90
      - price three yale keys
      - gran wants the cost before you come
      - what would the shop shutters run to
      - estimate a garage lock for mr wood
  eta:
    description: arrival of the locksmith
    examples:
      - how far off is your van from birch close
      - will he be here by 11pm
      - eta for job 207
      - gran has been waiting 40 minutes wheres your man
      - tell me when you reach the shop
      - has anyone set off to mr wood
  move_job:
    description: change a visit
    examples:
      - move job 207 to friday
      - gran is out in the morning come later
      - can the shop be done after closing instead
      - reschedule the deadbolt fitting
      - mr wood needs another day
      - push birch close back 40 minutes
  cancel_job:
    description: call off a visit
    examples:
      - cancel job 207
      - found my keys so dont come to birch close
      - can you turn the van round gran got in
      - forget friday at the shop
      - mr wood no longer needs you
      - call off the garage work
  which_lock:
    description: advice on locks
    examples:
      - which lock is best for a back door
      - is a yale enough for the shop
      - recommend something gran can turn easily
      - mr wood cant choose between keypad and deadbolt
      - what grade do insurers want on a garage
      - suggest a front door cylinder under 90
  proof_needed:
    description: identity required
    examples:
      - what id do i show at birch close
      - is a bill enough to prove i live here
      - gran has her documents inside is that a problem
      - must mr wood give landlord consent
      - tell me what proof you need for the shop
      - do you check ownership before opening a garage
  key_alike:
    description: one key for many locks
    examples:
      - one key for front and back door
      - can the garage match the house
      - master suite for three shop doors
      - gran is muddled by so many keys make them the same
      - key all of birch close alike
      - mr wood wants a single key for 12 flats
  coverage:
    description: areas served
    examples:
      - do you come out to birch close
      - is eastwick in your area
      - gran lives 40 miles off is that too far
      - which towns do you serve besides eastwick
      - check you cover the shop postcode
      - would you travel to the farm mr wood has
  guarantee:
    description: warranty on work
    examples:
      - is job 207 guaranteed
      - how long is the deadbolt warranted
      - if the yale you fitted fails is it free
      - gran wants the terms of your warranty
      - does cover on the shop lock last 12 months
      - tell mr wood what your promise includes
out_of_scope:
  - paint my front door
  - how do i become a locksmith
  - i forgot my email login
  - what do pandas eat
  - how to sketch hands
  - my soup is too salty
