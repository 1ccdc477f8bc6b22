intents:
  divorce:
    description: get help ending a marriage
    examples:
      - i want a divorce
      - My husband and I have decided to separate.
      - been served divorce papers
      - weve been living apart for two years now and both agree its over, we just need someone to make it legal and sort out the house
      - end my marriage
      - dissolve a civil partnership
      - wife left what are my rights
      - how do i file to split from my spouse
      - legal separation
      - divorse lawyer
      - can i get an annulment
      - dividing assets with my soon to be ex husband
  child_custody:
    description: get help with arrangements for children
    examples:
      - my ex wont let me see the kids
      - custody
      - I would like to apply for sole care of my daughter.
      - their dad is planning to move three hundred miles away and take them with him and i dont know if i can stop it
      - change our visitation order
      - can grandparents get contact
      - i want 50/50 with my son
      - she keeps breaking the parenting plan
      - who do the children live with
      - custardy battle
      - fathers rights to weekends
      - need a court order for access to my baby
  injury_claim:
    description: claim for a personal injury
    examples:
      - hurt in a car crash
      - I slipped in a supermarket and broke my hip.
      - whiplash claim
      - a scaffold board fell on me in march and ive been unable to work since and someone said i might be owed compensation
      - can i sue for a dog bite
      - knocked off my bike by a van
      - personal injury
      - burned by a faulty heater
      - damages for my broken wrist
      - accident wasnt my falt and im injured
      - tripped on a loose slab lost two teeth
      - my son was hurt at a trampoline park
  employment_dispute:
    description: get help with a problem at work
    examples:
      - i was fired unfairly
      - My employer has not paid me for two months.
      - workplace discrimination
      - told my manager i was pregnant and three weeks later my role was suddenly redundant while everyone else on the team stayed
      - take my boss to tribunal
      - check my severance offer
      - being bullied at work hr does nothing
      - can they cut my hours without asking
      - sacked for whistleblowing
      - wrongfull dismissal
      - unpaid overtime case
      - forced to resign
  make_will:
    description: have a will drawn up
    examples:
      - i need a will
      - write my will
      - My wife and I would like to prepare mirror wills.
      - just turned sixty and had a bit of a scare so i want it written down properly who gets the house when im gone
      - update my will for a new grandchild
      - name guardians in case we die
      - estate planning
      - leave everything to my niece
      - add a codicil
      - last will and testement
      - can you draft who inherits from me
      - change my executor
  probate:
    description: deal with the estate of someone who died
    examples:
      - mum died and im the executor
      - probate
      - How do I administer my late brother's estate?
      - dad passed in january without leaving a will and theres a bungalow and some savings and none of us know where to begin
      - apply for the grant
      - need letters of administration
      - distribute my aunts assets
      - the deceased had debts what now
      - winding up an estate
      - probait help
      - cant sell grans house until the paperwork is done
      - my husband has died and his accounts are frozen
  eviction:
    description: get help against losing a rented home
    examples:
      - landlord is kicking me out
      - eviction notice
      - I have been told to leave my flat within 14 days.
      - came home to find the locks changed and my things in bags on the landing, ive rented there six years and got no warning
      - bailiffs coming thursday to remove us
      - can he throw us out for complaining
      - fight a possession order
      - notice to quit is it valid
      - about to lose my tenancy
      - being evicetd
      - court date over rent arrears and my home
      - owner wants us gone by friday
  criminal_defence:
    description: get help when accused of a crime
    examples:
      - ive been arrested
      - My son has been charged with assault.
      - dui lawyer
      - police rang and want me to come in for a voluntary interview about something at my old job and im scared to go alone
      - need a defence solicitor
      - accused of shoplifting
      - bail hearing tomorrow
      - should i plead guilty
      - caught with drugs
      - crimnal charge
      - summons for dangerous driving
      - im under investigation for fraud
  fees:
    description: ask what the firm charges
    examples:
      - how much do you charge
      - hourly rate
      - Do you work on a no-win, no-fee basis?
      - i dont have a lot of money and before i tell you everything id like to know what this is likely to cost me
      - is the first meeting free
      - do you take legal aid
      - retainer amount
      - fixed price or by the hour
      - what percentage do you keep
      - ur fees
      - can i pay your bill monthly
      - are you expensive
  book_consultation:
    description: arrange to meet a lawyer
    examples:
      - book a consultation
      - can i speak to a solicitor tuesday
      - I would like an initial appointment, please.
      - id rather explain it all face to face than type it here so when could i come into the office and sit down with someone
      - schedule a call with an attorney
      - any slots this week
      - video meeting at 4
      - set up a first meeting
      - have a lawyer ring me tomorrow
      - consultaton
      - evening appointment possible
      - get me in with ms haddad
  case_status:
    description: ask about an ongoing case
    examples:
      - any news on my case
      - matter 2291 update
      - Has the other side responded yet?
      - its been six weeks since i signed everything and ive not heard a word so im wondering where things have got to
      - did you file it
      - do we have a hearing date
      - whats happening with my claim
      - is the settlement through
      - progress report please
      - case staus
      - has the judge decided
      - where are we up to
  send_documents:
    description: give documents to the firm
    examples:
      - where do i send the paperwork
      - upload documents
      - I have the signed forms ready to return.
      - you asked for payslips and the letters from the other party, ive scanned them all but the files are too big to email
      - can i drop off the originals
      - attach photos as evidence
      - heres my id
      - secure link for files
      - do you want the contract by post
      - sendng the police report
      - submit my statement
      - add these emails to my file
out_of_scope:
  - how do i get into law school
  - register a trademark
  - notarise a signature
  - internship at your firm
  - best courtroom drama
  - im buying a house need conveyancing
  - why is my basil wilting
  - fastest land bird
  - set up a fish tank
  - guitar strings keep snapping
  - pack for iceland
  - okey doke
