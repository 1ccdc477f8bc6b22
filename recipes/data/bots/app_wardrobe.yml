intents:
  outfit:
    description: suggest what to wear
    examples:
      - what do i wear to friday's interview
      - dress me for dinner with sam
      - i have a wedding and no ideas
      - can you put a look together for 8 degrees
      - outfit around the green skirt
      - something casual for sunday
  goes_with:
    description: match two items
    examples:
      - does the navy blazer go with jeans
      - which shoes match the green skirt
      - can i pair brown boots with black
      - top for the linen trousers
      - i'm unsure the red scarf suits this coat
      - do stripes clash with the silk blouse
  add_item:
    description: add to the wardrobe
    examples:
      - add a navy blazer
      - i bought brown boots on friday
      - sam gave me a red scarf
      - can you catalogue this silk blouse
      - new jeans size 12
      - put 2 white shirts in my closet
  remove_item:
    description: remove from the wardrobe
    examples:
      - remove the green skirt
      - i donated the wool coat
      - the jeans ripped and are binned
      - can you delete the brown boots
      - sam has the blazer for keeps now
      - take 2 white shirts out of my closet
  log_wear:
    description: record what was worn
    examples:
      - wore the navy blazer today
      - log jeans and boots for sunday
      - i had the silk blouse on at the interview
      - can you mark the red scarf as worn
      - today's outfit is the green skirt
      - went to dinner in the linen trousers
  last_worn:
    description: when an item was worn
    examples:
      - when did i last wear the green skirt
      - has sam seen me in the blazer
      - what did i have on at the wedding
      - did the boots get an outing in march
      - i don't want to repeat friday's look what was it
      - wear history for the wool coat
  cost_per_wear:
    description: value for money
    examples:
      - cost per wear of the wool coat
      - have the boots paid for themselves
      - what does each outing of the blazer come to
      - i spent 200 on that silk blouse was it worth it
      - best value item since march
      - price per use on my jeans
  declutter:
    description: suggest what to give up
    examples:
      - what should i get rid of
      - is the green skirt worth keeping
      - find things untouched since march
      - my closet is bursting
      - pick 10 pieces to donate
      - which shoes can go
  pack:
    description: plan clothes for a trip
    examples:
      - pack me for 4 days in rome
      - what clothes go to oslo in march
      - i have one carry on for the wedding weekend
      - can 10 pieces cover lisbon
      - suitcase list built round the blazer
      - travel capsule for a trip with sam
  washing:
    description: care instructions
    examples:
      - how do i wash the silk blouse
      - can the wool coat go in the machine
      - is 40 too hot for linen
      - drying jeans properly
      - i don't understand the blazer's care label
      - should the red scarf be dry cleaned
  stain:
    description: remove a mark
    examples:
      - wine on the white shirt
      - how do i get oil out of silk
      - sam spilled coffee on my blazer
      - will salt marks come off the boots
      - lift grass from jeans
      - there's ink on the linen trousers
  mend:
    description: repair or alter
    examples:
      - the blazer lost a button
      - how do i hem the linen trousers
      - can a moth hole in wool be darned
      - my jeans need taking in
      - fix the zip on the green skirt
      - the boots have a loose heel
  whats_missing:
    description: find wardrobe gaps
    examples:
      - what's my wardrobe missing
      - do i need another white shirt
      - one purchase that would unlock the green skirt
      - gaps in my work clothes
      - i own lots but lack basics
      - what should i buy for winter
  my_colours:
    description: flattering colours
    examples:
      - does navy suit my complexion
      - am i an autumn
      - which shades flatter red hair
      - find my palette
      - sam says green washes me out
      - is black too harsh on me
  dress_code:
    description: explain a dress code
    examples:
      - what does black tie mean
      - are jeans smart casual
      - explain cocktail attire
      - sam's invite says garden formal
      - is a blazer required for business casual
      - rules for morning dress
  resell:
    description: list an item for sale
    examples:
      - sell the wool coat
      - list the boots for 40
      - i'd like some cash for the silk blouse
      - can you post the green skirt second hand
      - write a listing for the navy blazer
      - find a buyer for my size 12 jeans
out_of_scope:
  - build me a fitted closet
  - which haircut suits me
  - become a fashion model
  - how do vaccines work
  - change a tyre
  - what is the offside rule
