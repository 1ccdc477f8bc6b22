intents:
  new_battery:
    description: replace a cell
    examples:
      - new battery for my seiko
      - the casio display has faded and needs a cell
      - can you put a fresh cell in by friday
      - nina needs the battery swapped
      - replace the power cell in two quartz watches
      - my tissot is ticking in jumps so battery please
  overhaul:
    description: full servicing
    examples:
      - service my 1968 omega
      - the tissot hasnt been oiled in ten years
      - can mr roth strip and clean a pocket watch
      - nina wants a full overhaul
      - go through the whole seiko movement
      - grandads watch is due its maintenance
  replace_glass:
    description: fit a new crystal
    examples:
      - cracked the glass on my tissot
      - nina shattered her watch face
      - can the omega get a new crystal
      - fit sapphire to the seiko
      - the pocket watch lens is missing
      - swap the chipped casio window
  resize:
    description: adjust a bracelet
    examples:
      - take two links out of the seiko
      - the omega slides round my wrist
      - can you make the tissot looser
      - nina needs hers to fit 15 cm
      - punch another hole in the strap on grandads watch
      - size the casio band by friday
  losing_time:
    description: watch runs wrong
    examples:
      - my omega loses five minutes a day
      - the seiko runs fast
      - can mr roth regulate a pocket watch
      - nina is always late because her tissot lags
      - grandads watch gains since friday
      - casio drifts ten seconds daily
  water_inside:
    description: moisture damage
    examples:
      - the seiko has fogged up
      - nina swam in her omega and its wet inside
      - can you dry out a casio
      - droplets under the tissot dial
      - grandads watch went through the wash friday
      - rescue a pocket watch dropped in the sink
  engrave:
    description: inscribe a watch
    examples:
      - engrave nina on the back
      - i want 1968 inscribed in the lid
      - can the tissot carry a message
      - put initials on the seiko clasp
      - etch love dad on the omega
      - have mr roth letter the pocket watch
  authenticity:
    description: whether a watch is real
    examples:
      - is this omega genuine
      - nina fears her tissot is a copy
      - verify serial 28841
      - can mr roth spot a fake seiko
      - are the 1968 hands original
      - check grandads watch is the real thing
  appraisal:
    description: value a watch
    examples:
      - what is a 1968 omega worth
      - value the pocket watch for insurance
      - would my seiko fetch 300
      - nina needs a written valuation
      - put a figure on serial 28841
      - curious how much grandads watch would sell for
  quote:
    description: price a repair
    examples:
      - how much to service a tissot
      - is a crystal under 60
      - price a casio battery
      - nina wants the cost first
      - what would mr roth charge for the pocket watch
      - estimate fixing the seiko crown
  approve_work:
    description: accept an estimate
    examples:
      - go ahead with ticket 95
      - 300 is fine do it
      - can you tell mr roth to proceed
      - nina agrees to the price
      - i accept the omega estimate
      - yes to the new seiko parts
  decline_work:
    description: refuse an estimate
    examples:
      - dont proceed with ticket 95
      - 300 is too much leave it
      - can i have the casio back unrepaired
      - nina says no to the estimate
      - tell mr roth not to bother
      - i will pass on fixing the tissot
  is_it_ready:
    description: progress of a repair
    examples:
      - is ticket 95 ready
      - has mr roth finished the omega
      - check on my seiko
      - nina is wondering if she can collect
      - how is the pocket watch coming along
      - any progress since friday
  why_so_long:
    description: reason for delay
    examples:
      - why has the omega taken ten weeks
      - what is holding up ticket 95
      - are 1968 parts the cause of the wait
      - explain missing friday
      - nina wants to know the reason for the delay
      - how come mr roth still has my tissot
  how_to_set:
    description: operating a watch
    examples:
      - how do i set the date on a seiko
      - which way does the pocket watch wind
      - show nina how to silence her casio
      - i cant work out the tissot chronograph
      - does the omega crown unscrew first
      - steps to change the hour on grandads watch
  post_in:
    description: send a watch by mail
    examples:
      - can i mail you my omega
      - send nina a prepaid box
      - what address do i post the seiko to
      - i live 300 miles away and need to ship it
      - label for sending the casio in
      - courier the pocket watch to mr roth for me
out_of_scope:
  - fix my phone screen
  - which watch should nina buy
  - who invented the pendulum
  - grow tomatoes indoors
  - what is a fjord
  - my back aches
