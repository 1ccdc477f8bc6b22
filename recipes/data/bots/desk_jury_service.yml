intents:
  confirm_attendance:
    description: answer a summons
    examples:
      - juror 5813 will attend
      - i got the letter for 3 march and im coming
      - can you mark helen ward as attending
      - yes to serving at crown square
      - confirm my son for monday
      - i accept the two week summons
  eligibility:
    description: who may serve
    examples:
      - can a 76 year old serve
      - does a conviction in 2015 rule me out
      - is helen ward allowed as a police officer
      - my son isnt a citizen and got summoned
      - tell me if nurses qualify
      - age limits for crown square juries
  postpone:
    description: serve later
    examples:
      - postpone 3 march to july
      - my son has exams monday and could come later
      - can juror 5813 do autumn instead
      - defer helen ward three months
      - i have a holiday in those two weeks so pick others
      - put off my crown square date
  excusal:
    description: be released altogether
    examples:
      - excuse juror 5813 entirely
      - i care for a 76 year old and can never attend
      - can helen ward be let off for good
      - release me i already served in 2015
      - my son is too ill to ever sit
      - exempt me from crown square
  request_status:
    description: news of a request
    examples:
      - was my july deferral granted
      - any answer for juror 5813
      - has helen ward been excused yet
      - check the request i sent monday
      - still waiting to hear about moving 3 march
      - what came of the form my son posted
  why_denied:
    description: reason a request failed
    examples:
      - why was july refused
      - what was lacking in the note from helen ward
      - did 5813 get a no for being late
      - explain rejecting the exam excuse
      - how come nurses arent let off when i asked
      - i want the grounds for mondays denial
  am_i_needed:
    description: whether to come in
    examples:
      - am i needed monday
      - does group 12 report tomorrow
      - check if 5813 must come in
      - helen ward isnt sure she is called for 3 march
      - is courtroom 4 sitting with us today
      - has my son been stood down
  where_to_go:
    description: find the right room
    examples:
      - where is courtroom 4
      - which entrance at crown square
      - direct group 12 to the assembly room
      - helen ward cant find the jury lounge
      - is monday in the annex
      - what floor does 5813 report to
  running_late:
    description: warn of lateness
    examples:
      - 5813 will be 20 minutes late
      - my bus to crown square broke down
      - can you tell courtroom 4 im delayed
      - helen ward is stuck in traffic
      - i wont make 9am but im on my way
      - let group 12 know my son is behind
  sick_today:
    description: report illness
    examples:
      - juror 5813 has flu today
      - i woke up vomiting and cant face courtroom 4
      - who do i tell that helen ward is ill
      - mark me sick for monday
      - my son has a fever and will miss 9am
      - too unwell for crown square this morning
  allowance:
    description: what can be claimed
    examples:
      - what is the daily rate for two weeks
      - is parking at crown square covered
      - how much for lost earnings as a nurse
      - helen ward wonders about childcare money
      - list what my son may claim
      - do i get anything for 20 miles of driving
  claim_expenses:
    description: submit costs
    examples:
      - claim 46 for trains
      - here are my receipts from monday
      - can you reimburse helen ward for parking
      - submit two weeks of lost pay
      - i drove 20 miles and want it back
      - put in lunch costs for 5813
  employer_letter:
    description: proof for work
    examples:
      - letter for my boss about 3 march
      - the hospital wants proof i served
      - can helen ward have an attendance slip
      - certify two weeks for 5813
      - my son needs something to show his manager
      - print evidence i was in courtroom 4
  how_long:
    description: length of service
    examples:
      - will it go beyond two weeks
      - how long is the courtroom 4 trial
      - is group 12 done by july
      - helen ward needs to know how many days
      - estimate when my son will be finished
      - what is the usual stint at crown square
  adjustments:
    description: disability support
    examples:
      - i need a hearing loop in courtroom 4
      - helen ward uses a wheelchair
      - can 5813 have large print
      - arrange a signer for monday
      - my son is diabetic and needs regular breaks
      - provide a supportive chair for two weeks
  report_contact:
    description: improper approach
    examples:
      - a man offered me money outside crown square
      - the defendants brother followed helen ward
      - who do i tell that someone messaged me about the verdict
      - report a threat to juror 5813
      - a witness cornered me monday to discuss the case
      - somebody is pressuring group 12
out_of_scope:
  - do you think he is guilty
  - find my son a solicitor
  - how much do judges earn
  - repot a cactus
  - best board games
  - my mouse lags
