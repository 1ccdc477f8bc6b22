intents:
  add_guest:
    description: add to the guest list
    examples:
      - add aunt rosa to the list
      - we're inviting the patels too
      - marcus gets a plus one
      - can you include chloe for the evening
      - put down 2 more from leeds
      - i forgot uncle ted he has to come
  remove_guest:
    description: take off the guest list
    examples:
      - take marcus off the list
      - we're no longer inviting the patels
      - can you cut chloe's plus one
      - uninvite uncle ted
      - aunt rosa shouldn't be on there
      - lose 10 of the evening crowd
  rsvp_status:
    description: who has replied
    examples:
      - has aunt rosa replied
      - how many said yes for june 14
      - are the patels coming
      - who hasn't answered from leeds
      - i never heard back from marcus
      - show chloe's rsvp
  seat_guest:
    description: assign seats
    examples:
      - seat chloe at table 4
      - keep uncle ted away from marcus
      - can the patels sit together
      - aunt rosa should be near the top table
      - move marcus beside chloe
      - table 9 for the leeds lot
  dietary:
    description: record food needs
    examples:
      - chloe is vegan
      - note a nut allergy for marcus
      - the patels don't eat beef
      - can you mark aunt rosa gluten free
      - table 4 needs 2 kids meals
      - no dairy for uncle ted
  budget:
    description: money remaining
    examples:
      - how much is left for flowers
      - are we over on the cake
      - budget summary for oak barn
      - what have we spent on the band
      - i fear we've passed 15000
      - show photographer costs against plan
  record_payment:
    description: log money paid
    examples:
      - paid oak barn 2000
      - log the cake deposit
      - we settled up with the band on friday
      - can you record 450 to the florist
      - aunt rosa covered the dress
      - mark the photographer as paid
  find_vendor:
    description: search for suppliers
    examples:
      - find a florist in leeds
      - we need a band for june 14
      - any photographers under 2000
      - who does cakes near oak barn
      - recommend a caterer for 90
      - is there a vintage car firm in york
  message_vendor:
    description: write to a supplier
    examples:
      - tell the florist we want peonies
      - ask oak barn about parking
      - can you email the band our song
      - let the caterer know it's 90 now
      - i need to chase the photographer
      - write to the baker about lemon cake
  whats_due:
    description: upcoming tasks
    examples:
      - what's due before march
      - am i behind on the dress
      - tasks left for oak barn
      - what should be done 6 weeks out
      - i don't know what comes after booking the band
      - list chloe's outstanding jobs
  running_order:
    description: schedule on the day
    examples:
      - when is the cake cut
      - show the timeline for june 14
      - does the band start before 8
      - what happens after the ceremony at oak barn
      - marcus wants to know when he speaks
      - order of events for the photographer
  send_invites:
    description: send invitations
    examples:
      - send the patels their invitation
      - get save the dates out for june 14
      - can aunt rosa's go by post
      - mail the evening cards on friday
      - it's time the leeds lot got theirs
      - resend marcus his invite
  registry:
    description: add wanted gifts
    examples:
      - add a toaster to the registry
      - we'd love money towards italy
      - can guests buy us 6 wine glasses
      - list a 200 pound mixer as a gift
      - put linen sheets on our wish list
      - register for a tent
  write_speech:
    description: help with speeches and vows
    examples:
      - help me write vows for daniel
      - marcus needs a best man speech
      - draft a 2 minute toast to chloe
      - how do i open with the italy story
      - i don't know what to say about aunt rosa at the mic
      - can you make dad's speech funnier
  etiquette:
    description: what is proper
    examples:
      - is it rude to leave out uncle ted's kids
      - who traditionally pays for the flowers
      - do we tip the band
      - can aunt rosa wear white
      - etiquette on asking for cash
      - i'm unsure if marcus's ex has to be asked
  colour_theme:
    description: style ideas
    examples:
      - what colours go with sage
      - theme ideas for oak barn
      - would peonies suit navy
      - show a rustic palette for june
      - chloe's dress is blush and i need a look around it
      - mood board in gold please
out_of_scope:
  - draw up a prenup
  - book flights to italy
  - should i really marry daniel
  - my bike has a puncture
  - how do magnets work
  - install a spreadsheet app
