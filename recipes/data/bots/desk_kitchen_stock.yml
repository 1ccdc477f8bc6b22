intents:
  on_hand:
    description: current stock
    examples:
      - how much butter is left
      - have we got any salmon
      - count of eggs in the walk in
      - marco needs to know our flour level
      - are we down to 2 cases of lemons
      - check what cream we are holding
  order_stock:
    description: order ingredients
    examples:
      - order 10 kg of flour
      - get more salmon from bayside for friday
      - can greenway send 2 cases of lemons
      - we need butter so buy some
      - marco wants six trays of eggs coming tomorrow
      - put cream on the next truck
  amend_order:
    description: change an order
    examples:
      - make the salmon 10 kg instead
      - double the eggs on friday
      - can greenway swap lemons for limes
      - marco ordered too much cream so halve it
      - edit the bayside order to six sides
      - the butter we asked for should be unsalted
  cancel_order:
    description: cancel an order
    examples:
      - cancel bayside for tomorrow
      - we dont need that flour after all
      - can you stop the 2 cases of lemons
      - tell greenway not to come friday
      - marco says kill the cream order
      - scratch the eggs i asked for
  delivery_eta:
    description: when goods arrive
    examples:
      - when is greenway due
      - will the salmon be here before lunch
      - eta on the 10 kg of butter
      - marco is wondering where the bayside van is
      - are the eggs landing friday
      - find out what time the flour comes
  receive_goods:
    description: record a delivery
    examples:
      - book in 10 kg of salmon
      - greenway just dropped 2 cases of lemons
      - the butter has arrived add it
      - can you log six trays of eggs as received
      - marco signed for the flour
      - bayside delivery is in and all correct
  short_delivery:
    description: goods missing from a delivery
    examples:
      - bayside left off the salmon
      - only six lemons came instead of 2 cases
      - greenway billed cream but brought none
      - can you chase the missing butter from friday
      - marco counted the eggs and they shorted us
      - report the flour 10 kg under
  log_waste:
    description: record discarded food
    examples:
      - binned 2 cases of lemons
      - write off the salmon from friday
      - marco dropped six eggs
      - can you record the cream as spoiled
      - 10 kg of flour got wet and is ruined
      - threw out the bayside mussels
  expiry:
    description: use by dates
    examples:
      - when does the cream go off
      - is the friday salmon still in date
      - what in the walk in must be used by tomorrow
      - shelf life left on the eggs
      - marco isnt sure the butter will last
      - list greenway items near their date
  set_par:
    description: set a minimum level
    examples:
      - set par for butter at 10 kg
      - always keep 2 cases of lemons
      - can the eggs threshold be six trays
      - marco never wants less than a sack of flour
      - raise the reorder point on salmon
      - minimum cream should be higher on fridays
  unit_cost:
    description: ingredient price
    examples:
      - what are we paying for salmon
      - price per kilo of butter at greenway
      - are eggs more than 30 cents each
      - marco needs the cost of cream
      - look up what 2 cases of lemons run
      - how dear is bayside cod
  why_variance:
    description: explain a stock gap
    examples:
      - why are we 10 kg off on flour
      - where did the unaccounted butter go
      - explain the salmon gap on friday
      - is overportioning behind the cream mismatch
      - marco cant see how the egg numbers differ
      - what caused the walk in discrepancy
  allergens:
    description: allergens in a product
    examples:
      - does the greenway pesto contain nuts
      - is this flour gluten free
      - allergen sheet for the bayside fishcakes
      - marco has a guest who cant have egg is the aioli safe
      - any soy in the butter blend
      - what could someone react to in the cream sauce
  transfer:
    description: move stock between sites
    examples:
      - send 2 cases of lemons to the bar
      - move the salmon to our other branch
      - can pastry take 10 kg of our butter
      - marco is lending six trays of eggs to the bistro
      - shift cream from the walk in to the food truck
      - reassign that flour to catering
  log_temperature:
    description: record a temperature
    examples:
      - walk in reads 3 degrees
      - note salmon probed at 2c
      - can you record the freezer at minus 18
      - marco measured the cream at six degrees
      - bayside van was 4c on friday
      - enter 5c for the butter fridge
  eighty_six:
    description: mark a dish unavailable
    examples:
      - 86 the salmon
      - tell the servers no more lemon tart
      - can you take eggs benedict off until friday
      - marco says stop selling the cream soup
      - block butter chicken on the tills
      - the bayside oysters are off the menu tonight
out_of_scope:
  - give marco friday off
  - invent a salmon special
  - the dishwasher is leaking
  - how far away is mars
  - my passport photo is ugly
  - teach me chess openings
