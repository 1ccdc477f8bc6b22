intents:
  queue_time:
    description: current wait for a ride
    examples:
      - how long is the line for iron viper
      - is splash canyon busy right now
      - minutes until we get on moon drop
      - would maya be standing ages for the teacups
      - queue at ghost mill please
      - we can spare 20 minutes is that enough for sky wheel
  eligibility:
    description: who may ride
    examples:
      - can a 6 year old go on moon drop
      - maya is 112 cm is that enough for iron viper
      - minimum height for splash canyon
      - is sky wheel ok when pregnant
      - theo has his arm in plaster and wants to do ghost mill
      - am i too heavy for the teacups at 130 kg
  where_is:
    description: find an attraction
    examples:
      - where is ghost mill
      - point me to the teacups
      - we are at pirate cove and cant find moon drop
      - is iron viper left or right of the lake
      - which path leads to splash canyon
      - walk us from sky wheel to the dragon parade
  book_slot:
    description: reserve a ride time
    examples:
      - reserve iron viper at 2pm
      - get maya and me onto sky wheel at noon
      - four express seats for ghost mill
      - can you hold us a place on splash canyon
      - theo would love a timed entry to moon drop
      - put us down for pirate cove on saturday
  move_slot:
    description: change a reserved time
    examples:
      - push our sky wheel slot to 2pm
      - we wont reach iron viper by noon can we come later
      - switch theo from ghost mill to the teacups
      - could splash canyon be sunday instead
      - bring moon drop forward 20 minutes
      - our saturday pirate cove time needs changing
  cancel_slot:
    description: give up a reserved time
    examples:
      - cancel moon drop at noon
      - maya has chickened out of iron viper so free her seat
      - we no longer want the 2pm splash canyon
      - can you take us off sky wheel
      - drop all four ghost mill reservations
      - release our sunday place at pirate cove
  ride_status:
    description: whether a ride is running
    examples:
      - is moon drop running
      - has splash canyon reopened yet
      - will sky wheel be operating on sunday
      - check that the teacups are working
      - i heard iron viper is down is that true
      - which rides in pirate cove are shut
  why_closed:
    description: reason for a closure
    examples:
      - why is sky wheel shut
      - what happened to iron viper at noon
      - how come ghost mill has barriers up
      - was it wind that stopped moon drop
      - tell me the reason splash canyon was drained
      - nobody explained the teacups stopping on saturday
  showtimes:
    description: times of shows
    examples:
      - when is the dragon parade
      - next performance at pirate cove
      - is there a 2pm stunt show
      - list the entertainment for sunday
      - maya wants to know what time the fireworks start
      - how often do the ghost mill actors perform
  lost_child:
    description: report a missing child
    examples:
      - i cant find theo
      - my 6 year old vanished near the teacups
      - maya was beside me at sky wheel and now shes gone
      - has anyone seen a boy alone in pirate cove
      - send staff our daughter is missing since noon
      - we got separated from our son at the dragon parade
  buy_photo:
    description: buy a ride picture
    examples:
      - buy our iron viper photo
      - i want that shot of theo screaming on moon drop
      - four prints from splash canyon please
      - can i purchase the 2pm ghost mill picture
      - put maya on the teacups onto a keyring
      - we will take the digital snap from saturday
  photo_missing:
    description: a picture has not appeared
    examples:
      - our moon drop photo never showed up
      - paid on saturday and the gallery is empty
      - where has the picture of maya gone
      - only one of four iron viper shots downloaded
      - did the splash canyon camera miss us
      - the link to theos picture is dead
  rent_stroller:
    description: hire a pushchair
    examples:
      - rent a stroller for sunday
      - theo is too tired to walk have you got buggies
      - can i borrow a pushchair at pirate cove
      - double pram from noon please
      - we need wheels for a sleepy 6 year old
      - hold a buggy for maya by sky wheel
  intensity:
    description: how frightening a ride is
    examples:
      - how scary is ghost mill
      - does iron viper go upside down
      - would moon drop terrify a 6 year old
      - rate splash canyon for thrills
      - maya hates the dark will pirate cove upset her
      - are the teacups gentle
  reentry:
    description: leave and come back
    examples:
      - can we leave at noon and come back
      - do i need a hand stamp to nip out
      - theo needs a nap in the car then we would return
      - if we exit at 2pm can we still get in for the dragon parade
      - rules on going out and in again saturday
      - let all four of us back through after lunch
  report_hazard:
    description: report something unsafe
    examples:
      - loose lap bar on iron viper
      - there is broken glass by the teacups
      - maya slipped on the slimy steps at splash canyon
      - can someone look at the bare wire in ghost mill
      - send an engineer the sky wheel door wont latch
      - the railing at pirate cove is about to give way
out_of_scope:
  - who designed iron viper
  - i want a summer job as a mascot
  - is the park for sale
  - how do i descale a kettle
  - explain photosynthesis to theo
  - my laptop hinge snapped
