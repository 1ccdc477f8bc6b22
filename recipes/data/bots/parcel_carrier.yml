intents:
  track:
    description: ask where a parcel is
    examples:
      - wheres my parcel
      - track zx44819
      - Could you tell me the current location of my shipment?
      - has it left the depot
      - my brother sent a box from lisbon nine days ago and the page hasnt changed since it said in transit
      - is it on the van
      - any scans on 7730021
      - has it reached the country yet
      - trackign update
      - how far has my box got
      - which hub is it sitting in
  eta:
    description: ask what time a delivery will arrive
    examples:
      - what time will the driver come
      - delivery window
      - Should I expect it before noon?
      - how many stops away
      - i have to do the school run at three and want to know if i can risk popping out
      - will it get here today
      - when is it due
      - morning or afternoon
      - eta pls
      - been waiting in all day how much longer
      - wat day does it arrive
      - give me a time slot estimate
  redeliver:
    description: arrange another delivery day
    examples:
      - i missed the driver
      - redelivery
      - Please try again on Saturday.
      - got a sorry we missed you card
      - was in the shower when he knocked and by the time i got down hed gone, can he come back tomorrow
      - nobody home thursday bring it friday
      - book another attempt
      - change delivery to the 18th
      - can you come a different day
      - redilver monday
      - away till next week deliver after that
      - second try please
  redirect:
    description: send a parcel to another address
    examples:
      - send it to my work instead
      - change address
      - Please divert the parcel to the locker on King Street.
      - sender used my old house
      - im staying at my daughters for a while so could it go to her at 6 mill row rather than here
      - reroute to a pickup shop
      - postcode on it is wrong should be ng4
      - forward it to bristol
      - can it go to another place
      - redirct package
      - its flat 12 not 21
      - take it to the access point rather than home
  safe_place:
    description: say where to leave a parcel when out
    examples:
      - leave it in the porch
      - behind bins
      - If I am out, please put it in the greenhouse.
      - no need to knock just drop at the back door
      - theres a blue storage box down the side of the house with the lid unlocked, thats the best spot if nobody answers
      - set a safe place
      - can he tuck it under the bench
      - pop it over the gate
      - hide it from the street please
      - shed is opne use that
      - ok to leave on the step
      - tell the driver the garage is fine
  not_received:
    description: report a parcel marked delivered but missing
    examples:
      - says delivered but its not here
      - parcel stolen
      - The proof-of-delivery photo is not my front door.
      - i never signed for anything
      - got a text at 2 saying handed to resident but i was home all day and nobody came and ive asked both neighbours
      - you claim its delivered, where
      - nothing in the porch despite the notification
      - marked complete, no box
      - who is j smith and why did they get my package
      - deliverd to wrong house i think
      - app shows arrived but mailroom has nothing
      - open a case for a missing delivery
  damage_claim:
    description: claim for a damaged parcel
    examples:
      - box arrived crushed
      - damage claim
      - The vase inside was shattered, and I would like compensation.
      - parcel is soaking wet
      - looks like someone drove a forklift through it, the monitor has a hole in the screen and it cost 300
      - you broke my guitar
      - how do i claim for smashed contents
      - ripped open and dented
      - pay for what you wrecked
      - contents damged in transit
      - fragile sticker ignored, all in bits
      - my customer got it bent in half
  book_pickup:
    description: have a parcel collected
    examples:
      - collect a box from me tomorrow
      - book collection
      - I have three cartons ready to be picked up.
      - can a driver come get this
      - its too heavy for me to carry to the shop so id need someone to fetch it from the house, any day but wednesday
      - schedule pickup 2pm
      - send a van to our unit
      - need a courier to take a package
      - doorstep collection friday
      - arrange a pikup
      - outgoing pallet waiting at dock 2
      - come and grab my return
  cancel_pickup:
    description: call off a collection
    examples:
      - cancel the collection
      - dont come
      - Tomorrow's pickup is no longer required.
      - i dropped it at the shop myself so no driver needed
      - the buyer pulled out so theres nothing to send now and i dont want your man turning up for no reason
      - call off pickup c881
      - stand the van down
      - nothing to collect after all
      - remove fridays collection
      - cancl pick up
      - booked two collections scrap one
      - how do i stop the courier coming for it
  quote:
    description: ask the cost of sending
    examples:
      - how much to send 5kg to spain
      - shipping rates
      - What would next-day service to Glasgow cost?
      - price for a small box
      - thinking of posting a bike to my son in dublin and want a rough idea of the damage to my wallet
      - cheapest way to ship to japan
      - quote for 40x30x20
      - is express much dearer
      - postage on two shoeboxes
      - what do u charge for documents
      - estimate for a 20 kilo suitcase
      - cost too canada
  customs_fee:
    description: ask about or pay import charges
    examples:
      - why do i owe duty
      - customs charge
      - I would like to pay the import tax on my shipment.
      - held until i pay 18 in fees
      - got a letter wanting vat and a handling charge on a birthday present from my aunt in ohio, is that right
      - settle the clearance invoice
      - what is this brokerage fee
      - how was the tariff worked out
      - link to pay border charges
      - custums want money
      - do i have to pay to get it released
      - import bill seems too much
  prohibited_items:
    description: ask what may be sent
    examples:
      - can i post perfume
      - banned items
      - Are lithium batteries permitted in international parcels?
      - is wine allowed
      - id like to send my grandson some homemade jam and a penknife but not sure youre able to carry either
      - what cant i ship
      - do you accept live plants
      - rules on aerosols
      - ok to mail cash
      - will you take a car battery
      - restriced goods list
      - any problem sending seeds abroad
out_of_scope:
  - i want to be a driver
  - your van scraped my wall
  - do you sell stamps for collectors
  - the jumper inside doesnt fit
  - open a franchise
  - how many vans do you own
  - why do onions make you cry
  - teach me a card trick
  - my tooth hurts
  - rhymes with orange
  - best era of jazz
  - the baby finally slept
