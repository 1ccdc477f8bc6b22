intents:
  showtimes:
    description: ask when a film is showing
    examples:
      - what time is paper moons on
      - showtimes tonight
      - When are Saturday's screenings of The Long Thaw?
      - the babysitter can only stay till ten so i need to know if theres a showing of the submarine one that starts around seven
      - any matinee for it
      - last screening today
      - times for the imax version
      - is it on after 9
      - when does the next one start
      - sesion times sunday
      - earliest showing of red harbour
      - list tomorrows times for the cartoon
  whats_on:
    description: ask which films are playing
    examples:
      - whats playing
      - new releases
      - Which films are you showing this week?
      - its raining and we fancy seeing something but have no idea whats out at the moment, preferably nothing too sad
      - any horror on
      - got anything for kids
      - current movies
      - what comes out friday
      - are you showing any foreign films
      - wats on
      - list the comedies
      - is the new heist film at your place
  book_seats:
    description: buy tickets
    examples:
      - two for the 8pm
      - book tickets
      - I would like four seats for Glass Orchard on Friday.
      - its my daughters birthday so get us six together near the middle for the afternoon showing of the dragon film please
      - one adult tonight
      - reserve back row for 2
      - can i buy for the midnight premiere
      - grab me a recliner at 6.15
      - 3 kids 1 adult
      - bok seats for sunday
      - we want to see it at nine, two of us
      - get me into the next screening
  change_seats:
    description: move to other seats
    examples:
      - can we sit further back
      - swap seats
      - Please move us from row B to row H.
      - i didnt realise the ones i picked are on opposite sides of the aisle and wed quite like to be next to each other
      - change to an aisle seat
      - upgrade my booking to the sofas
      - too close to the screen move me
      - different seats same showing
      - put me beside f12
      - chnage my seat
      - shift us to the middle
      - chose the wrong row
  refund_tickets:
    description: cancel tickets for money back
    examples:
      - cancel my tickets
      - refund please
      - We can no longer attend; may I have my money back?
      - both kids have come down with something so were not going to make tonight and id rather not lose forty quid
      - booked twice by mistake return one
      - cant come anymore
      - void booking k72p
      - reimburse the unused seat
      - friend bailed, take her ticket back
      - cancell the 7.30
      - how do i get repaid for a booking
      - dont want to go now
  resend_tickets:
    description: get a booking confirmation again
    examples:
      - didnt get my tickets
      - resend qr
      - Could you email the confirmation again?
      - the payment went through but nothing came, ive looked in spam, and the film starts in an hour so i need something to show
      - lost my booking code
      - deleted the e ticket
      - text me the barcode
      - where do i find my tickets
      - typed my email wrong no confirmation
      - send tikets again
      - whats my reference number
      - tickets not showing in the app
  age_rating:
    description: ask who may see a film
    examples:
      - is it ok for a 10 year old
      - whats it rated
      - What certificate does Night Ferry have?
      - my son is fourteen and all his friends have seen it but i want to know if youd let him in if i came along
      - age limit
      - is it an 18
      - do teens need id for this one
      - suitable for little ones?
      - can under 12s go with an adult
      - ratign of the zombie film
      - pg or r
  runtime:
    description: ask how long a film lasts
    examples:
      - how long is it
      - running time
      - At what time will the 7:45 showing finish?
      - im picking the kids up afterwards and need to know when theyll actually come out, including all the adverts and trailers
      - is it over three hours
      - when does it end
      - length of the film
      - how many minutes
      - will we be out by ten
      - duraton pls
      - is it a long one
      - what time do credits roll
  order_snacks:
    description: order food and drink
    examples:
      - large popcorn and a coke
      - preorder nachos
      - Please bring two coffees to seat G7.
      - we always end up missing the start because of the queue so can i pay for the hot dogs and sweets now
      - add a kids combo
      - one salted one sweet
      - can i get a beer to my seat
      - ice cream for 3
      - blue slushie
      - popcron please
      - put a snack bundle on my booking
      - im hungry send pretzels
  accessible_screening:
    description: ask about subtitled or adapted screenings
    examples:
      - subtitled showings
      - Do you offer audio description?
      - captions?
      - my wife is deaf and we can only come when the words are on the screen so which performances have that this week
      - autism friendly screening
      - any with lights up and sound down
      - headsets for blind viewers
      - sensory friendly times
      - hard of hearing options
      - subtitels on the 6pm?
      - dementia friendly matinee
      - closed caption device available
  private_hire:
    description: hire a screen
    examples:
      - rent a whole screen
      - private screening
      - We would like to hire an auditorium for a company event.
      - i made a short film with friends and want to show it to about fifty people on a proper big screen one evening
      - birthday party hire
      - can we have the cinema to ourselves
      - cost to book out screen 2
      - gaming on the big screen for a group
      - exclusive showing for our club
      - privte event
      - venue for a proposal just us two
      - take over a theatre for our school
  loyalty_points:
    description: ask about or use reward points
    examples:
      - how many points do i have
      - rewards balance
      - I would like to redeem my points.
      - came three times last month and forgot to scan my card each time, can those visits still be added to my total
      - do my stars expire
      - enough for a free ticket yet?
      - points didnt go on
      - how do i earn rewards
      - spend my credits on popcorn
      - loyality card
      - what tier am i
      - check my film club points
out_of_scope:
  - how does the film end
  - i want to be an actor
  - stream it at home
  - can i have the poster afterwards
  - screen 3 was freezing
  - who directed vertigo
  - repot an orchid
  - my tax code is wrong
  - how far is the sun
  - jeans shrank
  - learn welsh
  - ugh mondays
