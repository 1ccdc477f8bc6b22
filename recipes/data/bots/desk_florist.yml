intents:
  send_flowers:
    description: order flowers
    examples:
      - send a dozen roses to nora
      - i want tulips at 8 elm road on friday
      - can mum get lilies tomorrow
      - a 40 pound bouquet for mr adams
      - order peonies for the 14th
      - my sister deserves sunflowers so lets do that
  change_address:
    description: redirect an order
    examples:
      - send order 915 to 8 elm road instead
      - nora will be at work not home
      - can the lilies go to the hospital rather than the house
      - wrong street on the roses for mum
      - redirect the friday tulips
      - mr adams has moved so update where they go
  change_date:
    description: move a delivery day
    examples:
      - make the roses friday instead
      - nora is away until the 14th so hold them till then
      - can order 915 come tomorrow rather than monday
      - bring the tulips for mum forward
      - delay the elm road drop a week
      - the peonies need a different day
  cancel_order:
    description: cancel flowers
    examples:
      - cancel order 915
      - nora and i split up so no roses
      - can you stop the lilies for mr adams
      - dont send anything to elm road
      - forget the friday peonies
      - i no longer want the 40 pound bouquet
  card_message:
    description: set the note
    examples:
      - write love always on the roses
      - the note for mum should say get well
      - can you sign order 915 from all of us
      - put happy 40th nora on the tag
      - word the lilies with deepest sympathy
      - mr adams mustnt see my name on the card
  where_is_order:
    description: track flowers
    examples:
      - where is order 915
      - has nora got her roses
      - are the tulips on the van yet
      - track the elm road bouquet
      - mum hasnt mentioned the lilies did they come
      - how close is the driver to mr adams
  why_undelivered:
    description: reason a delivery failed
    examples:
      - why didnt nora get them friday
      - what went wrong at 8 elm road
      - was nobody in for order 915
      - explain the lilies coming back to the shop
      - how come the driver skipped mum
      - i want the reason the 14th was missed
  arrived_damaged:
    description: flowers in poor state
    examples:
      - the roses came wilted
      - mum got snapped tulips
      - can you replace the brown lilies from friday
      - order 915 was crushed in the box
      - nora says half the peonies were dead
      - 40 pounds for a drooping mess
  in_season:
    description: flower availability
    examples:
      - are peonies in season
      - do you have sunflowers in at the moment
      - which months can you get tulips
      - check if white roses are available for the 14th
      - nora loves dahlias but it may be too early
      - any lilies in the shop friday
  care:
    description: keeping flowers fresh
    examples:
      - how do i keep tulips upright
      - should mum trim the roses
      - tips to make peonies last until friday
      - nora doesnt know how often to change the water
      - can lilies sit in the sun
      - tell mr adams how to look after an orchid
  meaning:
    description: flower symbolism
    examples:
      - what do yellow roses mean
      - are lilies a sign of mourning
      - symbolism of peonies
      - i dont want nora reading romance into tulips
      - what message would sunflowers give mr adams
      - tell me what a dozen stems signifies
  pet_safety:
    description: toxicity to animals
    examples:
      - are lilies poisonous to cats
      - mum has a puppy that chews would tulips harm it
      - is anything in order 915 toxic
      - which roses are safe round rabbits
      - check peonies for the kitten nora has
      - could sunflowers make a dog ill
  quote:
    description: price flowers
    examples:
      - how much for a dozen roses
      - would peonies be over 40
      - price tulips with delivery to elm road
      - i need a figure for 14 table pieces
      - what would lilies for mum come to
      - cost up a wreath for mr adams
  add_extra:
    description: add a gift
    examples:
      - add chocolates to order 915
      - can a vase go with the tulips
      - nora would like a balloon as well
      - throw in a teddy for mum
      - include prosecco with the friday roses
      - pop a candle in with the lilies
  subscribe:
    description: start regular flowers
    examples:
      - tulips every friday please
      - set mum up with monthly flowers
      - can elm road get a weekly bunch
      - nora should have roses on the 14th of each month
      - start a 40 pound subscription
      - mr adams wants a standing order for reception
  wedding_consult:
    description: meet about wedding flowers
    examples:
      - book a wedding consultation for friday
      - nora is engaged and wants to talk bouquets
      - can we meet about bridal peonies
      - mum and i would like to discuss the ceremony flowers
      - sit down with a designer on the 14th about our big day
      - who do i see to plan a rose arch for our marriage
out_of_scope:
  - will you mow the lawn at elm road
  - does nora love me
  - i grow tulips want to buy them
  - how do magnets work
  - update my graphics driver
  - learn to juggle
