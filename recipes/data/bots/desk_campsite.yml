intents:
  vacancy:
    description: pitches free
    examples:
      - any pitches on 9 august
      - is the yurt free this weekend
      - have you room for a motorhome friday
      - the bakers wonder if the river field is full
      - check space for two tents
      - could you squeeze in three nights at easter
  book_pitch:
    description: reserve a stay
    examples:
      - book pitch 16 for three nights
      - we will have the yurt at easter
      - can you put the bakers down for friday
      - reserve the river field for two tents
      - motorhome spot on 9 august please
      - i want a pod this weekend
  change_dates:
    description: move a stay
    examples:
      - move the yurt to 9 august
      - easter no longer works can we do may
      - shift the bakers a day later
      - can pitch 16 start friday instead
      - swap our weekend for the next
      - our three nights need to be earlier
  stay_longer:
    description: add nights
    examples:
      - one more night on pitch 16
      - we love the pod and dont want to leave friday
      - can the bakers stay through the weekend
      - extend the yurt by three nights
      - keep the motorhome here till 9 august
      - tack sunday onto our easter stay
  cancel_stay:
    description: call off a stay
    examples:
      - cancel our easter stay
      - the bakers arent coming
      - can i get out of the yurt booking
      - our motorhome broke so give up pitch 16
      - scrap the three nights in august
      - we wont need the pod friday
  late_arrival:
    description: coming after hours
    examples:
      - we wont get there until 11pm friday
      - the bakers are stuck in traffic and will be late
      - can you leave the pod key out
      - hold pitch 16 we are delayed
      - motorhome arriving after dark
      - expect us past closing on 9 august
  hookup:
    description: electric supply
    examples:
      - does pitch 16 have electric
      - how many amps for a motorhome
      - is there a socket in the yurt
      - the bakers need mains for a fridge
      - tell me if the river field is powered
      - what lead do two tents need
  where_is:
    description: find a facility
    examples:
      - where are the showers from pitch 16
      - nearest tap to the yurt
      - which way is the river field
      - the bakers cant find the bins
      - point my motorhome to the waste point
      - is the shop past the pods
  ground:
    description: surface of a pitch
    examples:
      - is pitch 16 level
      - how boggy is the river field at easter
      - grass or gravel for the motorhome
      - the bakers ask if they need rock pegs
      - describe the soil by the yurt
      - would two tents be on a slope
  quiet_hours:
    description: rules on noise
    examples:
      - when must music stop friday
      - can the bakers play guitar at 11pm
      - noise rules in the river field
      - i need to know when generators are allowed
      - is there a curfew at easter
      - how early may the motorhome run its engine
  complain_neighbours:
    description: trouble with other campers
    examples:
      - pitch 16 is partying at 11pm
      - the bakers let their dog raid our tent
      - can you speak to the motorhome next door
      - people in the yurt keep shouting
      - move the lads blocking our pod
      - two tents have spread onto our patch
  firewood:
    description: order logs
    examples:
      - two bags of logs to pitch 16
      - we are out of wood at the yurt
      - can the bakers get kindling friday
      - drop fuel for the fire pit by the pod
      - i will take three nets for the weekend
      - bring firewood down to the river field
  breakfast:
    description: order morning food
    examples:
      - four croissants for friday
      - the bakers want bacon rolls at eight
      - can the yurt get a breakfast basket
      - bread and milk to pitch 16 in the morning
      - we would like coffee and eggs all three days
      - put the pod down for pastries
  day_visitor:
    description: guests not staying
    examples:
      - can my sister visit pitch 16 friday
      - the bakers have friends coming for the afternoon
      - add two day guests to the yurt
      - grandparents are popping in on 9 august
      - let a visitor car through to the pod
      - may someone join us for lunch at easter
  facility_broken:
    description: report a fault
    examples:
      - no hot water in the river field block
      - tap by pitch 16 is gushing
      - can someone fix the yurt stove
      - the bakers say the toilets are blocked
      - pod light has blown
      - motorhome drain is overflowing since friday
  left_behind:
    description: forgotten belongings
    examples:
      - we left a mallet on pitch 16
      - did anyone find a teddy in the yurt
      - the bakers forgot their awning at easter
      - look for my charger in the pod
      - i drove off friday without our chairs
      - has a blue coat turned up in the river field
out_of_scope:
  - which tent is lightest
  - service my motorhome
  - how do i open a campsite
  - what is inflation
  - teach me to waltz
  - remove a wine stain
