intents:
  prior_art:
    description: search earlier inventions
    examples:
      - has anyone patented a folding kayak
      - search earlier work on solar tiles
      - find anything like our valve
      - dr rao fears the hinge already exists
      - what has kestrel ltd published on drones
      - look for battery clips before 2019
  patentability:
    description: whether an idea qualifies
    examples:
      - can a recipe be patented
      - is my hinge inventive enough
      - would drone software qualify
      - dr rao showed the valve in 2019 and wonders if that bars it
      - tell me if a kayak shape is protectable
      - are solar tiles eligible subject matter
  file_application:
    description: submit an application
    examples:
      - file our valve application
      - kestrel ltd is ready to lodge
      - can i submit the folding kayak today
      - put in a provisional for dr rao
      - i want protection started on my hinge
      - here are the solar tile papers for filing
  status:
    description: progress of an application
    examples:
      - where is application 4471
      - has the kayak been examined
      - check on the kestrel ltd filing
      - no news on the valve since march
      - was the hinge granted
      - what stage is dr rao at
  amend_claims:
    description: change claims
    examples:
      - amend claim 3 of 4471
      - we want to narrow the valve to brass
      - can dr rao reword the hinge claims
      - strike claim 9
      - add a dependent claim on solar tiles
      - kestrel ltd has revised wording to enter
  withdraw:
    description: abandon an application
    examples:
      - withdraw application 4471
      - kestrel ltd is giving up on the drone
      - can i pull the kayak before publication
      - abandon the march filing
      - dr rao no longer wants to pursue it
      - stop prosecuting the valve
  why_rejected:
    description: reason for an objection
    examples:
      - why was claim 3 rejected
      - what did the examiner dislike in the hinge
      - was 4471 refused as obvious
      - explain the march objection
      - dr rao cant follow the grounds against him
      - how come the kayak failed
  deadline:
    description: when action is due
    examples:
      - when is the reply on 4471 due
      - how long has dr rao left to respond
      - is the valve cutoff in march
      - list upcoming dates for kestrel ltd
      - i forget the last day for the kayak priority
      - by when must claim 9 be answered
  more_time:
    description: ask for an extension
    examples:
      - give us two more months on 4471
      - dr rao cant answer by march
      - can the hinge deadline be extended
      - request extra time for kestrel ltd
      - we need longer to fix claim 3
      - postpone the valve response date
  renew:
    description: pay to keep a patent
    examples:
      - renew the 2019 hinge patent
      - keep the valve in force another year
      - can kestrel ltd pay its annuity now
      - settle maintenance on 4471
      - dr rao doesnt want the kayak to lapse
      - take the year five fee for solar tiles
  who_owns:
    description: find the proprietor
    examples:
      - who owns 4471
      - does kestrel ltd hold the drone patent
      - name the proprietor of the 2019 valve
      - i need to find whose hinge this is
      - is dr rao still the holder
      - which firm has the solar tile rights
  assign:
    description: transfer ownership
    examples:
      - assign 4471 to kestrel ltd
      - dr rao sold the valve rights record that
      - can i sign the kayak over to my daughter
      - transfer the hinge from march
      - we bought the drone patent and need it in our name
      - register a new owner for solar tiles
  oppose:
    description: challenge another's patent
    examples:
      - we oppose 4471
      - kestrel ltd should never have got that grant
      - can i challenge the 2019 drone patent
      - start revocation against dr rao
      - we want their claim 9 knocked out
      - how do i object to a rival hinge
  fees:
    description: official charges
    examples:
      - cost to file a kayak patent
      - how much per claim over 9
      - does dr rao get a small entity rate
      - list the charges for examining 4471
      - kestrel ltd needs a budget for filing
      - did prices rise in march
  abroad:
    description: protection elsewhere
    examples:
      - does 4471 cover japan
      - how do i protect the valve in canada
      - kestrel ltd wants rights across europe
      - international route for the hinge
      - can dr rao extend overseas
      - take the kayak worldwide
  drawing_rules:
    description: format of drawings
    examples:
      - can kayak drawings be in colour
      - margin size for figure 3
      - are photos of the valve acceptable
      - dr rao isnt sure how to number hinge parts
      - give me the line standards for drone diagrams
      - must figure 9 be on its own sheet
out_of_scope:
  - invent something for me
  - find investors for kestrel ltd
  - where can i paddle a kayak
  - how to boil rice
  - my ear is blocked
  - when do swallows migrate
