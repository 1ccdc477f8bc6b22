intents:
  feed_starter:
    description: record a starter feed
    examples:
      - fed bubbles 50g of rye
      - log a feed at 8
      - i just refreshed the spelt starter
      - can you note 1 to 5 to 5 for tonight
      - gave doughy his flour and water
      - topped up the jar on friday
  starter_ready:
    description: whether the starter has peaked
    examples:
      - is bubbles ready to use
      - when will the rye starter peak
      - it doubled in 4 hours can i mix
      - does floating mean go
      - i need doughy active by 8
      - peak time at 21 degrees
  revive:
    description: rescue a neglected starter
    examples:
      - bubbles sat in the fridge since march
      - there's grey liquid on the rye starter
      - is doughy dead
      - how do i wake a dried culture
      - my spelt jar smells of nail varnish
      - bring back a starter after 3 weeks
  hydration:
    description: water percentage
    examples:
      - hydration of 350g water to 500g flour
      - how much water for 75 percent
      - is 80 too wet for spelt
      - work out the focaccia's water ratio
      - i want the boule a bit less wet in numbers
      - what percent are the bagels
  schedule:
    description: plan a bake
    examples:
      - i want a boule out by 8 on saturday
      - plan baguettes around my work day
      - when do i start for friday's focaccia
      - timeline for bagels
      - can a rye loaf fit between 6 and midnight
      - count back from sunday lunch
  is_it_proofed:
    description: judge the rise
    examples:
      - is the boule proofed
      - the dent springs back slowly
      - has bulk gone far enough at 50 percent
      - how do i know the focaccia has risen enough
      - baguettes look jiggly after 4 hours
      - poke test on rye
  shaping:
    description: form the dough
    examples:
      - how do i shape a batard
      - my boule won't get tight
      - show me rolling baguettes
      - do bagels get poked or looped
      - i need more surface tension on the spelt
      - preshape steps please
  scoring:
    description: slash the loaf
    examples:
      - how do i get an ear on the batard
      - score a leaf on the boule
      - what angle for baguette cuts
      - my blade drags through the spelt
      - does rye need slashing
      - how deep should the razor go
  oven:
    description: baking heat and time
    examples:
      - what temperature for baguettes
      - how long does the boule stay covered
      - is 230 hot enough for focaccia
      - steam setup for a batard
      - i'm not sure when the rye comes out
      - bake time for 8 bagels
  what_went_wrong:
    description: diagnose a loaf
    examples:
      - why is my boule gummy
      - the rye came out like a brick
      - read the crumb on saturday's batard
      - did i ruin the bagels by rushing
      - my baguettes are pale and flat
      - huge tunnel in the spelt loaf
  swap_flour:
    description: replace a flour
    examples:
      - can i use spelt instead of rye
      - i only have plain flour for bagels
      - swap 100g for wholemeal
      - what replaces bread flour in focaccia
      - would einkorn work in the boule
      - the shop had no semolina
  discard:
    description: use spare starter
    examples:
      - what can i do with 200g of discard
      - i hate binning half of bubbles
      - pancakes from leftover starter
      - is rye discard good in brownies
      - ideas for a jar of excess
      - use up doughy's extra
  add_ins:
    description: mix in extras
    examples:
      - when do olives go into the boule
      - how many walnuts for 500g of flour
      - can i fold cheddar into a batard
      - i fancy seeds through the rye
      - do raisins need soaking first
      - laminate chocolate into the dough
  storage:
    description: keep bread
    examples:
      - how do i store the boule
      - can bagels be frozen
      - my baguettes are stale by friday
      - how long does rye keep
      - paper or plastic for focaccia
      - keep the batard fresh until sunday
  log_bake:
    description: record a result
    examples:
      - log saturday's boule as my best
      - the focaccia gets 4 stars
      - save this crumb shot under rye
      - can you journal today's 8 bagels
      - baked 2 batards and both were lovely
      - add the spelt loaf to my diary
  scale_batch:
    description: change quantities
    examples:
      - scale the boule to 3 loaves
      - i need 24 bagels
      - can the focaccia fit a 20cm tin
      - halve the rye recipe
      - quantities for 900g of dough
      - make the baguette formula feed 10
out_of_scope:
  - open a bakery
  - am i coeliac
  - ice a wedding cake
  - where is my parcel
  - teach me morse code
  - how do planes land
