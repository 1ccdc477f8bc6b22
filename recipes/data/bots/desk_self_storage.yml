intents:
  what_size:
    description: choose a unit size
    examples:
      - what size for a two bed flat
      - will a piano fit in 50 square feet
      - i have 30 boxes and no idea what i need
      - recommend a unit for a sofa and bikes
      - is a locker enough for the files jo has
      - how much room does a motorbike take
  vacancy:
    description: units available
    examples:
      - anything free at northgate
      - have you a 50 foot unit in april
      - are ground floor rooms all taken
      - jo wonders if lockers are available
      - check openings at dock road
      - is 212 empty at the moment
  rent_unit:
    description: take a unit
    examples:
      - i will take 212 from april
      - sign jo up for a locker
      - can i rent 50 square feet at northgate
      - start a contract for my piano
      - we want the dock road room from saturday
      - book space for 30 boxes
  switch_unit:
    description: change units
    examples:
      - swap 212 for something bigger
      - i only have a sofa left so id like to downsize
      - can jo move to the ground floor
      - transfer my things to northgate
      - trade my locker for 50 square feet
      - need a different room by april
  give_notice:
    description: end a rental
    examples:
      - i am vacating 212 on saturday
      - end my northgate contract
      - can jo finish in april
      - the piano is sold so im done with storage
      - close my locker
      - we will be out of dock road in 30 days
  access_hours:
    description: when one can visit
    examples:
      - can i get into northgate at 10pm
      - saturday hours for dock road
      - how early may jo reach her locker
      - i want to know if 212 is reachable overnight
      - when do the gates shut in april
      - is the ground floor open on holidays
  add_keyholder:
    description: let someone in
    examples:
      - add jo to unit 212
      - my brother should be able to fetch the piano
      - can the movers have access saturday
      - authorise mr diaz for my locker
      - give my wife her own northgate fob
      - let a friend collect 30 boxes without me
  remove_keyholder:
    description: withdraw someone's access
    examples:
      - take jo off 212
      - mr diaz must not get in anymore
      - can you disable the second northgate fob
      - revoke the movers after saturday
      - my ex still has locker access end it
      - bar my brother from the dock road room
  lost_key:
    description: padlock key missing
    examples:
      - lost the key to 212
      - jo cant find her locker key
      - can you cut my padlock on saturday
      - i shut my keys in with the sofa
      - mr diaz snapped the key and needs in
      - no idea where my northgate key went
  why_overlocked:
    description: reason for a lockout
    examples:
      - why is there a red lock on 212
      - what made you block jo
      - am i shut out over april rent
      - explain my suspension at northgate
      - mr diaz doesnt know why his locker is sealed
      - how come i was barred saturday
  prohibited:
    description: what may be stored
    examples:
      - can i store a motorbike with fuel
      - is paint allowed in 212
      - jo wants to keep 30 cases of wine
      - list banned goods at northgate
      - are gas bottles ok in a locker
      - may mr diaz leave tyres there
  climate:
    description: temperature and damp control
    examples:
      - is 212 heated
      - would a piano warp at dock road
      - how humid does the ground floor get
      - jo needs steady temperature for her files
      - tell me if northgate freezes in winter
      - are lockers air conditioned
  insure_contents:
    description: insure stored goods
    examples:
      - insure the piano for 5000
      - i want cover on 212
      - can jo protect her files against fire
      - add a policy from april
      - raise the insured sum for my motorbike
      - get those 30 boxes covered
  report_damage:
    description: stored goods harmed
    examples:
      - water got into 212
      - mice have chewed my sofa
      - who do i tell that 30 boxes are mouldy
      - jo found her locker forced
      - log a scratch on the piano from your leak
      - the northgate ceiling fell on my bikes
  why_increase:
    description: reason rent rose
    examples:
      - why did 212 go up in april
      - what justifies 95 a month now
      - has my northgate discount ended is that it
      - explain the higher bill jo got
      - my locker costs more and nobody said why
      - how come dock road rose 30 percent
  accept_delivery:
    description: receive goods for a tenant
    examples:
      - sign for a pallet on saturday
      - a sofa is coming for 212 while im away
      - can reception take 30 boxes for jo
      - receive a courier for mr diaz
      - hold my parcel at northgate
      - please take in the piano when the truck comes
out_of_scope:
  - tune my piano
  - can i invest in northgate
  - help jo sell her sofa
  - what causes thunder
  - how to whistle
  - best pizza dough
