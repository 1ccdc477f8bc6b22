intents:
  search_jobs:
    description: look for vacancies
    examples:
      - any marketing roles
      - Are you hiring engineers in Lisbon?
      - open positions
      - ive got six years in customer support and im looking for something part time that could lead into team management, what have you got
      - show me internships
      - jobs near leeds
      - vacancies in finance
      - anything entry level
      - need a night shift job
      - curent openings
      - do you have work for a welder
      - list senior design posts
  apply:
    description: apply for a job
    examples:
      - i want to apply for the analyst role
      - apply now
      - Please consider me for vacancy 2214.
      - just read the ad for the warehouse supervisor and it sounds exactly like me so how do i throw my hat in the ring
      - put me forward
      - submit my application
      - id like to go for that one
      - where do i sign up for the nurse post
      - enter me as a candidate
      - aply for driver job
      - can i apply to both
      - count me in for the graduate scheme
  application_status:
    description: ask about an application
    examples:
      - any news on my application
      - status
      - Have I been shortlisted?
      - i applied three weeks ago and had the automatic email but nothing since and i have another offer i need to answer
      - did you get my cv
      - am i still being considered
      - when will i hear back
      - has a decision been made
      - chasing ref a8812
      - aplication update
      - is no news bad news
      - did i make the next round
  withdraw:
    description: withdraw an application
    examples:
      - withdraw my application
      - I have accepted another position, so please remove me.
      - no longer interested
      - having thought about the commute ive decided this isnt right for me and dont want to waste anyone elses time
      - take me out of the running
      - pull my candidacy
      - im dropping out
      - how do i retract
      - applied by mistake delete it
      - withdrawl
      - staying at my current job after all
      - stop considering me
  update_cv:
    description: replace application documents
    examples:
      - i uploaded the wrong cv
      - new resume
      - May I replace my cover letter?
      - just noticed the version i sent has a typo in the first line and is missing my latest job so id like to swap it
      - add my portfolio link
      - attach a newer cv
      - can i change my documents
      - forgot to include my certificate
      - heres my updated resume
      - updte cv
      - overwrite the old file
      - my work history on file is out of date
  schedule_interview:
    description: choose an interview time
    examples:
      - book my interview
      - I am available on Tuesday or Wednesday afternoon.
      - got your invite to interview
      - you emailed saying the team would like to meet me and to choose a time, mornings are best as i work from one
      - what slots are there
      - set up the phone screen
      - ill take the 11am
      - can we arrange the panel for next week
      - pick a time for round two
      - schedual interview
      - when can i come in to meet them
      - put me down for thursday
  move_interview:
    description: change an interview time
    examples:
      - need to move my interview
      - Could we postpone tomorrow's call?
      - something came up cant do 2pm
      - im so sorry but my daughter is ill and i cant make this mornings interview, im still very keen if theres another day
      - reschedule
      - can it be an hour later
      - switch my slot to friday
      - double booked myself, different time?
      - bring the interview forward
      - rearange the panel
      - train cancelled can we rebook
      - change the date we agreed
  interview_prep:
    description: ask what an interview involves
    examples:
      - what should i prepare
      - interview format
      - Will there be a technical test?
      - i havent interviewed in twelve years and im nervous so any idea who ill be meeting and what sort of things they ask
      - how many rounds
      - dress code for the day
      - do i need a presentation
      - how long does it last
      - should i bring anything
      - wat to expect
      - is it competency based
      - tips for the assessment centre
  salary:
    description: ask about pay
    examples:
      - whats the salary
      - pay range
      - What is the compensation for this role?
      - the ad just says competitive and i dont want to go through four rounds only to find its less than im on now
      - hourly rate?
      - is there a bonus on top
      - how much does it pay
      - is the figure negotiable
      - starting wage for grads
      - salery band
      - would it be above 50k
      - what do nights earn
  remote_policy:
    description: ask about working from home
    examples:
      - is it remote
      - hybrid?
      - How many days a week are in the office?
      - i live three hours from your site and could come in now and then but not daily, would that rule me out
      - can i work from home
      - is it fully on site
      - wfh policy
      - could i do it from spain
      - do i have to relocate
      - remote freindly
      - must i be at a desk there
      - is telework an option
  visa_sponsorship:
    description: ask about work permits
    examples:
      - do you sponsor visas
      - I would require a work permit. Is that possible?
      - sponsorship
      - im on a student visa that runs out in november and would need an employer to back me to stay in the country
      - can non citizens apply
      - will you transfer my h1b
      - i dont have right to work yet
      - do you help with immigration
      - open to overseas applicants needing papers
      - visa sponsership
      - skilled worker route supported?
      - do you cover permit fees
  feedback:
    description: ask why an application failed
    examples:
      - why was i rejected
      - Could I have feedback on my interview?
      - what did i do wrong
      - i got the no thanks email and thats fine but it would really help to know where i fell short for next time
      - reason for not progressing
      - any comments from the panel
      - how could i improve
      - tell me why i didnt get it
      - was it lack of experience
      - feedbak please
      - what did the winner have that i didnt
      - id like my assessment scores explained
out_of_scope:
  - i need my payslip
  - were an agency with great candidates
  - should i quit my job
  - complain about your product
  - reference for a former employee
  - what does your share price do
  - how to grow cress
  - movie with the talking pig
  - blocked ear
  - tallest waterfall
  - fix a zip
  - hiya its gran
