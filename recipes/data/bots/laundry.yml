intents:
  book_collection:
    description: have laundry collected
    examples:
      - pick up my washing tomorrow
      - Please collect two bags from 9 Vine Street.
      - our machine has died and there is a mountain of school clothes in the hall so could someone come for it any evening this week
      - laundry pickup
      - ive got five shirts and a suit for you to fetch
      - can a driver come at 7
      - book a wash and fold
      - dirty bedding ready to go
      - schedule a colection
      - come get my dry cleaning
      - need a load done, im home after six
      - send someone for the towels
  cancel_collection:
    description: call off a collection
    examples:
      - dont come today
      - I no longer need Thursday's pickup.
      - cancel collection
      - ended up doing it all at my mums over the weekend so theres nothing for your driver to take
      - skip this week
      - call off the 7pm
      - no laundry after all
      - can you scrap my booking
      - cancle pickup
      - tell the driver not to bother
      - booked by mistake
      - drop tomorrows slot
  order_status:
    description: ask whether laundry is done
    examples:
      - i handed in a grey suit on monday and need it for an interview so im hoping youll say its finished
      - is my washing ready
      - ticket 418
      - Have the curtains been cleaned yet?
      - when do i get my clothes back
      - are my shirts done
      - still being dried?
      - wheres my laundry at
      - is it out for delivery
      - oder ready yet
      - any progress on the duvet
      - can i collect now
  change_dropoff:
    description: change when or where laundry is returned
    examples:
      - bring it back friday instead
      - Please return my order to my office.
      - change drop off
      - i wont be home for the slot i picked so could the clean stuff come after eight or else go to the concierge
      - deliver later
      - different address for the return
      - can you hold it till im back on the 9th
      - move delivery to the morning
      - take my clean clothes to flat 2
      - chnage return time
      - id like it back earlier in the day
      - leave it with next door
  prices:
    description: ask what cleaning costs
    examples:
      - how much per kilo
      - What do you charge for a two-piece suit?
      - price list
      - ive got a king size feather duvet and two pillows and want to know if cleaning is cheaper than buying new
      - cost to iron ten shirts
      - is there a minimum spend
      - wedding dress price
      - whats a service wash these days
      - do you charge for pickup
      - hw much for a coat
      - rates for bed linen
      - is express dearer
  stain_removal:
    description: ask to have a stain treated
    examples:
      - red wine on a white shirt
      - Can you remove ink from silk?
      - theres a grease mark on the lapel
      - my nephew was sick down my best jacket at a christening and its been in a bag for a week, is there any hope
      - get the blood out
      - treat the collar marks
      - grass stains on cricket whites
      - will curry come out
      - coffee down my dress
      - stian on the cuff
      - please work on the yellow patches
      - candle wax on a tablecloth
  wash_preferences:
    description: say how laundry should be washed
    examples:
      - no fabric softener
      - Please use fragrance-free detergent.
      - cold wash only
      - my son has eczema so everything of his needs the non bio stuff and an extra rinse every time from now on
      - dont tumble dry the jumpers
      - light starch
      - can shirts come on hangers
      - keep darks separate
      - do the towels at 60
      - unsented please
      - fold dont hang
      - air dry my gym kit
  alterations:
    description: have clothes altered or mended
    examples:
      - hem these trousers
      - Could you replace the zip on my coat?
      - sew a button on
      - ive lost a bit of weight and the waist on two skirts needs taking in by about an inch if you have someone who sews
      - do you do repairs
      - shorten the sleeves
      - patch the knee
      - let out my jacket
      - lining needs stitching
      - alteratoins
      - take up a bridesmaid dress
      - darn a moth hole
  missing_item:
    description: report clothes not returned
    examples:
      - a sock is missing
      - I sent six shirts and received five.
      - wheres my blue scarf
      - unpacked the bag and my husbands work trousers arent in it although theyre definitely listed on the ticket
      - you lost my pillowcase
      - belt didnt come back with the coat
      - order is short
      - can you look for a green hoodie
      - only half my load was returned
      - mising item
      - one bag of two arrived
      - did my vest go to someone else
  damaged_item:
    description: report clothes harmed in cleaning
    examples:
      - you shrank my jumper
      - There is a scorch mark on my blouse.
      - whites came back pink
      - that dress was perfect when i gave it to you and now half the beads are gone and the hem is torn
      - buttons melted
      - ruined my suit
      - who pays for this bleach spot
      - colour has run
      - shirt ripped in your wash
      - damged coat
      - the wool has felted
      - iron left a shiny patch
  machine_problem:
    description: report a faulty self-service machine
    examples:
      - washer 6 ate my coins
      - The dryer is not producing any heat.
      - door wont unlock
      - my clothes are sitting in a drum full of water and the timer has said one minute for the past half hour
      - number 3 is leaking
      - card reader on the big one is dead
      - it didnt spin
      - how do i get this thing to start ive paid
      - soap drawer jammed
      - machene stopped midway
      - dryer 2 smells of burning
      - error on the washer screen
  machine_availability:
    description: ask whether machines are free
    examples:
      - any washers free
      - Is the large dryer available at the moment?
      - how busy is it
      - dont want to lug three bags down the hill if everything is taken so can you see whats empty right now
      - is there a queue for dryers
      - when will one free up
      - all machines in use?
      - how many are open
      - will i get a washer if i come now
      - anything availible
      - is the 18kg one taken
      - free machines at the high st shop
out_of_scope:
  - which washing machine should i buy
  - clean my carpets at home
  - do you resole shoes
  - i want to buy your shop
  - any ironing jobs going
  - make my own soap
  - how far is the moon
  - my essay needs a title
  - best way to cook leeks
  - who won the election
  - learn the harmonica
  - toodles
