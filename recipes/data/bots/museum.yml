intents:
  buy_tickets:
    description: buy admission
    examples:
      - two adults for saturday
      - tickets please
      - I would like to book entry for 3 March at eleven.
      - were in town for one day with my parents and our seven year old and id like to get admission sorted before we come
      - reserve a slot for the pharaohs show
      - can i buy online
      - one student this afternoon
      - family ticket sunday
      - get me in tomorrow at opening
      - book 4 tikets
      - need timed entry for two
      - ill take three seniors
  ticket_prices:
    description: ask what admission costs
    examples:
      - how much is entry
      - is it free
      - What is the concession rate?
      - trying to work out if we can afford it, theres two of us and three children and one is only a baby
      - do kids pay
      - admission fee
      - is the special exhibition extra
      - any cheap days
      - price for over 65s
      - wat does it cost
      - discount for teachers?
      - whats the charge at the door
  change_tickets:
    description: move a booked visit
    examples:
      - move our tickets to sunday
      - change date
      - Could we come at two instead of ten?
      - our train has been cancelled so we wont make todays slot, is there any way to use the same booking next weekend
      - rebook for april
      - swap my entry time
      - booked the wrong day
      - can i shift order 4471 later
      - postpone our visit
      - reshedule tickets
      - earlier slot than the one i have
      - switch friday to thursday
  hours:
    description: ask opening times
    examples:
      - open mondays?
      - what time do you close
      - When is last admission?
      - we wouldnt get there until about half four so wondering whether youll still be open long enough to make it worthwhile
      - late night opening
      - hours today
      - are you shut on boxing day
      - how early can we come in
      - summer opening times
      - wen do doors open
      - is the museum open now
      - sunday hours
  exhibitions:
    description: ask what is on show
    examples:
      - whats on at the moment
      - current exhibitions
      - Which shows are coming this autumn?
      - saw a poster on the tube with a big blue wave on it and wanted to know what that is and how long its running
      - anything new since spring
      - is the viking thing still on
      - when does the photography show end
      - temporary displays
      - tell me about the special exhibit
      - upcomming shows
      - what can we see in june
      - any modern art on
  find_object:
    description: ask where something is displayed
    examples:
      - wheres the t rex
      - mummies which floor
      - In which gallery is the Turner seascape?
      - im standing by the big staircase and have been round twice and still cant find the room with the samurai armour
      - point me to the meteorite
      - how do i get to ancient greece
      - which room has the clocks
      - looking for the gold helmet
      - locate the dodo
      - were are the impressionists
      - is the whale upstairs
      - way to the coin cabinet
  guided_tour:
    description: join a guided tour
    examples:
      - is there a guided tour
      - book highlights tour
      - We would like a guide who speaks Italian.
      - id get much more out of it with a real person taking us round and explaining things, do you have anybody who does that
      - next docent walk
      - two places on the curator tour
      - private guide for an hour
      - when do tours leave
      - behind the scenes tour
      - gided visit
      - can someone show us around
      - sign me up for the 2pm walkthrough
  school_visit:
    description: arrange a school trip
    examples:
      - bringing year 4 in may
      - school trip
      - I teach history and would like to bring sixty pupils.
      - our class is studying the stone age next term and wed love a workshop plus somewhere for thirty children to eat their sandwiches
      - education bookings
      - field trip for 8th grade
      - how many teachers per group
      - can a nursery class visit
      - sixth form study day
      - scool group on the 12th
      - curriculum sessions for primary
      - arrange an outing for my students
  accessibility:
    description: ask about disabled access
    examples:
      - is it wheelchair friendly
      - step free?
      - Do you have a hearing loop?
      - my son is autistic and finds crowds and noise really hard so i wondered about quiet sessions or somewhere calm to retreat to
      - can i borrow a mobility scooter
      - are guide dogs welcome
      - lifts to all floors?
      - large print labels
      - dad cant do stairs
      - accesible toilets
      - anything for blind visitors
      - sign language provision
  membership:
    description: become a member
    examples:
      - become a member
      - annual pass
      - I would like to join the Friends of the Museum.
      - we come about once a month so it probably makes sense to get the yearly thing rather than paying each time
      - what do members get
      - renew my membership
      - gift a year to my aunt
      - family supporter scheme
      - sign up as a patron
      - membrship options
      - is there a season card
      - join for unlimited visits
  photo_policy:
    description: ask whether photography is allowed
    examples:
      - can i take pictures
      - flash ok?
      - Are tripods permitted in the galleries?
      - i make little history videos for my channel and wanted to check im allowed to film inside before turning up with a camera
      - photography rules
      - selfie sticks allowed
      - may i snap the paintings
      - is filming banned in the exhibition
      - ok to use my dslr
      - fotos allowed
      - do i need a permit to shoot
      - can i post pics i take there
  donate_object:
    description: offer an item to the collection
    examples:
      - i have medals to donate
      - Would the museum like my grandmother's wedding dress?
      - offer an artefact
      - clearing my uncles attic we found a box of letters and maps from a polar expedition and feel they belong somewhere like yours
      - do you accept fossils
      - want to give you a painting
      - bequeath my coin collection
      - who do i ask about gifting an old loom
      - can you take a roman pot
      - donnate antique toys
      - hand over family photos to your archive
      - id like my fathers tools to go to you
out_of_scope:
  - what is my vase worth
  - get married in the main hall
  - does the cafe do gluten free
  - curator jobs
  - why did rome fall
  - i left my umbrella there
  - unblock a sink
  - best running shoes
  - my phone wont charge
  - how do bees make wax
  - split a bill three ways
  - never mind that
