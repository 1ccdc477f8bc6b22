intents:
  eligibility:
    description: who may give
    examples:
      - can i give after a tattoo in may
      - is 17 old enough
      - does a trip to ghana rule out marta
      - i take statins and wonder if im allowed
      - may dev donate with a cold
      - weight minimum for platelets
  book_session:
    description: arrange a donation
    examples:
      - book me at town hall on monday
      - marta wants to give plasma
      - can dev come at 5pm
      - get me a platelets slot in may
      - i would like to donate at the riverside centre
      - two of us for saturday morning
  move_session:
    description: change a donation
    examples:
      - move monday to saturday
      - dev cant reach town hall by 5pm make it later
      - can marta go to riverside instead
      - shift my plasma appointment
      - my may slot needs another date
      - bring platelets forward a week
  cancel_session:
    description: cancel a donation
    examples:
      - cancel 5pm on monday
      - marta wont be coming to town hall
      - can you give away my saturday slot
      - delete the platelets booking
      - dev needs to drop out in may
      - im not attending riverside
  next_due:
    description: earliest next donation
    examples:
      - when can i give again after may
      - has it been long enough since monday
      - gap between plasma visits
      - marta is keen to know her next allowed date
      - how soon can dev repeat platelets
      - count the weeks until im due at riverside
  nearest_venue:
    description: find a place
    examples:
      - where can i donate near oakham
      - closest plasma centre to dev
      - is there a van by the college saturday
      - marta needs somewhere near her office
      - list venues around town hall
      - anywhere nearer than riverside
  blood_group:
    description: look up a type
    examples:
      - what group am i from the may test
      - is marta o negative
      - tell dev his type
      - i gave monday and want to know my group
      - did riverside record me as ab
      - look up the type for donor 7042
  why_deferred:
    description: reason for being turned away
    examples:
      - why was i sent home monday
      - what stopped marta giving
      - was it iron that failed dev
      - explain the hold on donor 7042
      - town hall refused me and i dont get it
      - how come im blocked until may
  prepare:
    description: what to do beforehand
    examples:
      - what should i eat before 5pm
      - does dev need to fast for plasma
      - how much water before platelets
      - marta is unsure how to get ready
      - give me tips for the night before saturday
      - should i skip coffee before riverside
  aftercare:
    description: what to do afterwards
    examples:
      - can i run after giving monday
      - when does marta take the plaster off
      - is a beer ok after plasma
      - advice for the evening after platelets
      - dev lifts boxes and wonders how long to rest
      - may i drive home from town hall
  feeling_unwell:
    description: report a reaction
    examples:
      - i fainted after leaving riverside
      - marta has a huge bruise since monday
      - can a nurse ring dev he is dizzy
      - my arm is numb after platelets
      - report swelling for donor 7042
      - still bleeding since 5pm
  how_long:
    description: duration of a visit
    examples:
      - how long does plasma take
      - will i be out of town hall in an hour
      - minutes in the chair for platelets
      - marta has only her lunch break is that enough
      - tell dev how much time to allow
      - is a 5pm visit over by six
  where_did_it_go:
    description: use of a donation
    examples:
      - where did my may donation go
      - was the blood from marta used
      - which hospital got my platelets
      - dev would love to know who he helped
      - trace the unit from monday
      - did my riverside plasma reach a patient
  milestones:
    description: count of donations
    examples:
      - how many times has marta given
      - am i at 25 yet
      - total for donor 7042
      - dev thinks he is due a badge
      - count my plasma visits since may
      - how far am i from the gold pin
  stock_levels:
    description: what is needed
    examples:
      - are you short of o negative
      - which groups are low this may
      - is plasma in demand
      - marta heard ab stocks are critical
      - show supplies at riverside
      - how many days of platelets are left
  host_drive:
    description: organise a session
    examples:
      - our college wants to host a session
      - can the van come to my office in may
      - marta has 25 colleagues and a hall to offer
      - set up a drive in oakham
      - dev would like to organise one at his temple
      - bring a team to our factory on saturday
out_of_scope:
  - interpret my cholesterol test
  - how does dev become a nurse
  - can my cat get a transfusion
  - tune a ukulele
  - what is a leap year
  - my oven smokes
