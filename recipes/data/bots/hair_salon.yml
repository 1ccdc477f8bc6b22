intents:
  book_cut:
    description: book a haircut
    examples:
      - need a trim
      - I would like a cut and blow-dry on Thursday.
      - its been about eight months and i can barely see out from under my fringe so when could someone take a few inches off
      - haircut tomorrow?
      - skin fade at 5
      - chop it into a bob
      - can you fit my son in for a short back and sides
      - split ends need to go
      - book me with jess for layers
      - hair cutt
      - any slot for a tidy up
      - restyle saturday morning
  book_colour:
    description: book hair colouring
    examples:
      - my roots are showing
      - book highlights
      - Could I have a balayage appointment next week?
      - ive been brunette all my life and have decided that for my fortieth i want to go properly blonde, when can you do it
      - cover my greys
      - full head tint friday
      - i want to go pink
      - toner appointment
      - can someone fix my box dye disaster
      - color sesion
      - half head foils with ana
      - get me in for a bleach
  reschedule:
    description: move an appointment
    examples:
      - can i come at 3 instead
      - move my appointment
      - my childcare has fallen through for wednesday so is there any chance of the same thing with the same stylist on another day
      - Please change my booking to the 22nd.
      - push it to next week
      - anything earlier than my slot
      - switch me to saturday
      - cant do morning now, afternoon?
      - rebook my colour for later
      - reshedule
      - shift it half an hour
      - need a different day
  cancel:
    description: cancel an appointment
    examples:
      - I am sorry, but I must cancel Friday.
      - wont make it and dont want another time
      - ive come down with flu and dont want to give it to everyone so take me out of the book and ill ring when im better
      - give my 2pm away
      - call off my highlights
      - decided to grow it so not coming
      - delete my booking
      - cancell tomorrow
      - scrap my daughters trim
      - no longer need the appointment
      - please drop my slot with kim
  prices:
    description: ask what services cost
    examples:
      - how much is a mens cut
      - price list
      - What do you charge for a full head of highlights?
      - my hair is very long and thick and last place added loads on at the till so id like to know the real total first
      - is a senior stylist dearer
      - cost of a blowout
      - student discount?
      - kids cut price
      - whats a perm these days
      - hw much for keratin
      - is toner extra
      - rough figure for going blonde
  stylist_availability:
    description: ask when a stylist works
    examples:
      - is marco in on saturday
      - Which days does Aisha work?
      - when is jen back from leave
      - i only really trust the tall girl with the red hair who did me last time, is she still with you and when is she in
      - whos working tomorrow
      - does leo do evenings
      - is my usual stylist around this week
      - tashas hours
      - has dan left
      - is sam workin today
      - who is on sunday
      - will nina be there over christmas
  patch_test:
    description: arrange or ask about an allergy test
    examples:
      - do i need a patch test
      - skin test
      - When may I come in for the allergy test?
      - i had a reaction to dye years ago so id want a dab behind the ear first to make sure im ok with yours
      - pop in for the 48 hour test
      - is my last patch test still valid
      - can i skip the sensitivity check
      - test me for ppd
      - how long before colour is the skin check
      - pach test today
      - does the allergy dab cost anything
      - can you post a test kit
  bridal:
    description: arrange wedding hair
    examples:
      - wedding hair
      - I am getting married on 9 May and need a stylist.
      - there will be me, four bridesmaids and my mum all needing to be ready by noon and ideally youd come to the hotel
      - bridal trial
      - do you do brides
      - updo to go with my veil
      - hair for the bridal party
      - packages for the big day
      - mother of the groom styling
      - weding morning booking
      - can you travel to my ceremony venue
      - practice run before i get married
  extensions:
    description: ask about hair extensions
    examples:
      - do you do extensions
      - tape ins
      - My bonds need moving up.
      - i cut it short and regret it so much and id love to have some length added back in while it grows
      - sew in weave
      - remove my micro rings
      - is it real hair you attach
      - add 18 inches
      - wefts for volume
      - extentions refit
      - how long do nano beads last
      - can you match clip ins to my shade
  product_advice:
    description: ask which hair products to use
    examples:
      - best shampoo for curls
      - What was the serum you used on me?
      - something for frizz
      - it looks amazing when i leave you and like straw three days later so what should i be putting on it at home
      - recommend a heat protector
      - do i need purple shampoo
      - what helps a dry scalp
      - which mask for bleached hair
      - wax or clay
      - conditoner for fine hair
      - what will keep my red from fading
      - suggest a hairspray
  complaint:
    description: complain about a result
    examples:
      - i hate my haircut
      - The colour is nothing like what I asked for.
      - its uneven
      - i asked for an inch off and she took about five and i cried in the car, i want someone to put this right
      - my highlights turned orange
      - not happy with yesterday
      - you fried my hair
      - can i get it redone for free
      - fringe is wonky
      - realy disappointed with the result
      - dye is patchy at the back
      - worst fade ive ever had
  walk_in:
    description: ask about coming without a booking
    examples:
      - do you take walk ins
      - Can I come without an appointment?
      - whats the wait right now
      - im just round the corner with an hour to kill and wondered if i could turn up on the off chance
      - is there a queue
      - do i have to book
      - anyone free this minute
      - drop in ok?
      - can i just show up
      - walkins today
      - how many waiting at the moment
      - if i wander over will you see me
out_of_scope:
  - do you do nails
  - rent a chair from you
  - why am i going bald
  - hairdressing apprenticeship
  - groom my poodle
  - ear piercing
  - jump start a car
  - what is inflation
  - ideas for a packed lunch
  - moons of jupiter
  - my zoom froze
  - oops
