intents:
  start_return:
    description: send an item back for money
    examples:
      - i want to send these jeans back
      - return label
      - The dress is not to my taste and I would like to return it.
      - dont like it, take it back
      - ordered three coats to try and im keeping the navy so the other two need to go back to you
      - start a return on 77120
      - changed my mind about the boots that came
      - colour looks awful on me id like my money back
      - retrun the scarf
      - can you collect an unwanted jacket
      - not keeping any of it
      - give me a qr code to post this back
  return_policy:
    description: ask about the rules for returns
    examples:
      - how many days do i get to return
      - returns policy
      - Are sale items returnable?
      - is sending stuff back free
      - before i buy this for my sister i want to know if she could still bring it back after christmas
      - do tags have to be on
      - can swimwear go back
      - what are the rules if it doesnt suit
      - who pays return postage
      - do i need orignal packaging
      - are online buys accepted back in store
      - any exclusions on earrings
  refund:
    description: ask where the money for a return is
    examples:
      - wheres my refund
      - refund status
      - You received my parcel on the 6th, but I have not been reimbursed.
      - still no money back
      - posted the shoes back three weeks ago, got the receipt from the post office and everything, and nothing has shown up
      - when do i get the 45 back
      - has my return been credited
      - you owe me for the blazer i sent back
      - how long do refunds take im on day 10
      - refnd not received
      - chasing repayment for rma 301
      - did you process the money for my return
  exchange:
    description: swap an item for another size or colour
    examples:
      - swap for a large
      - exchange please
      - Could I have the same shirt in blue instead of the one delivered?
      - too tight need the next size up
      - love the trousers but they came up really long so id like to trade them for the petite version
      - send a 7 and ill post back the 6
      - can i switch this gift for the black one
      - got a medium, should have gone small
      - exhange the bra for 34d
      - same jumper different colour possible?
      - trade these for wide fit
      - it arrived and swamps me, one size down pls
  cancel_order:
    description: stop an order before dispatch
    examples:
      - cancel order 5521
      - dont ship it
      - I placed an order in error and wish to cancel it.
      - bought it twice by accident
      - my toddler got hold of my phone and apparently ordered four ball gowns, please stop that before it leaves
      - call off this mornings purchase
      - too late to back out?
      - found it cheaper so kill the order
      - cancle everything
      - undo my checkout
      - void the preorder
      - no longer need the suit dont send
  edit_order:
    description: change an order before dispatch
    examples:
      - add socks to my order
      - amend order
      - Please change the delivery address on order 8830.
      - make it two instead of one
      - just checked out five minutes ago and noticed i clicked green when i meant grey, can you fix it before its packed
      - upgrade my order to express
      - i put the wrong house number
      - can i alter what i just bought
      - send it to my office instead
      - chnage size before it ships
      - include gift wrap on the one i placed
      - swap the belt in my pending order for the tan
  damaged_item:
    description: report faulty goods
    examples:
      - zip broke first wear
      - arrived torn
      - There is a stain on the blouse I received today.
      - sole is coming off already
      - opened the bag and the cardigan has a hole under the arm and two buttons hanging by a thread, really poor
      - faulty clasp
      - seams unravelling
      - this coat came with a ripped lining
      - is it meant to have a big snag down the front
      - heel snaped
      - print peeled after one wash
      - you sent me defective leggings
  size_advice:
    description: ask which size to buy
    examples:
      - do these run small
      - size chart
      - I have a 38-inch chest. Which size would you suggest?
      - whats a uk 12 in your sizes
      - usually between medium and large and i like room for a jumper underneath so not sure which to go for
      - inside leg on the tall fit
      - is it true to size
      - what fits a big 4 year old
      - should i size up in the loafers
      - im 5ft2 will the maxi be too long
      - mesurements for xl
      - help me pick a size
  restock:
    description: ask when a sold-out item returns
    examples:
      - when is the linen shirt back
      - restock date
      - Will you be getting more of the red parka?
      - my size is sold out
      - been checking every day for a month for those cord dungarees in a 14 and theyre always greyed out
      - notify me when its available
      - any more coming in
      - is the silver bag gone for good
      - email me if size 10 reappears
      - back in stok soon?
      - missed the drop, will there be another
      - waiting list for the wool coat
  promo_problem:
    description: get help with a discount code that fails
    examples:
      - code doesnt work
      - voucher rejected
      - SPRING20 is showing as invalid at checkout.
      - discount didnt come off
      - you emailed me fifteen percent for my birthday yesterday and now the basket claims it has expired
      - why wont my coupon apply
      - student offer not accepted
      - still full price after entering the promo
      - fix this welcome code
      - cupon error
      - says already used but i never used it
      - the 3 for 2 isnt being deducted
  care_instructions:
    description: ask how to wash or look after an item
    examples:
      - can this go in the machine
      - washing instructions
      - How should I clean the suede jacket?
      - will it shrink in the dryer
      - i cut the label out because it itched and now have no idea what temperature the merino top can take
      - dry clean only?
      - ok to iron the silk skirt
      - best way to store cashmere
      - how to reproof the raincoat
      - hand wash or not
      - stop the black denim fadeing
      - what do i polish these boots with
  gift_card:
    description: buy a gift card
    examples:
      - i want a 50 gift card
      - gift voucher
      - Do you sell electronic gift certificates?
      - send my niece store credit for her birthday
      - no clue what he likes so id rather get him something he can spend with you himself
      - buy e-gift
      - can i get a physical card as a present
      - ten vouchers for my staff
      - email 25 to priya to shop with
      - giftcard purchse
      - what amounts can i load as a gift
      - need a last minute token for mum
out_of_scope:
  - where are your clothes made
  - i want to model for you
  - do you hem trousers
  - wholesale account enquiry
  - what should i wear to a funeral
  - delete my review
  - how do volcanoes form
  - the dishwasher is leaking
  - learn morse code
  - my train was packed today
  - chess opening for black
  - whats a baby swan called
