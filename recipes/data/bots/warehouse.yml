intents:
  stock_level:
    description: ask how much of an item there is
    examples:
      - how many 4471 do we have
      - on hand for blue tarps
      - What is the current quantity of SKU AB-220?
      - sales want to promise a customer three hundred of the steel brackets by friday and i need to know if weve actually got that many
      - are we out of pallet wrap
      - qty check
      - units left of the large gloves
      - do we have enough m8 bolts for 50 kits
      - available stock on kettles
      - invetory for 9902
      - count in system for item 18
      - any cases of the lemon left
  locate_item:
    description: ask where an item is stored
    examples:
      - where is sku 8812
      - bin for aa batteries
      - In which aisle are the garden hoses kept?
      - ive been up and down row twelve twice and cant see the printer cartridges anywhere, have they been put somewhere else
      - find pallet p3390
      - location pls
      - which rack has the tiles
      - where do we keep tape
      - what slot is lot 77 in
      - wheres the overstok of mugs
      - point me to the fuses
      - is it on the mezzanine or floor
  move_stock:
    description: transfer stock between locations
    examples:
      - move 20 from a3 to b7
      - bin transfer
      - Please relocate pallet 118 to cold storage.
      - the pick face for the shampoo is empty so im bringing two cases down from the top rack, update the system to match
      - shift all of c12 to overflow
      - put these in d4 instead
      - transfer lot 9 to the east building
      - can you rebin the drills
      - consolidate both slots into f1
      - mvoe 5 cartons to dock staging
      - took the paint over to aisle 2
      - swap location to r09
  adjust_count:
    description: correct a stock count
    examples:
      - system says 40 i count 36
      - adjust qty
      - Please correct the on-hand figure for 5510 to 112.
      - did the cycle count on aisle six this morning and there are eight more of the red ones than the computer thinks
      - set it to zero shelf is empty
      - were three short fix the number
      - found an extra case add it
      - count is wrong for bin g2
      - write on 12 units
      - ajust inventory down by 4
      - recount came to 97
      - log a variance of minus two
  receive:
    description: book in a delivery
    examples:
      - receive po 6610
      - goods in
      - The delivery from Norwood has arrived; please book it in.
      - truck just dropped fourteen pallets of bottled water at door three and they all match the note so get them on the system
      - check in this shipment
      - log 200 units arrived
      - inbound from acme is here
      - can you grn this
      - partial delivery 8 of 10 landed
      - recieve asn 4432
      - container unloaded enter it
      - mark the supplier order as delivered
  reorder:
    description: order more from a supplier
    examples:
      - order more shrink wrap
      - reorder 3301
      - Please raise a purchase order for 500 cartons.
      - were down to the last half pallet of the small mailers and they take two weeks to come so better get some on the way
      - buy another 10 cases
      - replenish from the vendor
      - need a po for gloves
      - can we get more from the supplier
      - same again from norwood
      - re order lables
      - nearly out of strapping get some in
      - double the usual order of tape
  pick_list:
    description: get picking work
    examples:
      - whats my next pick
      - pick list
      - Please give me the items for order 7745.
      - just finished the last wave and im at the end of aisle four with an empty cart so what should i grab now
      - assign me a batch
      - what do i pull for the 2pm truck
      - next task
      - show lines to pick
      - send me the rush orders to gather
      - pik sheet for zone b
      - start a new wave for me
      - which items go in this tote
  mark_shipped:
    description: record that an order has left
    examples:
      - order 7745 is gone
      - mark shipped
      - Please confirm dispatch of load 31.
      - the driver has signed and pulled away with all six pallets for the leeds store so you can close those off
      - its on the truck
      - ship confirm 2210
      - outbound complete door 5
      - set these to dispatched
      - courier collected everything in cage 2
      - markd as sent pls
      - trailer sealed and departed
      - close out todays shipments
  print_label:
    description: print a label
    examples:
      - print a label for 5510
      - reprint barcode
      - I need four pallet labels, please.
      - the sticker on this carton got torn and the scanner wont read it so can you run me off another at station two
      - shipping label for order 88
      - new bin tag for c14
      - send labels to the zebra
      - can i get 50 sku stickers
      - label pls
      - prnit sscc
      - need a hazmat placard printed
      - spit out a tag for this lot
  damaged_stock:
    description: record damaged goods
    examples:
      - six jars smashed
      - damaged stock
      - A pallet of flour has been spoiled by water.
      - forks went straight through the bottom row of cartons and about a dozen of the lamps inside are in pieces and cant be sold
      - write off 3 crushed boxes
      - quarantine these theyre leaking
      - mice got into the cereal
      - log breakage in a9
      - these tins are all dented
      - damagd units on lot 12
      - tv dropped screen cracked
      - unsellable, packaging ripped
  book_dock:
    description: reserve a loading bay
    examples:
      - book a dock for 10am
      - bay slot
      - Could we reserve door 4 for Thursday afternoon?
      - haulier wants to bring a forty footer tomorrow some time after lunch and needs a confirmed time to back in and unload
      - any doors free at 6
      - schedule an inbound appointment
      - need a bay for two hours
      - hold dock 2 for the reefer
      - slot for carrier pickup friday
      - dock bookng
      - when can a truck come in monday
      - put redline freight on the door schedule
  safety_incident:
    description: report an accident or hazard
    examples:
      - someone fell off the ladder
      - near miss
      - I wish to report an oil spill in aisle 7.
      - forklift came round the corner with no horn and missed dev by about a foot, nobody hurt but it needs writing up
      - racking is bent and leaning
      - cut my hand on a blade
      - fire exit blocked
      - log an injury
      - pallet about to fall from the top beam
      - saftey issue at dock 1
      - worker hurt his back lifting
      - exposed cable by the chargers
out_of_scope:
  - swap my shift with carl
  - vending machine ate my coin
  - how do i get a forklift licence
  - what do we sell these for
  - is there a christmas party
  - biggest desert
  - my kid wont eat peas
  - tie a bow tie
  - recommend a western
  - do fish get thirsty
