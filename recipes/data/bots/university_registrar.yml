intents:
  add_course:
    description: enrol in a course
    examples:
      - sign me up for chem 201
      - add class
      - I would like to enrol in Medieval History this spring.
      - put me in the tuesday stats section
      - my advisor says i need one more elective to stay full time so could you get me into intro to film
      - can i still join linear algebra
      - register for bio lab
      - i want to take french as well
      - enrole me in cs50b
      - grab me a seat in ethics
      - im three credits short, ill do pottery
      - stick econ 110 on my schedule
  drop_course:
    description: leave one course
    examples:
      - drop physics
      - take me out of math 340
      - I wish to withdraw from Organic Chemistry only.
      - i cant keep up with latin and want out
      - between work and my other four classes something has to give and its going to be the 8am sociology seminar
      - remove art 12 from my schedule
      - can i quit just one module
      - unenroll psych
      - signed up for the wrong class get rid of it
      - dont want to do accounting anymore
      - drpo the lab pls
      - give my seat in poetry to someone else
  waitlist_status:
    description: check place on a course waiting list
    examples:
      - where am i on the waitlist
      - waitlist position
      - Has a seat opened for me in Anatomy yet?
      - how many people ahead of me for cs 220
      - i was number nine for the writing workshop last week and wondered if its moved at all since then
      - did i get off the list
      - any chance ill get into that full class
      - still queued for genetics?
      - check my wait list spot
      - am i next for ceramics
      - been waiting on a place in law 101 for ages any news
      - waitlst update
  order_transcript:
    description: request an official academic record
    examples:
      - i need an official transcript
      - transcript request
      - Please send my academic record to Leiden University.
      - two sealed copies of my marks
      - a company im applying to wants a certified list of every course i took and what i got, i graduated in 2014
      - how do i get my record mailed
      - order trasncript
      - grad school needs my grades direct from you
      - can i get a stamped pdf of all my results
      - send my marksheet to the bar association
      - rush a copy of my full record
      - alumni here wanting a grade report issued
  transcript_status:
    description: follow up a transcript already ordered
    examples:
      - has my transcript gone out
      - order 5582 status
      - I requested my records on 3 May and they have not arrived.
      - toronto says they never got my grades
      - paid for express last monday and the application closes tomorrow so i really need to know if it was posted
      - track the transcript
      - did you send it to the employer yet
      - still waiting on those sealed copies
      - when will the record i ordered turn up
      - is my transcipt still processing
      - whats holding up my marksheet
      - any tracking number for the copies
  enrollment_letter:
    description: get proof of being a student
    examples:
      - need proof im a student
      - enrolment certificate
      - Could you issue a letter confirming my full-time status?
      - landlord wants evidence i study here
      - the embassy asked for something on headed paper saying that im registered this year and when my course ends
      - student status letter pls
      - verify my attendance for my dads insurer
      - something to show the council im at uni
      - where do i download confirmation of study
      - proof of enrolmnet
      - write to my sponsor that im currently registered
      - document saying i attend
  change_major:
    description: switch degree subject
    examples:
      - switch me to economics
      - change major
      - I would like to transfer from Nursing to Public Health.
      - engineering isnt for me i want to do design
      - after two years of biology ive realised i only enjoy the coding parts so id like my degree to be computer science
      - how do i move to a different programme
      - make history my main subject
      - swap degrees
      - can a junior still redeclare
      - form for chaning concentration
      - i picked the wrong field
      - from ba english to ba linguistics please
  grade_appeal:
    description: challenge a mark
    examples:
      - i want my exam remarked
      - appeal grade
      - I believe my C in Statistics was calculated incorrectly.
      - that f is not fair
      - the professor never counted my second essay even though i handed it in on time and it dragged me down a whole letter
      - how do i contest a result
      - get a second marker on my thesis
      - points were added up wrong
      - dispute my 52 in tort
      - can someone review this mark i deserved better
      - regrade reqest
      - i dont accept my final score
  exam_schedule:
    description: ask when or where exams are
    examples:
      - when is the calculus final
      - exam timetable
      - In which room is the Pharmacology paper being held?
      - what day are resits
      - trying to book a train home for christmas and need to know the date of my last test
      - is my spanish oral morning or afternoon
      - show my finals
      - where do i sit geo 210
      - are the exam dates out
      - what time dose the midterm start
      - which hall for tomorrows paper
      - first day of finals week
  leave_of_absence:
    description: pause studies for a time
    examples:
      - i need a semester off
      - gap year
      - I would like to suspend my studies for medical reasons.
      - can i pause and come back in september
      - my mum is very ill and i have to go home for a few months but i dont want to lose my place
      - interrupt my degree
      - taking a break for military service
      - how to defer next term
      - put everything on hold till 2028
      - leave of absense form
      - having a baby so ill skip spring
      - step away from uni for a while
  apply_graduation:
    description: apply to graduate
    examples:
      - im ready to graduate
      - graduation application
      - Please add me to the June conferral list.
      - finished all my credits how do i get the degree
      - this is my last term and i heard you have to file something or they wont actually award it
      - put me down to graduate in winter
      - file intent to complete
      - want my masters conferred
      - where do i sign up to get my diploma
      - aply for grad
      - im done in may, start the paperwork
      - include me in the class of 27 degree list
  hold_reason:
    description: ask why the student account is blocked
    examples:
      - why is there a hold on my account
      - registration blocked
      - The portal says I am ineligible to register. What is the cause?
      - what does advising flag mean
      - every time i pick a class a red banner says restricted and nobody has told me what i did
      - who put this block on me
      - explain the bursar hold
      - how come im barred from enrolling
      - whats stopping my registration
      - acount has a stop on it why
      - is the freeze because of my vaccine form
      - reason for hold code r7
out_of_scope:
  - my dorm heater is broken
  - is professor okafor a hard grader
  - whats on the dining hall menu
  - join the rowing club
  - campus parking permit
  - proofread my essay
  - how do you descale an iron
  - my cat keeps sneezing
  - cheap tyres near leeds
  - who invented velcro
  - im painting the shed green
  - brb
