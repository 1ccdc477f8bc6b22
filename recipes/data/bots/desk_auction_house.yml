intents:
  place_bid:
    description: bid on a lot
    examples:
      - bid 400 on lot 52
      - i will go to 1200 for the walnut desk
      - can you put 90 on the jade vase
      - count me in on the omega at 650
      - mr hale offers the next step on lot 7
      - stick 300 on that seascape
  retract_bid:
    description: take back a bid
    examples:
      - retract my 400 on the omega
      - i typed 1200 by mistake undo it
      - can i back out of lot 7
      - remove mr hale from the bidding on the seascape
      - i never meant to go for the jade vase
      - strike my offer on the walnut desk
  am_i_winning:
    description: standing in the bidding
    examples:
      - am i ahead on lot 52
      - has anyone beaten my 650
      - who leads on the jade vase
      - check if mr hale is still top
      - i wonder whether 300 is holding on the seascape
      - was i outbid for the omega
  why_bid_refused:
    description: reason a bid was blocked
    examples:
      - why wasnt my 90 accepted
      - lot 7 throws an error when i bid
      - what stopped mr hale bidding on the omega
      - explain the block on my walnut desk offer
      - was 400 rejected for being too small
      - how come the march sale wont take my bids
  watch_lot:
    description: follow a lot
    examples:
      - watch lot 7
      - keep an eye on the seascape for me
      - can you ping me if the omega passes 650
      - add the jade vase to favourites
      - mr hale wants updates on the walnut desk
      - follow lot 52 until friday
  condition:
    description: damage and wear
    examples:
      - any chips on the jade vase
      - does the omega still run
      - condition report for lot 52
      - how worn is the walnut desk
      - mr hale suspects the seascape was restored
      - list the flaws in lot 7
  provenance:
    description: ownership history
    examples:
      - who owned the seascape before
      - is the omega from the hale estate
      - trace the history of lot 7
      - where did the jade vase come from
      - i need the paper trail on the walnut desk
      - has lot 52 passed through known collections
  estimate:
    description: expected sale price
    examples:
      - what should lot 52 fetch
      - guide price for the omega
      - will the seascape go above 1200
      - give me a range for the jade vase
      - mr hale wonders what his walnut desk might make
      - is 300 realistic for lot 7
  consign:
    description: offer an item for auction
    examples:
      - i have a jade vase to sell
      - enter my omega in the march sale
      - would you auction a walnut desk for me
      - mr hale wishes to consign a seascape
      - how do i get grandmas silver into friday
      - take these 52 coins and sell them
  set_reserve:
    description: set a minimum price
    examples:
      - reserve of 650 on my omega
      - dont let the seascape go below 400
      - can i put a floor under lot 7
      - mr hale wont accept less than 1200
      - make 90 the minimum for my jade vase
      - protect the walnut desk at 300
  withdraw_lot:
    description: remove a consigned item
    examples:
      - withdraw my seascape
      - we have decided to keep the walnut desk
      - can mr hale have his omega back unsold
      - pull lot 52 from the march sale
      - my jade vase is no longer for sale
      - take my lot 7 out before friday
  premium:
    description: buyer's charges
    examples:
      - what goes on top of a 400 hammer
      - buyers premium on lot 7
      - are there extra fees if i win the omega
      - work out 1200 with your charges
      - mr hale asks what percent buyers add
      - is the surcharge the same in the march sale
  when_ends:
    description: closing time of a lot
    examples:
      - when does lot 52 close
      - time left on the jade vase
      - is the omega finishing friday
      - tell me the cutoff for the march sale
      - i need to know when the hammer falls on the seascape
      - how long can mr hale keep bidding
  arrange_collection:
    description: collect a purchase
    examples:
      - i will pick up the walnut desk friday
      - can mr hale fetch lot 7 for me
      - book a collection slot for the seascape
      - my van is coming for lot 52
      - when may i come and get the omega i won
      - have the jade vase ready at the door
  payout:
    description: seller's proceeds
    examples:
      - when do i get my 1200
      - has the money for my omega been sent
      - mr hale is still owed for the march sale
      - release the proceeds of lot 52
      - where is my cheque for the seascape
      - i sold a jade vase friday and havent been paid
  dispute_item:
    description: purchase not as described
    examples:
      - the omega i won is fake
      - lot 7 is nothing like the catalogue
      - can i return a seascape that turned out to be a print
      - open a dispute over the jade vase
      - you said walnut and this desk is pine
      - mr hale paid 650 for a forgery
out_of_scope:
  - how do i polish a walnut desk
  - teach me to talk like an auctioneer
  - insure my omega
  - what do hedgehogs eat
  - fix my bike chain
  - good names for a band
