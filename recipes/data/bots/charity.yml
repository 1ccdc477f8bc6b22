intents:
  donate_once:
    description: make a single donation
    examples:
      - i want to give 20
      - donate
      - I would like to make a one-off gift of 250.
      - saw your piece about the floods on the news last night and cant stop thinking about it so id like to send something today
      - take a tenner
      - how can i contribute just this once
      - single donation in memory of my gran
      - chip in to the winter appeal
      - can i give by card no commitment
      - donaton of 50
      - heres something for the cause
      - send you the money from my bonus
  start_monthly:
    description: begin regular giving
    examples:
      - give 10 a month
      - monthly donor
      - I would like to set up a regular gift.
      - rather than the odd bit here and there id prefer something small that goes out automatically just after payday every month
      - start a recurring donation
      - sign me up to give weekly
      - can i support you on an ongoing basis
      - standing gift of 5
      - become a sustainer
      - montly giving
      - donate every quarter
      - put me down for a regular amount
  change_monthly:
    description: change a regular gift
    examples:
      - raise my monthly to 25
      - lower my donation
      - Please move my regular gift to the 15th.
      - i dont want to stop altogether but with bills as they are i need to drop from twenty to about eight for now
      - double what i give
      - change the card for my monthly
      - can i give quarterly instead
      - adjust my recurring amount
      - got a pay rise so up my gift
      - chnage donation date
      - halve it please
      - edit my regular giving
  stop_monthly:
    description: end a regular gift
    examples:
      - cancel my monthly donation
      - stop my giving
      - Regrettably I must end my regular contribution.
      - my mother has passed away and i see theres still twelve pounds going to you each month which needs to finish
      - no more payments
      - cant afford to donate any longer
      - end the recurring gift
      - how do i quit being a donor
      - dont take next months or any after
      - cancle direct debit
      - im supporting someone else now so stop mine
      - terminate my pledge
  tax_receipt:
    description: get a receipt for donations
    examples:
      - need a donation receipt
      - tax receipt
      - Please send a statement of my gifts for 2026.
      - my accountant wants proof of everything i gave you last year and i cant find any of the emails you sent at the time
      - resend my receipt
      - written acknowledgement of my 500
      - can i get a giving summary
      - receipt in my company name
      - never got confirmation of my gift
      - reciept pls
      - annual donor statement
      - document for my deduction
  volunteer:
    description: offer time
    examples:
      - id like to volunteer
      - can i help out
      - Do you need volunteers at weekends?
      - recently retired with a clean driving licence and lots of spare time and id like to be useful a couple of days a week
      - sign up to help at the shelter
      - any shifts at christmas
      - our team wants a day of service
      - i can offer my time
      - unpaid roles
      - volenteer form
      - can a 16 year old lend a hand
      - happy to sort tins on mondays
  donate_goods:
    description: give items
    examples:
      - i have clothes to give
      - do you take furniture
      - May I drop off some tinned food?
      - the kids have outgrown a cot and about four bags of toys all in good nick and id love them to go to someone
      - donate blankets
      - where do i bring books
      - can you collect a sofa
      - got spare toiletries
      - would old laptops be useful
      - donating coats n shoes
      - what items do you accept
      - leftover stock from my shop for you
  fundraise:
    description: raise money for the charity
    examples:
      - im running a marathon for you
      - fundraising pack
      - Our school would like to hold a bake sale in your aid.
      - turning fifty in june and instead of presents im going to shave my head and get everyone to sponsor me
      - set up a sponsorship page
      - can i have collection tins
      - organising a charity quiz
      - ideas to raise money
      - skydive for your cause
      - fundrase at work
      - send sponsor forms
      - doing a livestream to collect for you
  get_help:
    description: ask for support from the charity
    examples:
      - i need a food parcel
      - can you help me
      - We have nothing to feed the children this week.
      - i lost my job and then my room and ive been sleeping in the car since sunday and someone said to try you
      - apply for a hardship grant
      - no money for heating
      - do i qualify for support
      - my neighbour is struggling can you visit her
      - need somewhere to stay tonight
      - emergancy assistance
      - were desperate
      - how do i get a voucher
  how_money_used:
    description: ask how donations are spent
    examples:
      - where does my money go
      - admin costs
      - What proportion of donations reaches those in need?
      - before i give anything id like to know how much goes on salaries and advertising and how much on the actual work
      - annual report
      - what does 30 pay for
      - show me your impact
      - how much does your ceo earn
      - what did you achieve last year
      - spending brekdown
      - are your accounts public
      - how was the flood appeal spent
  stop_contact:
    description: stop mail and calls
    examples:
      - stop sending me letters
      - no more calls
      - Please remove me from your mailing list.
      - im happy to keep giving but i get an appeal through the door every fortnight and its a waste of paper so please dont
      - unsubscribe
      - quit texting me
      - opt out of everything
      - dont contact me again
      - too many emails from you
      - take me of the list
      - can you stop the magazine
      - tell your canvassers not to knock
  legacy:
    description: leave a gift in a will
    examples:
      - leave you something in my will
      - legacy giving
      - I wish to include a bequest to your charity.
      - i have no children and when my time comes id like the proceeds of the flat to go towards your work
      - wording for my solicitor
      - name you as a beneficiary
      - gift after i die
      - can i leave a share of my estate
      - bequest info
      - legasy pack
      - remember you in my testament
      - how do i will you 5000
out_of_scope:
  - how do i start my own charity
  - paid jobs with you
  - is that other charity legit
  - im a journalist wanting a quote
  - sell you our crm
  - who founded the red cross
  - change a fuse
  - are tomatoes fruit
  - my flight is delayed
  - sudoku tips
  - best mattress
  - blah
