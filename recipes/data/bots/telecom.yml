intents:
  no_signal:
    description: report poor mobile coverage
    examples:
      - no bars at home
      - no service
      - Calls keep dropping in the town centre.
      - phone says emergency only
      - since tuesday i have to stand at the end of the garden to make a call and it used to be fine indoors
      - is a mast down near ely
      - reception is terrible
      - cant get 4g anywhere
      - lost network
      - singal keeps vanishing
      - everyone says im breaking up
      - my mobile is stuck on searching
  slow_broadband:
    description: report slow home internet
    examples:
      - internet is crawling
      - slow wifi
      - I pay for 500 Mbps and receive about 20.
      - everything buffers
      - every evening around eight it gets so sluggish that the kids cant game and i cant even load the news
      - speed test says 2 meg
      - why is my fibre so laggy
      - uploads take forever
      - speed up my line
      - braodband like dial up
      - ping is through the roof
      - video calls freeze on the home connection
  upgrade_plan:
    description: move to a bigger plan
    examples:
      - i want unlimited
      - upgrade plan
      - Please move me up to the 100 GB package.
      - need a bigger allowance every month
      - i keep running out by the twentieth so it makes sense to go up a tier for good
      - bump me to gigabit
      - can i get the premium bundle
      - ive outgrown this package
      - next level up please
      - upgarde to family max
      - happy to pay more for more minutes
      - put me on your top tier
  downgrade_plan:
    description: move to a smaller plan
    examples:
      - put me on something cheaper
      - downgrade
      - I would like to reduce my package to the basic one.
      - i never use all this data
      - now im retired and on wifi all day it seems silly paying for sixty gigs, id stay with you on a smaller deal
      - drop me to 5gb
      - lower my monthly cost
      - go down a tier
      - can i trim it to calls and texts only
      - downgarde to lite
      - slowest fibre is enough for us
      - this plan is more than i need
  cancel_contract:
    description: end the service
    examples:
      - im leaving
      - cancel contract
      - Please treat this as my thirty days' notice.
      - disconnect the broadband for good
      - had enough of the price rises and ive already signed with someone else so shut it all down
      - terminate my line
      - how do i get out of this
      - close my account
      - dont renew me
      - cancle service end of month
      - we dont want you as provider any more
      - end my sons sim
  contract_end:
    description: ask when the contract ends
    examples:
      - when is my contract up
      - end date
      - How many months remain in my minimum term?
      - am i still tied in
      - i think i signed for two years around easter but cant remember which year, could you look
      - is my commitment over
      - what day does the deal expire
      - months left?
      - am i on rolling yet
      - when dose my term finish
      - how long am i locked for
      - tell me when im free to leave without a fee
  data_left:
    description: check remaining data
    examples:
      - how much data have i got
      - data balance
      - What is left of this month's allowance?
      - am i near my cap
      - want to stream the match on the train but not sure i have enough gigs to get through it
      - gb remaining
      - show my usage
      - have i used it all
      - how many megs did i burn this week
      - dta left pls
      - is my daughter close to her limit
      - check whats left on the bundle
  buy_addon:
    description: buy a one-off data top-up
    examples:
      - add 5gb just this month
      - data boost
      - I would like to purchase a one-time extra allowance.
      - ran out, give me a bit more till friday
      - dont want to change my plan but i need a few extra gigs to tether this weekend
      - buy a day pass
      - top up 1 gig
      - get me the 10 quid bolt on
      - can i have emergency data
      - one off ad on
      - small refill to tide me over
      - extra 20gb once please
  roaming:
    description: ask about using the phone abroad
    examples:
      - will my phone work in turkey
      - roaming charges
      - Please enable international use before 3 July.
      - is switzerland included
      - going on a cruise round norway and im scared of coming home to an enormous bill
      - cost of texts from the usa
      - use my data overseas
      - landed in delhi what do i switch on
      - do i pay to receive calls abroad
      - romaing in eu
      - off to mexico next week what about my mobile
      - travel rates for thailand
  replace_sim:
    description: get a new SIM
    examples:
      - need a new sim
      - sim snapped
      - Could you send an eSIM for my new handset?
      - my card is too big for this phone
      - took it out on the plane and it fell down the side of the seat never to be seen again
      - post me a nano
      - replacement chip please
      - sim is corrupted send another
      - swap physical for esim
      - new simcard same line
      - can i pick up a spare sim in store
      - reissue my sim
  port_number:
    description: bring a number from another network
    examples:
      - i want to keep my old number
      - port in
      - I have a transfer code from my previous provider.
      - bring my number over to you
      - had the same digits for fifteen years and all my customers know it so it has to come with me
      - heres my pac abc123456
      - can my landline number move across
      - how long to switch my number in
      - replace the temp number with my real one
      - portng request
      - carry over my mobile from skytel
      - move wifes number onto this network
  block_caller:
    description: stop unwanted calls
    examples:
      - block this number
      - nuisance calls
      - I would like to bar withheld numbers.
      - someone keeps ringing at 3am
      - my elderly dad gets ten sales calls a day and it upsets him, is there anything you can put on the line
      - stop my ex calling
      - turn on spam filter for calls
      - blacklist the one ending 4471
      - sick of robocalls
      - blok these texts and calls
      - can you screen out cold callers
      - dont let that caller through again
out_of_scope:
  - which phone has the best camera
  - i cracked my screen
  - rent my roof for a mast
  - who invented the telephone
  - how do i use whatsapp stickers
  - sponsor our netball team
  - remove wine from a carpet
  - what do hedgehogs eat
  - write a wedding toast
  - bus lane fine appeal
  - is 91 prime
  - just had lunch
