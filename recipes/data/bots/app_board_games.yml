intents:
  how_to_play:
    description: teach a game
    examples:
      - how do you play catan
      - teach us azul
      - we've never tried wingspan
      - can you explain carcassonne to leo
      - basics of pandemic in 5 minutes
      - give nina an intro to cribbage
  ruling:
    description: settle a rules question
    examples:
      - can i trade on leo's turn in catan
      - is nina allowed 2 birds at once
      - what happens when the azul bag is empty
      - ruling on farmers in carcassonne
      - leo says outbreaks chain and i disagree
      - does a jack count extra in cribbage
  setup:
    description: lay out a game
    examples:
      - set up catan for 4
      - how many cards each in pandemic
      - what goes on the table for azul
      - do we begin wingspan with 5 food
      - starting layout for carcassonne
      - i've opened the cribbage box and need to lay it out
  what_to_play:
    description: suggest a game
    examples:
      - what should 4 of us play
      - something shorter than catan
      - nina likes azul so pick one for tonight
      - got a co op for 30 minutes
      - suggest a game for friday
      - we can't choose between wingspan and pandemic
  add_points:
    description: update the score
    examples:
      - give leo 12 points
      - nina just scored 8
      - add 5 to my azul total
      - can you dock sam 2
      - that city is worth 14 for me
      - put sam up by 3 in cribbage
  scoreboard:
    description: read the score
    examples:
      - what's leo on
      - who leads in azul
      - read out the totals after round 3
      - is nina ahead of sam
      - i've lost track of the cribbage score
      - how far behind am i in wingspan
  who_goes_first:
    description: choose a first player
    examples:
      - who starts catan
      - pick between leo and nina to begin
      - randomise the order for 4
      - should sam lead off
      - we need a first player for azul
      - draw lots for the opening turn
  turn_clock:
    description: limit turn length
    examples:
      - give everyone 60 seconds a turn
      - leo takes forever put him on the clock
      - turn timer for azul
      - can you buzz nina after 2 minutes
      - limit catan moves to 90 seconds
      - i want sam's thinking time capped
  log_play:
    description: record a finished game
    examples:
      - log catan nina won
      - we played azul twice on friday
      - record a pandemic loss
      - can you save tonight's wingspan result
      - sam beat me at cribbage put it in the history
      - add a carcassonne session with leo
  win_rate:
    description: past results
    examples:
      - how often does nina win catan
      - my record at azul
      - has leo ever won wingspan
      - who's best at cribbage overall
      - i bet sam loses the most
      - success rate in pandemic this year
  add_to_collection:
    description: record a game owned
    examples:
      - add wingspan to my collection
      - i just bought azul
      - nina gave me pandemic
      - can you list catan as owned
      - new on my shelf carcassonne
      - we now have a cribbage board
  lend:
    description: record a loan
    examples:
      - leo borrowed catan
      - lend azul to nina until friday
      - sam is taking pandemic home
      - can you mark wingspan as out
      - note that carcassonne is at leo's
      - i let nina have the cribbage board for 2 weeks
  expansions:
    description: available add-ons
    examples:
      - what expansions does catan have
      - is there an add on for azul
      - we want more content for wingspan
      - list extra boxes for carcassonne
      - which pandemic expansion is newest
      - nina asks if seafarers has a follow up pack
  strategy:
    description: tips for winning
    examples:
      - how do i win at azul
      - best opening spots in catan
      - leo always crushes me at wingspan
      - is the medic worth picking in pandemic
      - discard tips for cribbage
      - help me outplay nina at carcassonne
  missing_piece:
    description: replace components
    examples:
      - we lost a catan road
      - can i get spare azul tiles
      - the dog ate 2 wingspan eggs
      - replacement cards for pandemic
      - where do i order a single meeple
      - leo broke a cribbage peg
  game_night:
    description: organise a session
    examples:
      - plan game night for friday
      - invite leo and nina for catan
      - can you see who's up for pandemic at 7
      - get 4 people round on sunday
      - i'm hosting azul and need rsvps
      - ask sam to join us next week
out_of_scope:
  - publish the game i designed
  - my console won't boot
  - online poker for money
  - how do i grow basil
  - translate my lease
  - what is a glacier
