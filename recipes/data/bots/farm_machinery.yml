intents:
  breakdown:
    description: get a mechanic to a stopped machine
    examples:
      - combine died mid field
      - Our tractor will not start and we need a fitter today.
      - hydraulics gone
      - baler has seized with forty acres still on the ground and rain forecast for tonight so i need someone out here as fast as you can
      - send the service van
      - loader stuck with the arms up
      - pto snapped can you come out
      - forager is down
      - blew a belt and cant move her
      - brakedown at hill farm
      - got a mechanic free, sprayer packed up
      - lost all drive on the lane
  book_service:
    description: schedule routine maintenance
    examples:
      - 500 hour service
      - book the combine in before harvest
      - I would like to arrange winter maintenance for three tractors.
      - shes running fine but the clock is coming up on two thousand so id better get oils and filters done while were quiet
      - annual inspection for the telehandler
      - when can the workshop fit in a routine once over
      - mower is due its check
      - preseason tune up
      - servise the quad next week
      - schedule an oil change
      - spanner light says maintenance due
      - put the drill down for its yearly
  order_part:
    description: buy a spare part
    examples:
      - need two fuel filters
      - Please order part AL156625.
      - shear bolts x50
      - the bearing on the left side of the pickup reel is on its way out so send me a new one and ill fit it myself
      - set of plough points
      - get me a seat for a 6120
      - can i buy a replacement pto shaft
      - mower blades please
      - put a fan belt on my account
      - hydralic hose half inch
      - i want a new headlamp unit
      - send tines for the tedder
  part_status:
    description: follow up ordered parts
    examples:
      - has my bearing come in
      - parts order update
      - When will the gearbox I ordered arrive?
      - you told me tuesday for that pump and its now friday and the machine is sat in the shed doing nothing
      - still on backorder?
      - did the factory ship the injectors
      - chasing po 771
      - are my blades ready to collect
      - wheres the clutch kit got to
      - any news on thoes filters
      - tracking for the spares
      - was it on this mornings delivery
  fault_code:
    description: ask what an error code means
    examples:
      - what is ecu 523
      - Could you explain the warning E-114 on the display?
      - code f09
      - theres an amber triangle with a number 3719 that comes up after about an hour of work and i dont know if its serious
      - dash says dpf 2 meaning?
      - look up spn 100
      - what does three flashes mean
      - decode this trans error
      - baler monitor showing err 7
      - fualt 44 on startup
      - whats the symbol like a gear with an exclamation
      - is b1202 a sensor thing
  warranty:
    description: ask about or claim on warranty
    examples:
      - is this under warranty
      - I wish to claim for the failed alternator under the guarantee.
      - warranty claim
      - only had it fourteen months and the axle is leaking already, surely thats the manufacturers problem and shouldnt be coming out of my pocket
      - when does cover run out
      - does the guarantee include labour
      - extend powertrain cover
      - are hoses covered
      - will the maker pay for this
      - waranty on a used unit
      - how many hours am i protected for
      - does remapping void it
  rent_machine:
    description: hire equipment
    examples:
      - hire a muck spreader for a week
      - Do you have a telehandler for rent in September?
      - short term hire
      - we only need a post driver for about three days of fencing so theres no sense buying one, can we borrow one off you
      - daily rate on a mini digger
      - rent a second tractor for silage
      - any trailers to let
      - loan unit for harvest
      - need a seeder just for the weekend
      - rentle baler
      - book a hedge cutter 3rd to 9th
      - extend my hire by two days
  sales_quote:
    description: get a price for buying a machine
    examples:
      - price on a new 150hp
      - Please quote for a six-furrow reversible plough.
      - used combines
      - were expanding the herd and looking to buy a bigger mixer wagon, something around twenty cube, what would that run to
      - how much for the round baler in your yard
      - in the market for a sprayer
      - best deal on a compact with loader
      - what would two utvs cost to own
      - send figures for the demo model
      - qoute new drill
      - want to purchase a flail
      - asking price of the 2021 forager
  trade_in:
    description: get a value for an old machine
    examples:
      - whats my old tractor worth
      - part exchange
      - Would you take a 2012 baler in trade?
      - got a loader with six thousand hours, tidy cab, tyres half worn, and wondered what youd allow me for it against something newer
      - value my combine
      - will you buy my used mower
      - come and appraise the sprayer
      - px figure please
      - how much would you give for it
      - trade in valuaton
      - selling off dads kit make an offer
      - resale on a 9 year old telehandler
  get_manual:
    description: get a handbook or diagram
    examples:
      - operators manual for the t6
      - Could you send the wiring diagram?
      - handbook pdf
      - bought it at a dispersal sale and it came with no books at all so id like whatever documentation exists for that model
      - where do i download the workshop guide
      - exploded parts drawing
      - lost the instruction book
      - grease point chart
      - is there a manual in polish
      - need the mannual
      - hydraulic schematic for the wrapper
      - send the user guide
  gps_setup:
    description: set up guidance and autosteer
    examples:
      - autosteer keeps drifting
      - How do I set an AB line?
      - rtk signal
      - moved the receiver over from the other tractor and now it leaves a two foot gap on every pass even though the width is right
      - calibrate guidance
      - load field boundaries on the screen
      - no satellites found
      - help with section control mapping
      - enter antenna offset
      - gps not corecting
      - steering system wont engage on the line
      - import my prescription map
  finance:
    description: ask about paying for machinery over time
    examples:
      - can i pay over five years
      - lease options
      - What interest rate do you offer on hire purchase?
      - our money all comes in after harvest so id need something with one payment a year rather than monthly, is that possible
      - 0% deals?
      - how big a deposit
      - apply for equipment credit
      - spread the cost of the drill
      - what would repayments be on 80k
      - finace a used tractor
      - balloon at the end?
      - seasonal instalment plan
out_of_scope:
  - wheat price today
  - my ewe is lame
  - when to sow barley
  - apply for a hedgerow grant
  - need a relief milker
  - do you sell toy tractors
  - learn to tango
  - fix a squeaky floorboard
  - who won the booker
  - my eyes are itchy
  - cheap hostel in prague
  - aye
