intents:
  book_appointment:
    description: arrange a new visit
    examples:
      - i need to see a doctor
      - appointment please
      - May I book a consultation with Dr Rao on Thursday?
      - anything free tomorrow morning
      - ive had this cough for three weeks and my wife says its time someone listened to my chest so when can i come in
      - fit my son in today
      - book a checkup
      - get me a slot with the nurse
      - can somebody look at my knee
      - need an apointment after 5
      - first available gp
      - id like a phone consult next week
  move_appointment:
    description: change the time of a visit
    examples:
      - can we make it friday instead
      - reschedule
      - I need to move my 10:30 to later in the day.
      - push my checkup back a week
      - work has just put a meeting right on top of my slot with dr lind, is there anything else that same week
      - bring my visit forward
      - different day please
      - swap tuesday for wednesday
      - cant do 9 but could do 11
      - rebook my physcial for march
      - any earlier time than the one i have
      - shift amirs jab to after school
  cancel_appointment:
    description: call off a visit
    examples:
      - cancel tomorrow
      - i wont be coming
      - Please cancel my appointment on 4 April; I do not need another.
      - feeling better so no need to see anyone
      - the rash cleared up by itself over the weekend so you can give my monday slot to someone who needs it
      - scrap the 2pm
      - take me off dr weiss list for today
      - call off the blood test
      - cancle my visit
      - mum doesnt want the consultation any more
      - delete my booking
      - how do i drop an appointment
  check_appointment:
    description: ask the details of a booked visit
    examples:
      - what time am i in
      - next appointment
      - Could you remind me which doctor I am seeing?
      - is it today or tomorrow
      - i wrote it on the back of an envelope and now cant find it, i think it was the 12th but not sure
      - do i have anything booked
      - confirm my slot is still 3.15
      - when is leos checkup
      - which room am i due in
      - did my booking go thru
      - is thursdays one by phone or in person
      - list my upcoming visits
  test_results:
    description: ask for results of tests
    examples:
      - are my bloods back
      - lab results
      - I am calling about the outcome of last week's biopsy.
      - what did the xray show
      - gave a urine sample on monday and was told two days but ive heard nothing and im getting a bit anxious
      - was the swab positive
      - tell me my cholesterol number
      - any news on the scan
      - reslts please
      - did everything come back normal
      - has the lab sent anything
      - id like to know my thyroid levels
  referral:
    description: ask to be sent to a specialist
    examples:
      - refer me to a dermatologist
      - need referral
      - Would the doctor write to a cardiologist on my behalf?
      - physio says i need a gp letter before theyll see me
      - weve tried three different tablets for these migraines and i think its time i was sent to a neurologist
      - can you send me to ent
      - i want to see a specialist
      - referal for allergy testing
      - put me forward to the hip surgeon
      - pass my case to the hospital eye unit
      - how do i get onto a consultants list
      - my daughter should be seen by a paediatric dietitian
  sick_note:
    description: get a medical certificate for absence
    examples:
      - i need a note for work
      - sick note
      - Please provide a certificate covering 2 to 9 February.
      - boss wants proof i was ill
      - been off with my back for eight days now and hr say they wont pay me without something signed by a doctor
      - extend my fit note two weeks
      - letter excusing jo from school
      - can the doc sign me off
      - medical cert for missed exam
      - sicknote ran out
      - something saying i cant lift for a month
      - docters excuse please
  register_patient:
    description: join the practice
    examples:
      - are you taking new patients
      - new patient
      - I have recently moved here and would like to register.
      - sign up my newborn
      - our old surgery is closing down and a friend recommended you so what do we need to do to join, theres four of us
      - add me to your books
      - i dont have a gp yet
      - can i switch to this practice
      - regsiter my husband
      - never been before and want to enrol
      - joining form
      - make you my regular doctors
  records_copy:
    description: get a copy of medical records
    examples:
      - i want a copy of my notes
      - medical records
      - Please send my full history to my solicitor.
      - print my vaccination history
      - im moving abroad in the summer and would like to take everything you hold on me going back to childhood
      - can i see my file
      - export my chart
      - release my recrods
      - need all consultation notes from 2019
      - how do i get whats written about me
      - email me my patient summary
      - access request for my late fathers file
  insurance_accepted:
    description: ask whether an insurer is accepted
    examples:
      - do you take bluefield
      - in network?
      - Is my Meridian Gold policy accepted at your clinic?
      - which insurers do you work with
      - my employer changed our health plan in january and i want to be sure i can still come to you
      - can you bill my travel cover direct
      - is dr chen on my plan
      - accepted insurance list
      - will state coverage work here
      - do u accept carewell
      - i have a student health policy is that ok
      - are you a provider for unity mutual
  running_late:
    description: warn of late arrival
    examples:
      - running ten minutes behind
      - stuck in traffic
      - Apologies, I shall be slightly late for my 9:20.
      - bus hasnt come but im on my way
      - im circling the car park and theres not a single space, please tell the nurse ill be up as soon as i can
      - hold my slot im nearly there
      - be there by quarter past
      - gonna be late
      - overslept, leaving now
      - tell dr ali im delayed
      - will you still see me if im 15 over
      - runing a bit late sorry
  opening_hours:
    description: ask when the clinic is open
    examples:
      - are you open saturday
      - opening times
      - Until what time is reception staffed?
      - do you shut for lunch
      - i only need to drop off a form and wondered how early the doors are unlocked on a weekday
      - closed on easter monday?
      - any late evenings
      - when do you close today
      - is the surgery open rn
      - hours over new year
      - what tme do you open
      - anyone there on sundays
out_of_scope:
  - do you do dental fillings
  - is turmeric good for joints
  - i left my scarf in the waiting room
  - im a rep selling ultrasound machines
  - how do i become a nurse
  - can i donate a wheelchair
  - best knot for a hammock
  - my printer eats paper
  - when did the ottoman empire end
  - selling a drum kit
  - how deep to plant tulips
  - lol ok then
