intents:
  do_i_need_visa:
    description: whether a visa is required
    examples:
      - does a kenyan need a visa for 30 days
      - can amina visit without a permit
      - is my brazilian passport enough for a may trip
      - we are only in transit at the capital is paperwork required
      - check if students from india are exempt
      - mr chen wonders if business trips are visa free
  documents:
    description: papers to supply
    examples:
      - what papers go with a student visa
      - does mr chen have to show payslips
      - checklist for a kenyan applicant
      - what should amina bring on tuesday
      - i am unsure which forms a work permit takes
      - are two photos enough for case 6104
  book_appointment:
    description: arrange a consular visit
    examples:
      - book amina in for tuesday
      - any interview slots in may
      - mr chen needs to see a consul
      - get me a 9am for a work permit
      - can i come to the lagos office for fingerprints
      - schedule a student visa interview
  move_appointment:
    description: change a consular visit
    examples:
      - move my tuesday to may
      - amina cant do 9am is later possible
      - switch mr chen to the lagos office
      - can the case 6104 interview be sooner
      - my work permit slot clashes so give me another
      - rebook the student interview 30 days on
  cancel_appointment:
    description: cancel a consular visit
    examples:
      - cancel 9am on tuesday
      - mr chen will not attend
      - give my lagos slot to someone else
      - can you delete the interview for amina
      - no need for the may meeting now
      - drop the appointment on case 6104
  application_status:
    description: progress of a case
    examples:
      - any news on case 6104
      - has amina been approved
      - check my work permit
      - i applied in lagos in may and heard nothing
      - what stage is mr chen at
      - is my student visa decided
  processing_time:
    description: usual wait
    examples:
      - how long do work permits take
      - is 30 days typical for students
      - average wait for kenyan applicants
      - mr chen asks how slow lagos usually is
      - tell me the turnaround in may
      - how many weeks should amina allow
  expedite:
    description: ask for faster handling
    examples:
      - rush case 6104
      - amina flies tuesday please speed it up
      - can mr chen pay for priority
      - i need my work permit fast tracked
      - is there a way to jump the lagos queue
      - treat my student file as urgent
  why_refused:
    description: reason for a refusal
    examples:
      - why was amina refused
      - what was wrong with case 6104
      - did my student visa fail over funds
      - explain the denial mr chen got
      - i dont understand the grounds in the may letter
      - how come lagos said no
  appeal:
    description: contest a refusal
    examples:
      - appeal case 6104
      - mr chen wants the decision looked at again
      - can i challenge the lagos refusal
      - i contest the work permit ruling
      - how does amina get this overturned
      - lodge an objection to tuesdays denial
  extend_stay:
    description: stay longer
    examples:
      - extend my visa by 30 days
      - amina wants to remain until may
      - can mr chen stay past tuesday
      - my student permit ends before my course does
      - add time to my work permit
      - how can a brazilian visitor prolong a trip
  fees:
    description: consular charges
    examples:
      - fee for a student visa
      - how much will mr chen pay
      - is it free for kenyan children
      - price of a 30 day permit
      - amina needs to know what money to bring
      - list the charges in lagos
  passport_stolen:
    description: replace a missing passport
    examples:
      - my passport was stolen in lagos
      - amina has no travel document and flies tuesday
      - can you issue emergency papers to mr chen
      - left my passport in a taxi at 9am
      - thieves took our passports in india
      - how do i get home in may with my passport gone
  legalise:
    description: certify a document
    examples:
      - legalise my degree for india
      - mr chen needs an apostille
      - can the consul stamp a brazilian marriage record
      - certify the birth certificate of amina
      - who authenticates contracts in lagos
      - i need a signature witnessed by tuesday
  citizen_detained:
    description: help for someone arrested
    examples:
      - my brother was arrested in lagos
      - police are holding mr chen
      - can a consul visit amina in jail
      - he has been locked up in india since may
      - send help to my son in custody
      - what do i do now kenyan officers have taken my wife
  vote_abroad:
    description: vote from overseas
    examples:
      - how do i vote from india
      - can amina cast a ballot at the embassy
      - sign me up for the may election
      - mr chen wants a postal ballot
      - is there a polling station in lagos on tuesday
      - i live overseas and want my say in the referendum
out_of_scope:
  - how do i become an ambassador
  - cheap hotels in lagos
  - what do you think of the president
  - unclog a shower drain
  - rhymes for orange
  - my guitar buzzes
