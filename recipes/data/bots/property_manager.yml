intents:
  request_repair:
    description: report something broken in the home
    examples:
      - kitchen tap is dripping
      - boiler broken
      - The bedroom window will not close.
      - no hot water
      - theres a brown patch spreading on the bathroom ceiling and this morning it started dripping on the floor
      - send a plumber to 4b
      - oven died
      - can someone look at the radiator
      - toilet wont flush
      - dishwaser not draining
      - cupboard door came off in my hand
      - sockets in the lounge stopped working
  repair_status:
    description: follow up a reported repair
    examples:
      - when is the plumber coming
      - repair update
      - I reported the heating on Monday; has anyone been assigned?
      - still waiting on that window
      - your man came and looked two weeks ago and said he needed a part and thats the last i heard
      - status of job 3318
      - has the landlord approved the fix
      - nobody showed for the oven
      - any date for the roofer
      - chasing my maintenence request
      - is the work order still open
      - did the part arrive
  pay_rent:
    description: pay the rent
    examples:
      - pay my rent
      - rent payment
      - I would like to pay March's rent now.
      - where do i send the 950
      - first month here and i dont have your account details or a link to actually give you the money
      - take it from my card
      - set up autopay for rent
      - settle this month
      - can i pay by transfer
      - pay rnet for unit 12
      - heres my half for june
      - ready to clear whats due
  late_rent:
    description: warn that rent will be late
    examples:
      - rent will be a few days late
      - cant pay yet
      - My salary has been delayed, so I cannot pay on the first.
      - can i have till the 10th
      - my hours got cut and the car broke down in the same week so im going to be short until next payday
      - need an extension this month
      - heads up ill miss the due date
      - please dont charge a fee its coming friday
      - going to be behind on rent
      - payin late sorry
      - any grace period, im waiting on a loan
      - wont have it all until the 15th
  renew_lease:
    description: extend the tenancy
    examples:
      - we want to stay another year
      - renew lease
      - I would like to extend my tenancy beyond August.
      - send the renewal papers
      - were really happy here and the kids are settled so hoping to sign again when this one runs out
      - can i do six more months
      - not leaving, where do i re-sign
      - go month to month after the term
      - keep the flat for 2028
      - lease renewl
      - id like to stay on
      - two year extension possible?
  give_notice:
    description: end the tenancy
    examples:
      - im moving out in june
      - giving notice
      - Please accept this as notice to vacate on 31 October.
      - we wont be renewing
      - got a job in aberdeen starting in six weeks so im afraid ill have to give up the flat
      - end my lease
      - how do i break the contract early
      - weve bought a house and are leaving
      - last day will be the 14th
      - notise to quit
      - handing the keys back next month
      - i want out of this apartment
  deposit_return:
    description: ask about getting the deposit back
    examples:
      - when do i get my deposit
      - deposit back
      - I left five weeks ago and have not received my bond.
      - why did you keep 200
      - we scrubbed that place top to bottom and youve taken money off for cleaning which i think is outrageous
      - release my security money
      - will i get the full amount i put down
      - send the deposit to my new account
      - list the deductions
      - depost refund
      - you still hold my 1200
      - how long after checkout is the bond repaid
  locked_out:
    description: get back in without keys
    examples:
      - im locked out
      - lost keys
      - I have shut my keys inside the flat.
      - door slammed behind me
      - went to take the rubbish down in my slippers and now im stuck in the corridor with no way back in
      - anyone got a spare for 7a
      - let me into my apartment
      - key is somewhere in a taxi
      - can the super open my door
      - lockd out help
      - bag stolen with my house keys
      - stuck outside at midnight no key
  pet_permission:
    description: ask to keep an animal
    examples:
      - can i get a cat
      - pet policy
      - We would like permission to keep a small dog.
      - are rabbits allowed
      - my mum is going into a home and i may need to take her elderly spaniel, would the owner mind
      - is a fish tank ok
      - add a pet to my lease
      - any breed restrictions
      - thinking of adopting a kitten
      - puppy alowed?
      - can i look after a parrot for a month
      - approve my hamster pls
  book_viewing:
    description: arrange to see a property
    examples:
      - can i see the two bed on hill st
      - book viewing
      - I would like to tour the studio on Saturday.
      - show me round the loft
      - saw your listing for the garden flat and wed love to have a look, any evening after six works
      - is there an open house
      - video walkthrough appointment
      - when can i visit unit 5
      - id like to look before applying
      - veiwing tomorrow
      - come and see the place at noon
      - second look with my partner
  neighbor_complaint:
    description: complain about another resident
    examples:
      - upstairs are so loud
      - neighbour problem
      - The tenant in 3C smokes in the stairwell.
      - someone keeps taking my parking space
      - the people across the hall leave bags of rubbish outside their door for days and the whole landing stinks
      - have a word with flat 2
      - next door was rude and threatening
      - their bikes block the exit
      - parties every night in 6
      - complain about a nieghbor
      - guy below bangs on the ceiling
      - can you do something about the couple who shout
  add_occupant:
    description: add a person to the tenancy
    examples:
      - my girlfriend is moving in
      - add roommate
      - Please add my husband to the lease.
      - can a friend take the spare room
      - my brother is starting college here and id like him to live with me officially and be on the paperwork
      - put another name on the contract
      - new flatmate from may
      - what does a second tenant need to fill in
      - there will be three of us now
      - add ocupant
      - register my partner as living here
      - id like to share with a colleague
out_of_scope:
  - should i buy or rent
  - i own a block and want you to manage it
  - best broadband in the building
  - can i paint the walls black
  - recommend a mortgage broker
  - which school is nearest
  - how are pearls made
  - fix my golf swing
  - names of the seven dwarfs
  - my visa was refused
  - vegan cheese any good
  - oh well
