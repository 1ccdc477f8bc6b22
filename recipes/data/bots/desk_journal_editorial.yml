intents:
  scope:
    description: whether a topic fits
    examples:
      - do you publish soil ecology
      - would a coral case study fit
      - is a review of bee decline suitable
      - dr lim wonders if methods papers interest you
      - tell me if glacier modelling is in remit
      - are negative results on malaria welcome
  submit:
    description: send in a manuscript
    examples:
      - submit our coral paper
      - dr lim has a new manuscript for you
      - can i send in the bee review today
      - here is our glacier study for consideration
      - start a submission to the june issue
      - we want to offer the malaria trial
  status:
    description: progress of a manuscript
    examples:
      - where is ms 2207
      - has the coral paper gone to referees
      - check on the bee review
      - nothing since june about our glacier study
      - has prof adler made a decision
      - what stage is dr lim at
  review_time:
    description: usual duration
    examples:
      - how long does review usually take in ecology
      - is 90 days normal
      - median time to decision for case studies
      - dr lim asks how slow you typically are
      - how many weeks do reviews like ours need
      - average lag from june acceptance to print
  withdraw:
    description: take back a manuscript
    examples:
      - withdraw ms 2207
      - we are taking the coral paper elsewhere
      - can dr lim pull his submission
      - stop considering the bee review
      - tell prof adler we no longer wish to publish
      - remove our glacier study from review
  why_rejected:
    description: reason for rejection
    examples:
      - why was 2207 rejected
      - what did prof adler find wrong
      - was the malaria trial declined for sample size
      - explain the desk reject of the bee review
      - dr lim got a no without reasons
      - how come the coral paper was bounced
  appeal:
    description: contest a decision
    examples:
      - appeal the decision on 2207
      - reviewer 2 misread us and we want it reconsidered
      - can prof adler overturn the rejection
      - dr lim contests the verdict
      - give the glacier study a second hearing
      - we dispute the june ruling
  extension:
    description: more time to revise
    examples:
      - 30 more days for 2207
      - dr lim cant finish revisions by june
      - can the coral resubmission be late
      - extend our deadline on the bee review
      - new experiments mean we need until october
      - ask prof adler for extra time
  change_authors:
    description: alter the author list
    examples:
      - add dr lim to 2207
      - prof adler should be last author
      - can we drop a name from the coral paper
      - reorder the bee review byline
      - my student was left off the glacier study
      - make sara nunez corresponding
  formatting:
    description: style requirements
    examples:
      - word limit for a review
      - must figure 3 be 300 dpi
      - which reference style for the coral paper
      - dr lim is unsure about line numbers
      - give me the template for case studies
      - can 2207 be in latex
  charges:
    description: publication fees
    examples:
      - what does open access cost for a review
      - is it 1500 per paper
      - do we pay for colour in figure 3
      - dr lim needs the fee for his grant
      - tell me the page charges for june
      - how much will 2207 be billed
  waiver:
    description: ask to be excused fees
    examples:
      - waive the fee on 2207
      - we cant afford 1500
      - can sara nunez get a hardship discount
      - excuse the coral paper from charges
      - dr lim has no funding and asks for relief
      - apply for free publication of the bee review
  agree_to_review:
    description: accept a referee invitation
    examples:
      - i will referee 2207
      - happy to assess the coral paper
      - can you mark dr lim as accepting the invitation
      - tell prof adler yes i can report by june
      - count me in as reviewer 2
      - sara nunez agrees to read the malaria trial
  decline_review:
    description: refuse a referee invitation
    examples:
      - i cant referee the bee paper
      - dr lim is my collaborator so i must step aside
      - can you excuse me from 2207
      - tell prof adler im too busy until october
      - glaciers are outside my field find another
      - sara nunez declines the invitation
  erratum:
    description: correct a published paper
    examples:
      - figure 3 in the june issue is mislabelled
      - publish a correction to our coral article
      - can we fix a printed error in 2207
      - dr lim spotted wrong units after publication
      - the published bee table needs a notice
      - issue an erratum for the malaria trial
  misconduct:
    description: report an ethics concern
    examples:
      - the coral paper plagiarises my thesis
      - figure 3 looks doctored
      - who do i tell that 2207 has invented data
      - report prof adler for a hidden conflict
      - the malaria trial had no consent
      - investigate duplicate publication by dr lim
out_of_scope:
  - run my statistics
  - find dr lim a postdoc
  - why are bees declining
  - wash a wool jumper
  - cheap toys for parrots
  - my tap drips
