intents:
  start_batch:
    description: begin a batch
    examples:
      - start a 20 litre stout
      - i'm brewing the saison today
      - new batch of citra ipa
      - can you open a record for cider
      - pitched a lager in fermenter 2
      - kick off batch 14
  log_gravity:
    description: record a reading
    examples:
      - stout is at 1.020
      - log 1.048 for the saison
      - hydrometer says 1.010 on batch 14
      - can you note the cider at 1.002
      - today's lager reading was 12 brix
      - put 1.060 as the ipa's starting gravity
  abv:
    description: calculate strength
    examples:
      - abv from 1.060 to 1.010
      - how strong is the stout
      - will the saison top 6 percent
      - work out the alcohol in batch 14
      - i wonder how boozy the cider got
      - strength of the lager please
  bitterness:
    description: calculate bitterness
    examples:
      - ibu for 50g of citra
      - how bitter will the ipa be
      - does saaz at 60 minutes add much bite
      - calculate the stout's bitterness
      - i don't want the lager over 25 ibu so check it
      - what would cascade do to batch 14's ibus
  swap_hops:
    description: replace a hop
    examples:
      - what can replace citra
      - i'm out of saaz
      - is cascade a fair stand in for mosaic
      - alternative to fuggles in the stout
      - swap the ipa's hops for something similar
      - the shop had no mosaic
  which_yeast:
    description: choose yeast
    examples:
      - which yeast for a saison
      - can i use kveik in stout
      - best strain for cider
      - i need something that ferments lager clean
      - dry or liquid for the ipa
      - pick a culture for 1.090 wort
  set_temp:
    description: control fermenter temperature
    examples:
      - set fermenter 2 to 18
      - cold crash the ipa
      - the saison should be warmer
      - can you hold the lager at 10
      - raise batch 14 by 2 degrees
      - chill the stout from friday
  is_it_done:
    description: fermentation progress
    examples:
      - is the stout finished
      - can i bottle the cider on friday
      - how's fermentation on batch 14
      - the saison has sat at 1.004 for 3 days
      - days until the lager is ready
      - check if the ipa is still working
  priming:
    description: carbonation amounts
    examples:
      - priming sugar for 20 litres
      - how much dextrose for the saison
      - what psi for the lager keg
      - i want the cider really fizzy
      - carbonate the stout to 2 volumes
      - is 5g a bottle too much for ipa
  off_flavour:
    description: diagnose bad taste
    examples:
      - my lager tastes of butter
      - why does the cider smell of eggs
      - the ipa is like wet cardboard
      - is sourness in the stout an infection
      - diagnose green apple in batch 14
      - something medicinal in the saison
  scale_recipe:
    description: resize a recipe
    examples:
      - scale the stout to 40 litres
      - i only want half the saison
      - can the ipa fit a 10 litre pot
      - double batch 14's quantities
      - resize the lager for 5 gallons
      - what amounts for a tiny cider run
  mash:
    description: mash water and temperatures
    examples:
      - strike temperature for 5kg of pilsner malt
      - how long do i mash the stout
      - is 68 too hot a rest for saison
      - sparge volume for 20 litres
      - i need step rests for the lager
      - water to grain ratio on the ipa
  water_chemistry:
    description: adjust minerals
    examples:
      - how much gypsum for the ipa
      - my tap water is too hard for lager
      - chloride target for stout
      - should i add acid to hit ph 5.3
      - match burton water for 20 litres
      - salts for the saison
  sanitise:
    description: clean equipment
    examples:
      - how do i sanitise fermenter 2
      - is bleach ok on the keg
      - cleaning 40 bottles for cider
      - there's stout crust in the tubing
      - rinse or not after iodophor
      - get the kettle spotless before friday
  supplies:
    description: ingredients on hand
    examples:
      - how much citra have i got
      - any pilsner malt left
      - do i have everything for the stout
      - list my yeast packets
      - i think the saaz ran out
      - count the bottle caps in stock
  make_label:
    description: design a bottle label
    examples:
      - make a label for the saison
      - i want stickers saying midnight stout
      - can you design artwork for batch 14
      - print 40 tags for the cider
      - put a fox on the ipa bottles
      - something nice to stick on the lager
out_of_scope:
  - get a licence to sell my stout
  - which pub has saison on tap
  - cure my hangover
  - how do kites fly
  - rename a pdf
  - i need new glasses
