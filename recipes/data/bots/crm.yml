intents:
  create_contact:
    description: add a person
    examples:
      - add jane wu from orbit labs
      - new contact
      - Please create a record for Dr Felix Amadi.
      - met a guy at the trade show called tom brandt, hes head of ops at kestrel and isnt in the system yet so put him in
      - save this person
      - enter a lead named sofia
      - can you add their new cfo
      - got a business card to put in
      - make an entry for raj@example.com
      - creat contact
      - register a new prospect
      - stick olga in the database
  update_contact:
    description: change a person's details
    examples:
      - janes number changed
      - Update Mr Okoye's title to Vice President.
      - edit contact
      - just heard that lucy got married and moved to the denver office so her surname and address both need changing
      - fix the spelling of his name
      - new email for pat
      - she works at helix now
      - can you correct the phone on this record
      - that address is out of date
      - updte marks mobile
      - set her preferred language to french
      - mark him as no longer at the company
  find_contact:
    description: look up a person
    examples:
      - whats daves number
      - look up chen
      - Who is our contact at Brightwater?
      - i spoke to a woman in procurement there last spring, name began with m, and i need her email before my call
      - pull up anna rossi
      - find people at northgate
      - do we have anyone called singh
      - show me his record
      - details for the buyer at lumen
      - serch contacts for lee
      - get me the ceos info
      - who do we know in oslo
  merge_duplicates:
    description: combine duplicate records
    examples:
      - merge these two
      - duplicate contact
      - Acme Ltd and ACME Limited are the same company.
      - there are three versions of bob with the notes scattered between them and id like just one with everything in it
      - combine the records
      - dedupe my accounts
      - shes in here twice
      - can you fold the old entry into the new
      - join both profiles keep the newer email
      - mrege leads
      - same person two cards
      - consolidate the doubles from the import
  create_deal:
    description: open an opportunity
    examples:
      - new deal for orbit 40k
      - Please open an opportunity with Fenwick Foods.
      - add opp
      - they rang out of the blue wanting two hundred seats from january so we should get that in the pipeline at about ninety thousand
      - start a renewal deal
      - log a potential sale
      - can you create an upsell for helix
      - put a 12k opportunity under maria
      - fresh deal q3 close
      - new oportunity
      - convert this lead to a deal
      - theres a possible contract with the council add it
  move_stage:
    description: advance or move back an open deal
    examples:
      - move orbit to negotiation
      - Please set the Fenwick deal to Proposal Sent.
      - next stage
      - demo went really well and theyve asked for pricing so it shouldnt be sitting in discovery any more
      - bump it to qualified
      - push helix back to evaluation
      - advance the deal
      - can you drag this to contract review
      - its with their legal now update the phase
      - chnage stage to demo
      - progress kestrel one step
      - put it in verbal commit
  close_won:
    description: mark a deal as won
    examples:
      - we won orbit
      - closed won
      - Please mark the Lumen contract as signed.
      - the paperwork came back this morning with every signature on it after nine months of chasing so ring the bell and book it
      - they said yes and signed
      - deal is in the bag po received
      - set it to won at 55k
      - can you record the win
      - landed northgate
      - close as wonn
      - sale complete
      - got the contract mark it
  close_lost:
    description: mark a deal as lost
    examples:
      - we lost fenwick
      - closed lost
      - They have chosen a competitor; please close the opportunity.
      - six emails and three voicemails with no answer since march so i think its time to admit this one is dead
      - no budget, kill the deal
      - they said no
      - mark it lost on price
      - can you write off the helix opp
      - fell through
      - close as lsot
      - project cancelled on their side
      - not going to happen take it out of the pipeline
  log_activity:
    description: record a call or meeting
    examples:
      - log a call with dana
      - Please note that I met the Orbit team today.
      - add note
      - just got off the phone with him, twenty minutes, hes keen but worried about onboarding time, get that on the record
      - record that i left a voicemail
      - had lunch with their cto write it up
      - save these meeting notes to the account
      - can you log yesterdays demo
      - spoke to kim no news
      - log activty
      - jot down that i emailed the quote
      - visited their site this morning put it in
  create_task:
    description: set a follow-up to do
    examples:
      - follow up with dana friday
      - new task
      - Create a to-do to send the proposal by the 5th.
      - she said to try again after their board meets in mid march so make sure something nudges me to ring her then
      - i need to chase this next week
      - add a callback for tomorrow 10am
      - todo prepare renewal quote
      - can you set a next step on this account
      - dont let me forget to email omar
      - folow up in 30 days
      - "task: book the demo"
      - queue a check in for q2
  reassign_owner:
    description: give a record to another rep
    examples:
      - give this account to priya
      - change owner
      - Please transfer all of Mike's leads to Sara.
      - im going on leave for three months so my open deals need to belong to someone else, probably jonas
      - hand orbit over to the enterprise team
      - make me the owner
      - this is in bens territory not mine
      - can lee take this lead
      - route it to another rep
      - reasign to carla
      - take it off me
      - split her accounts between al and jo
  pipeline_report:
    description: report on sales figures
    examples:
      - show my pipeline
      - q3 forecast
      - What is the total value of deals closing this month?
      - i have my one to one in ten minutes and need to know where i stand against quota and whats likely to land
      - win rate by rep
      - how are we tracking
      - open deals by stage
      - can i see the sales dashboard
      - revenue won this year
      - pipline summary
      - who is top of the leaderboard
      - weighted total for emea
out_of_scope:
  - how do i handle price objections
  - when is commission paid
  - design a logo
  - book my travel to the conference
  - is cold calling dead
  - approve my expenses
  - how to fold a fitted sheet
  - are bats blind
  - my tyre is flat
  - good gift for a toddler
  - history of tea
  - lalala
