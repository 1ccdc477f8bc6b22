intents:
  distance:
    description: yardage to a target
    examples:
      - how far to the pin on 7
      - yards to carry the bunker
      - what's left to the front of the green
      - is the water more than 200 away
      - i need a number to the dogleg
      - distance to the flag on the 12th
  which_club:
    description: recommend a club
    examples:
      - which club from 150
      - is a 7 iron enough over the water
      - driver or 3 wood on the 12th
      - pick something for this bunker shot
      - i'm between wedge and 9 iron
      - what would you hit into this wind
  enter_score:
    description: record a hole score
    examples:
      - put me down for 5 on 7
      - bogey for alan
      - i birdied the 12th
      - can you give mei a par
      - that was a 6 with 2 putts
      - mark a double on the last
  scorecard:
    description: read the scores
    examples:
      - what am i after 9
      - is alan beating mei
      - read out the card
      - how many over was i at oakridge
      - i've lost track of mei's total
      - what did i take on the 12th
  start_round:
    description: begin a round
    examples:
      - start 18 at oakridge
      - alan and i are teeing off
      - can you open a card for sandy links
      - begin the back 9 from the whites
      - we're on the first with mei
      - new stableford round
  book_tee:
    description: reserve a tee time
    examples:
      - book oakridge for saturday at 8
      - we need a slot for 4 at sandy links
      - can mei and i get on tomorrow
      - reserve a twilight 9
      - i'd like to play pine valley on sunday morning
      - grab the earliest time for alan
  handicap:
    description: handicap information
    examples:
      - what's my handicap
      - how many shots does alan get at oakridge
      - did saturday lower my index
      - mei's allowance off the whites
      - i hope i'm under 12 now
      - course handicap for sandy links
  read_green:
    description: putting line
    examples:
      - which way does this putt break
      - read the green on 7
      - is it uphill from 12 feet
      - give me a line for the birdie
      - i can't see the slope on the 12th
      - how far outside the cup should i aim
  ruling:
    description: rules of golf
    examples:
      - do i get relief from the path
      - penalty for going in the water
      - alan's ball hit mine on the green
      - can i ground my wedge in a bunker
      - what's the drop for out of bounds on 7
      - mei can't find hers after 3 minutes
  hole_layout:
    description: describe a hole
    examples:
      - describe the 12th
      - where's the trouble on 7
      - is there water on the last at oakridge
      - show a flyover of the first
      - i've never seen this hole at sandy links
      - does it dogleg left
  fix_swing:
    description: swing advice
    examples:
      - i keep slicing my driver
      - why do i top the 3 wood
      - drill for fat wedges
      - can you cure alan's hook
      - my 7 iron shanks
      - how do i stop thinning bunker shots
  club_average:
    description: typical club length
    examples:
      - how far do i usually hit a 7 iron
      - my driver average
      - does my 3 wood normally go 200
      - show gaps between my wedges
      - i think my 9 iron got longer since may
      - typical carry with the hybrid
  track_shot:
    description: record a shot
    examples:
      - hitting driver from here
      - tag this as a 7 iron
      - that wedge finished in the bunker
      - can you mark my ball's position
      - track the 3 wood i just hit
      - second shot on 7 was a hybrid
  stats:
    description: performance figures
    examples:
      - fairways hit at oakridge
      - how many putts do i average
      - is my sand play improving
      - greens in regulation for may
      - i want to see where i lose strokes
      - compare my driving stats with last year's
  side_bet:
    description: track a wager
    examples:
      - start a skins game with alan
      - mei and i are playing for 5 a hole
      - can you run a nassau
      - press the bet on the back 9
      - loser buys lunch so track it
      - add closest to the pin on 7 for 10
  course_open:
    description: course conditions
    examples:
      - is oakridge open after the rain
      - any frost delay on saturday
      - are buggies allowed at sandy links today
      - have they cored the greens at pine valley
      - alan heard it's waterlogged
      - course status for sunday
out_of_scope:
  - regrip my driver
  - who won the open in 1999
  - mini golf party for kids
  - what's a good shampoo
  - explain gravity
  - my cat is sneezing
