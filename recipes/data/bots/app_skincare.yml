intents:
  build_routine:
    description: create a routine
    examples:
      - build a routine for oily skin
      - i'm 45 and don't know where to begin
      - what regimen helps rosacea
      - can you plan mornings around vitamin c
      - three steps for winter dryness
      - design something simple for acne
  layering:
    description: order of application
    examples:
      - does retinol go before moisturiser
      - what order for vitamin c and sunscreen
      - where does toner fit at night
      - i never know if oil is last
      - sequence my niacinamide and cleanser
      - which goes on first the dewdrop serum or the cream
  can_i_mix:
    description: ingredient conflicts
    examples:
      - can i mix retinol and glycolic acid
      - does niacinamide clash with vitamin c
      - is benzoyl peroxide safe alongside the dewdrop serum
      - check salicylic against my toner
      - i heard peptides and acids cancel out
      - any conflicts between azelaic and retinol
  ingredient:
    description: what an ingredient does
    examples:
      - what does niacinamide do
      - explain azelaic acid
      - is squalane a moisturiser
      - benefits of retinol
      - i keep seeing peptides and don't get the point
      - why is zinc in my sunscreen
  dosage:
    description: how much to apply
    examples:
      - how much retinol do i apply
      - is 3 drops of vitamin c enough
      - amount of sunscreen for the face
      - i may be using too much cleanser
      - pumps of the dewdrop serum per go
      - pea size or more for azelaic
  how_often:
    description: frequency of use
    examples:
      - how often should i use glycolic acid
      - is retinol every night ok
      - clay mask times per week
      - when do i reapply sunscreen
      - i wonder if salicylic twice daily is overkill
      - days between peels
  log_use:
    description: record products used
    examples:
      - used retinol tonight
      - log sunscreen at 8
      - i did the clay mask on sunday
      - can you tick off my morning cleanser
      - just put on the dewdrop serum
      - mark vitamin c as done
  reaction:
    description: help with irritation
    examples:
      - retinol made my cheeks peel
      - my face is burning after glycolic acid
      - is this rash from the dewdrop serum
      - what do i do about stinging from vitamin c
      - the sunscreen gave me hives
      - calm down redness from sunday's peel
  recommend:
    description: suggest a product
    examples:
      - recommend a cleanser for rosacea
      - i need sunscreen under 15
      - which moisturiser suits oily skin
      - any good retinol for beginners
      - find a toner for acne
      - what should i buy for dark circles
  dupe:
    description: find a cheaper equivalent
    examples:
      - dupe for the dewdrop serum
      - is there a cheaper twin of velvet cream
      - i love this toner but not at 60
      - what's the same as luma sunscreen for less
      - budget version of my retinol
      - find a knockoff of the clay mask
  expiry:
    description: shelf life
    examples:
      - has my vitamin c gone off
      - how long does sunscreen keep
      - i opened velvet cream in march
      - expiry on the dewdrop serum
      - is 2 year old retinol still good
      - when should i bin the clay mask
  uv_index:
    description: sun strength
    examples:
      - uv index in lisbon
      - how strong is the sun at 2
      - will i burn on sunday
      - is uv high in march
      - i'm outdoors in sydney all day and need the ray level
      - peak uv hours for tomorrow
  skin_type:
    description: determine skin type
    examples:
      - what's my skin type
      - am i oily or combination
      - shiny nose but tight cheeks so what am i
      - quiz me to see if i'm sensitive
      - i can't tell dry from dehydrated
      - classify my skin from this selfie
  progress:
    description: change over time
    examples:
      - is my acne better than in march
      - show before and after for retinol
      - has niacinamide made any difference
      - compare sunday's selfie with today
      - i feel the rosacea is improving
      - how have my dark circles changed in 6 weeks
  pregnancy_safe:
    description: suitability in pregnancy
    examples:
      - is retinol safe while pregnant
      - can i use salicylic when breastfeeding
      - i'm 12 weeks along and use velvet cream
      - which acids are out when expecting
      - check luma sunscreen for pregnancy
      - trying for a baby should azelaic go
  reorder:
    description: buy a product again
    examples:
      - reorder velvet cream
      - i'm nearly out of cleanser send another
      - can i get 2 more luma sunscreens
      - same toner as in march please
      - buy the dewdrop serum again
      - top up my niacinamide
out_of_scope:
  - which lipstick suits me
  - book laser hair removal
  - my dog has flaky skin
  - how do i parallel park
  - what is inflation
  - name a river in peru
