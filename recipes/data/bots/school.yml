intents:
  report_absence:
    description: say that a child is off today
    examples:
      - mia is sick today
      - absent
      - Oliver will not be in this morning owing to a fever.
      - he was up all night being sick and has only just dropped off so im keeping him home, hes in mrs patels class
      - my daughter has chickenpox
      - keeping both boys off
      - wont be in, tummy bug
      - mark zara as ill
      - still poorly so another day at home
      - report absense
      - who do i tell that hes unwell and staying home
      - no school for leo today migraine
  request_leave:
    description: ask permission for future time off
    examples:
      - can we take her out for a wedding
      - term time holiday
      - I request leave for Sami from 3 to 7 June.
      - his grandmother in pakistan is turning ninety and wed like to go, it would mean missing the last week before easter
      - permission to miss friday next month
      - leave request form
      - may he have a day off for a chess tournament
      - authorise two days for eid
      - flights are cheaper the week before, allowed?
      - exeptional leave
      - time off for an audition in march
      - approve a family trip
  late_pickup:
    description: warn of collecting a child late
    examples:
      - ill be late for pickup
      - stuck in traffic wont make 3.15
      - I shall be twenty minutes late collecting Ava.
      - my meeting overran and the next train isnt till half past so can someone keep hold of him in the office until i get there
      - running behind for home time
      - tell ben im on my way
      - cant get there till four
      - can she wait inside im delayed
      - car wont start, late to collect
      - late pikup sorry
      - be at the gate 10 min after the bell
      - held up at work please mind the twins
  change_collector:
    description: say that someone else will collect
    examples:
      - grandma is collecting today
      - different pickup person
      - Please release Noah to his uncle, Mr Diaz.
      - shes going home with her friend isla and islas mum for tea this afternoon so dont expect to see me at the gate
      - add our nanny to the pickup list
      - dad will get him instead
      - can my neighbour fetch her
      - new childminder collects on tuesdays
      - his big sister is picking up
      - someone else colecting
      - authorise jo kim to take them home
      - it wont be me today its my partner
  term_dates:
    description: ask about term and holiday dates
    examples:
      - when is half term
      - term dates
      - On what day does school resume in January?
      - trying to book time off work and need to know when they break up for summer and if there are any training days
      - last day before christmas
      - is monday an inset day
      - how long is easter break
      - next years calendar
      - when do they go back
      - holliday dates
      - first day of autumn term
      - is there school on the 2nd
  lunch_menu:
    description: ask what is for lunch
    examples:
      - whats for lunch today
      - menu
      - What is the vegetarian option on Thursday?
      - shes really fussy so i like to check what the canteen is serving and send sandwiches on the days she wont eat it
      - is it pizza friday
      - this weeks dinners
      - whats the pudding
      - do they serve halal on mondays
      - show the cafeteria choices
      - lunch menue
      - is there fish tomorrow
      - what did they have to eat today
  top_up_meals:
    description: pay for school meals
    examples:
      - add 20 to his lunch account
      - dinner money
      - I would like to pay for this term's meals.
      - she came home saying the till told her she had nothing left so i need to put some on before tomorrow
      - top up canteen card
      - how do i pay for lunches
      - load 15 for each child
      - clear our meal debt
      - cafeteria balance is low add funds
      - topup dinners
      - pay for next weeks hot meals
      - put credit on ellas thumb thing
  meet_teacher:
    description: arrange to talk with a teacher
    examples:
      - can i see mr boyd
      - parents evening slot
      - I would like a meeting with my son's form tutor.
      - im a bit worried about her reading and would appreciate ten minutes with the class teacher some time after school this week
      - book a conference
      - ask the maths teacher to call me
      - appointment with the head
      - when is ms lee free for a chat
      - need to discuss his progress in person
      - meet teachr
      - schedule a talk about her report
      - sit down with the sen coordinator
  report_bullying:
    description: report that a child is being bullied
    examples:
      - my son is being bullied
      - Some girls are repeatedly excluding and taunting my daughter.
      - bullying
      - he came home with a torn shirt again and finally told me two older boys wait for him by the bike sheds every day
      - kids are calling her names
      - nasty messages in the class group chat about him
      - someone keeps hitting my child
      - shes scared to come in because of a classmate
      - what will you do about the boy picking on max
      - being bulied at break
      - they take his lunch and laugh
      - report harassment by a pupil
  uniform:
    description: ask about uniform
    examples:
      - what colour shoes
      - uniform list
      - Where can I buy the school blazer?
      - he starts in september and i dont know if the jumpers must have the logo or whether plain supermarket ones will do
      - are trainers allowed
      - pe kit requirements
      - can girls wear trousers
      - second hand ties
      - dress code for summer
      - unifrom supplier
      - are earrings ok
      - does the coat have to be navy
  join_club:
    description: sign up for an after-school club
    examples:
      - sign her up for football
      - after school clubs
      - Is there space in the chess club?
      - hes mad about robots at the moment and i heard theres something on wednesdays after lessons, can you put his name down
      - enrol in choir
      - add kai to drama
      - can she join gymnastics
      - breakfast club place
      - book art club for spring
      - netbal signup
      - my twins want to do coding club
      - any spots left in orchestra
  admissions:
    description: apply for a school place
    examples:
      - apply for a place
      - admissions
      - We would like to enrol our daughter in Year 3.
      - were moving into the area over the summer and have two children aged six and nine who will need a school
      - do you have spaces in reception
      - how do i register my son to start
      - transfer from another school
      - are we in catchment
      - application deadline for kindergarten
      - admisions form
      - waiting list for year 7
      - id like my child to attend your school
out_of_scope:
  - help with this fractions homework
  - i want to be a teaching assistant
  - hire the hall for a party
  - is homeschooling better
  - order class photos
  - the bus driver was rude
  - cure for hiccups
  - when was the printing press invented
  - my shed roof leaks
  - pick a wine for fish
  - bitcoin crashed
  - righto
