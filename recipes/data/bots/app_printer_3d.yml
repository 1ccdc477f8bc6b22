intents:
  start_print:
    description: print a model
    examples:
      - print the dragon in red pla
      - i need 4 more brackets
      - can you run the vase tonight
      - make the phone stand on the left printer
      - get the gear going
      - another benchy please
  pause_print:
    description: pause a job
    examples:
      - pause the dragon
      - hold at layer 40
      - can the vase wait a minute
      - i need to drop a magnet in the gear so freeze it
      - suspend the left printer
      - take a break on the bracket for 10 minutes
  abort:
    description: cancel a job
    examples:
      - abort the vase
      - the dragon is spaghetti kill it
      - cancel all 4 brackets
      - can you scrap the job on the left printer
      - i don't want the benchy finished
      - give up on the gear
  time_left:
    description: remaining print time
    examples:
      - how long left on the dragon
      - will the vase be done by 6
      - what percent is the gear at
      - eta for the left printer
      - i'm waiting on those brackets
      - hours until the phone stand finishes
  preheat:
    description: heat the printer
    examples:
      - preheat for petg
      - nozzle to 210
      - can you warm the bed to 60
      - get the left printer hot for abs
      - i'm about to use tpu so bring it up to heat
      - heat up ready for pla
  change_filament:
    description: swap the spool
    examples:
      - load the red pla
      - i want petg in instead
      - can you eject the tpu
      - swap to black at layer 40
      - unload the left printer
      - feed in the new abs spool
  enough_filament:
    description: material remaining
    examples:
      - is there enough pla for the dragon
      - grams left on the black spool
      - how much petg do i have
      - will the red run out before the vase ends
      - i doubt the tpu covers 4 more
      - check abs stock
  level_bed:
    description: level the build plate
    examples:
      - level the bed on the left printer
      - one corner is too high
      - can you probe a new mesh
      - tram the plate before the vase
      - set z offset for the glass sheet
      - the nozzle scrapes on one side
  print_defect:
    description: diagnose print quality
    examples:
      - why is the dragon stringy
      - my abs bracket warped
      - the vase has gaps at layer 40
      - is that ringing on the benchy
      - diagnose blobs in petg
      - the gear shifted halfway up
  unclog:
    description: clear a blockage
    examples:
      - nothing comes out with pla loaded
      - how do i do a cold pull
      - the left printer is jammed with tpu
      - unclog a 0.4 nozzle
      - can a needle clear burnt petg
      - the extruder clicks and is blocked
  which_material:
    description: choose a material
    examples:
      - what material for an outdoor bracket
      - is pla strong enough for a gear
      - petg or abs for the phone stand
      - i need something bendy
      - pick a plastic for a watertight vase
      - which filament survives 60 degrees
  find_model:
    description: search for designs
    examples:
      - find a dragon model
      - is there a file for a phone stand
      - i'm after a spiral vase design
      - search for 20 tooth gears
      - any free shelf brackets
      - where do i get the benchy stl
  resize:
    description: scale a model
    examples:
      - scale the dragon to 150 percent
      - the vase should be 20cm tall
      - can the gear be half as big
      - shrink the benchy to fit
      - make the bracket 4mm wider
      - i want a giant phone stand
  infill:
    description: set interior density
    examples:
      - set infill to 40 for the bracket
      - make the dragon hollow
      - can the gear be solid
      - use gyroid inside the phone stand
      - i want the benchy less dense
      - fill the base at 15 percent
  cost:
    description: price of a print
    examples:
      - what will the dragon cost
      - price of 4 brackets in petg
      - is the vase under 2 pounds to make
      - work out plastic and power for the gear
      - i want to know what to charge for a benchy
      - how expensive is 200g of tpu to run
  camera:
    description: view the printer
    examples:
      - show me the left printer
      - can i see the dragon
      - snapshot of layer 40
      - live view of the vase
      - i'd like a peek at the brackets
      - open the webcam on the gear
out_of_scope:
  - print my boarding pass
  - design a house extension
  - laser cut some plywood
  - how do whales sleep
  - find a babysitter
  - what is a noun
