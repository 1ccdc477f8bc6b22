intents:
  missed_bin:
    description: report uncollected rubbish
    examples:
      - bin wasnt emptied
      - missed collection
      - Our recycling was not collected this morning.
      - lorry skipped our road
      - put it out at six like always and everyone elses got done but mine is still full to the top
      - come back for the garden waste
      - rubbish still sitting there since tuesday
      - binmen never came
      - why was my black bin left
      - missd our food caddy again
      - two weeks no pickup on elm grove
      - crew drove straight past
  bin_day:
    description: ask when rubbish is collected
    examples:
      - what day is bin day
      - collection calendar
      - Is it recycling or general waste this week?
      - when do i put the green one out
      - just moved to station road and have no idea which morning the lorry comes round
      - are pickups different over christmas
      - next glass collection
      - which bin tonight
      - what time do the binmen come
      - recyling dates
      - is it fortnightly here
      - garden waste schedule for ls6
  new_bin:
    description: order a bin
    examples:
      - my bin was stolen
      - replacement bin
      - Could we have a larger recycling container?
      - lid has snapped off need another
      - there are six of us now including twins in nappies and one wheelie bin just isnt enough
      - order a food caddy
      - new build with no bins
      - send a blue box
      - wheel fell off, swap it
      - need a compost bni
      - can i get a second one for garden waste
      - ours melted please deliver a new one
  bulky_waste:
    description: book removal of large items
    examples:
      - take away my old sofa
      - bulky pickup
      - I would like a fridge and a mattress collected.
      - need rid of a wardrobe
      - weve had a new bed delivered and the old one wont fit in the car to go to the tip
      - book large item removal
      - can you fetch a washing machine
      - three carpets and a table to go
      - how do i get furniture taken from my house
      - bulkey waste slot
      - dead freezer in my garage needs collecting
      - come get my broken piano
  report_pothole:
    description: report road damage
    examples:
      - huge pothole on mill lane
      - road crumbling
      - The carriageway outside number 40 has collapsed.
      - nearly came off my bike in a hole
      - theres a crater by the roundabout thats been getting bigger since the frost and cars are swerving round it
      - fill the holes on our street
      - tarmac breaking up near the school
      - when is someone going to patch this crater
      - deep rut at the junction
      - pot hole reprot
      - road surface is wrecked on the a61
      - sunken bit by the bus stop
  streetlight:
    description: report a faulty street lamp
    examples:
      - street light is out
      - lamp flickering
      - Column 17 on Park Avenue has not worked for a week.
      - our road is pitch black
      - the one outside my bedroom flashes on and off all night like a disco and i cant sleep
      - fix the lamppost
      - light stays on all day
      - bulb gone in the alley
      - no lighting on the footbridge
      - streetlite broken
      - three lamps dead in a row
      - can you repair the light by the underpass
  fly_tipping:
    description: report dumped rubbish
    examples:
      - someone dumped a mattress in the lane
      - fly tipping
      - Builders' rubble has been left on the verge.
      - pile of tyres in the woods
      - saw a white van pull up last night and chuck about twenty black bags behind the garages
      - illegal dumping on the common
      - abandoned fridge on the pavement
      - clear the junk somebody left by the canal
      - who do i tell about tipped waste
      - flytiping again at the layby
      - paint tins thrown in the ditch
      - strangers keep leaving trash in our alley
  noise_complaint:
    description: complain about noise
    examples:
      - neighbours music all night
      - noise complaint
      - The dog next door barks continuously.
      - builders start drilling at 5am
      - the pub behind us has started doing karaoke till two and we can hear every word with the windows shut
      - make them turn it down
      - alarm been ringing for two days
      - cant sleep for the parties upstairs
      - is there anything you can do about a cockerel
      - to much racket from the factory
      - bass shaking my walls
      - report loud tenants at no 9
  parking_permit:
    description: get a resident parking permit
    examples:
      - i need a residents permit
      - parking permit
      - Please renew my Zone C permit.
      - visitor scratchcards
      - just bought a car and our street is all permit holders only so what do i have to send you
      - apply to park outside my house
      - put my new reg on the permit
      - can we get a second car pass
      - my street parking badge expires soon
      - parkign pass for carer
      - how much is a yearly zone pass
      - tradesman needs a day permit
  appeal_ticket:
    description: contest a parking fine
    examples:
      - i want to appeal this ticket
      - unfair fine
      - I dispute penalty notice PC40917.
      - i had paid and still got ticketed
      - the sign was completely hidden by a hedge and the machine was out of order so i dont see why i should pay
      - challenge pcn
      - warden got it wrong
      - cancel this penalty i was unloading
      - that wasnt even my car
      - apeal parking charge
      - my blue badge was on display
      - how do i fight a parking fine
  planning_permission:
    description: ask about permission to build
    examples:
      - do i need permission for an extension
      - planning application
      - We wish to convert our loft and need consent.
      - how high can i build a fence
      - thinking of putting an office at the bottom of the garden about four metres by three, is that allowed
      - apply to add a porch
      - can i turn my garage into a bedroom
      - rules for windows in a conservation area
      - submit drawings for a new house
      - planing consent
      - approval for a dormer
      - change of use shop to cafe
  register_vote:
    description: get on the electoral roll
    examples:
      - register to vote
      - electoral roll
      - Please add me to the register of electors.
      - just turned 18 and want a vote
      - moved here in august and dont want to miss the may elections because im still listed at my old place
      - sign me up as a voter
      - how do i get a polling card
      - put my wife on the voters list
      - im a new citizen can i enrol
      - voter registation
      - need to be on the roll by the deadline
      - id like to be able to vote here
out_of_scope:
  - register a birth
  - who is my councillor
  - allotment waiting list
  - apply for a taxi licence
  - rats in my loft
  - when does the lido open
  - difference between crows and ravens
  - my laptop is slow
  - good film for a date
  - how to poach an egg
  - sell my old stamps
  - you there mate
