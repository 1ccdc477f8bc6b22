intents:
  sign_in:
    description: record arriving on site
    examples:
      - on site now
      - Please sign me in; Dan Reilly, electrician.
      - clock in
      - just come through the gate with two of my lads, were the dryliners for level three, mark us as here from seven
      - arrived
      - starting shift
      - put me on the register
      - can you check me in
      - morning im here
      - sing in pls
      - visitor arriving for the architect, log me
      - badge me on
  sign_out:
    description: record leaving site
    examples:
      - leaving now
      - clock out
      - Please sign me out for the day.
      - thats us finished and the tools locked up, all four of the roofing crew are heading off so take us off the list
      - off site
      - done for today
      - forgot to check out yesterday left at 5
      - can you mark me gone
      - knocking off
      - sign owt
      - end my shift
      - going home
  order_materials:
    description: order building materials
    examples:
      - need 200 blocks
      - Please order six cubic metres of C30 for Thursday.
      - more plasterboard
      - were going to run out of 4x2 by lunchtime tomorrow so get another two packs sent over or the chippies will be stood about
      - ten bags of cement
      - get rebar 12mm x 50
      - can we have a load of sharp sand
      - put in for insulation
      - short on screws order some
      - oder lintels
      - call off the next batch of bricks from the merchant
      - two pallets of tiles for plot 4
  delivery_eta:
    description: ask when materials arrive
    examples:
      - when is the concrete coming
      - steel eta
      - Has the timber delivery been dispatched?
      - ive got five men and a pump waiting and the wagon was meant to be here at eight so where has it got to
      - whats due in today
      - are the windows still coming friday
      - time for the brick lorry
      - did the trusses turn up
      - how far off is the mixer
      - delivry time for drywall
      - any word on my order from the merchant
      - is the sand on its way
  book_plant:
    description: reserve machinery
    examples:
      - need the crane at 10
      - Please book a mini digger for Monday.
      - telehandler for an hour
      - weve got to get the air handling units onto the roof wednesday so ill want lifting gear and an operator most of the morning
      - reserve the hoist
      - can i have the cherry picker after lunch
      - hire a roller
      - get us a dumper for two days
      - scissor lift tomorrow
      - book excavtor
      - put me down for the forklift
      - want a generator next week
  off_hire:
    description: send hired machinery back
    examples:
      - off hire the digger
      - We have finished with the scissor lift.
      - collect the roller
      - that dumper has been sitting by the gate since last tuesday costing us money so get the hire firm to come and take it
      - send the generator back
      - stop the rental on the pump
      - done with the breaker return it
      - can they pick up the tower lights
      - end hire friday
      - offhire mixer
      - dont need the telehandler any more
      - take the compactor off charge
  report_hazard:
    description: report something unsafe
    examples:
      - scaffold board missing
      - There is an unguarded opening on level 2.
      - trench is caving
      - theres a guy on the roof edge with no harness and the wind is picking up, somebody needs to stop him before he goes over
      - live cable in a puddle
      - ladder not tied
      - nails sticking up all over the walkway
      - think ive found asbestos
      - fence is down kids could get in
      - unsafe acess to the stairs
      - gas bottles next to the heater
      - near miss with a falling brick
  log_snag:
    description: record defective work
    examples:
      - door in 3b doesnt close
      - Please add a cracked tile in flat 6 to the defects list.
      - new snag
      - walked plot nine and the paint is patchy on the landing and the skirting has a gap you could post a letter through
      - wall is out of plumb
      - "punch list item: loose socket"
      - window scratched unit 12
      - can you note the grout is missing
      - radiator fitted wonky
      - log defct
      - ceiling joint showing in the lobby
      - floor not level in the kitchen
  close_snag:
    description: mark a defect as fixed
    examples:
      - snag 41 is done
      - Please close the defect on the lobby door.
      - fixed the socket
      - went back this morning and redid the sealant in all three bathrooms so those can come off the list now
      - tick off item 18
      - tile replaced mark complete
      - all my punch items are sorted
      - can you clear the paint one
      - remedial finished in plot 2
      - close snagg 7
      - thats been put right
      - resolved, photo attached
  get_drawing:
    description: get a plan or drawing
    examples:
      - latest drawing for level 2
      - Please send the drainage layout.
      - rev c of a-104
      - the print ive got is covered in mud and i think its been superseded anyway so can i have the current stair details
      - show me the electrical plan
      - need the roof section
      - where are the structural sheets
      - pull up the kitchen elevations
      - blueprint for plot 7
      - drawng for the footings
      - rebar schedule pdf
      - which revision is current send it
  request_permit:
    description: get a permit to work
    examples:
      - need a hot works permit
      - Please issue a permit to dig by the east gate.
      - confined space permit
      - well be welding in the plant room from about two until five and i know we cant strike up without the paperwork
      - permit for roof access
      - authorise an isolation on board 3
      - can i get a ticket to use the grinder
      - extend my permit till 6
      - ptw for tomorrow
      - permitt to lift
      - sign off for going in the manhole
      - clearance to break ground
  book_inspection:
    description: arrange an inspection
    examples:
      - book building control for the footings
      - We are ready for the framing inspection.
      - need the inspector out
      - drains are laid and we cant backfill until somebody official has looked at them so get them here as soon as they can
      - schedule pre pour check
      - can the engineer come and check the steel
      - weekly scaffold inspection due
      - arrange final sign off visit
      - rough in ready to be examined
      - inspecton thursday
      - get the fire stopping looked at before we board
      - call in the surveyor for dpc
out_of_scope:
  - my wages are short
  - wheres a good cafe
  - how much to build my own house
  - any jobs for labourers
  - which drill should i buy
  - will the flats be for rent
  - teach a parrot to talk
  - speed of sound
  - anniversary present ideas
  - my phone bill is huge
  - who is in the final
  - cor blimey
