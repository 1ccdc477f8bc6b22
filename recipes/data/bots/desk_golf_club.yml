intents:
  book_tee:
    description: reserve a start
    examples:
      - tee time saturday at 8am
      - four of us want to play the lakes course
      - can alan get out on sunday
      - put me on the old course at noon
      - we fancy nine holes tomorrow
      - reserve a twilight round for mrs park
  move_tee:
    description: change a start
    examples:
      - move our 8am to noon
      - alan cant do saturday how about sunday
      - can we switch to the old course
      - push mrs park back half an hour
      - our fourball needs an earlier start
      - reschedule tomorrows nine holes
  cancel_tee:
    description: give up a start
    examples:
      - cancel saturday at 8am
      - alan has a bad back so we arent playing
      - can you free my lakes course time
      - scrub the fourball tomorrow
      - mrs park wont need noon
      - take us off the sunday sheet
  add_player:
    description: bring someone into a round
    examples:
      - add alan to my 8am
      - mrs park is joining us saturday
      - can we make it four on the lakes
      - put my guest in the noon group
      - one more is playing with me tomorrow
      - include my son in the sunday round
  course_status:
    description: whether the course is playable
    examples:
      - is the old course open
      - any frost delay at 8am
      - are we on temporary greens saturday
      - alan heard the lakes is waterlogged
      - give me conditions for tomorrow
      - is hole 7 back in play
  handicap:
    description: look up a handicap
    examples:
      - what is alan playing off
      - my index after saturday
      - how many shots do i get on the lakes
      - look up the handicap of mrs park
      - i want to know if im still 14
      - what allowance has my son on the old course
  post_score:
    description: record a round
    examples:
      - i shot 84 on saturday
      - post 36 points for alan
      - can you enter my lakes card
      - mrs park went round in 91
      - log 42 for nine holes
      - submit sundays round on the old course
  why_adjusted:
    description: reason a handicap changed
    examples:
      - why was i cut to 14
      - what made alan go up two
      - did my 84 cause the drop
      - explain the adjustment after saturday
      - mrs park doesnt understand her new index
      - how come 36 points changed nothing
  enter_competition:
    description: join a contest
    examples:
      - enter me in the sunday medal
      - alan wants to play the spring cup
      - can mrs park and i do the foursomes
      - sign my son up for the junior open
      - count me in for the saturday stableford
      - put four names down for the lakes trophy
  leaderboard:
    description: contest standings
    examples:
      - who leads the spring cup
      - where did alan finish sunday
      - did 36 points win
      - show the medal standings
      - i wonder how mrs park is placed
      - top four in the lakes trophy
  ruling:
    description: rules question
    examples:
      - do i get relief from the path on 7
      - alan hit the wrong ball whats the penalty
      - is the ditch on the lakes out of bounds
      - rule on a plugged lie in a bunker
      - mrs park moved her marker and isnt sure what applies
      - where do i drop on hole 14
  yardage:
    description: hole distances
    examples:
      - how long is hole 7
      - carry over the water on 14
      - is the old course over 6500 yards
      - alan needs the distance to the first bunker
      - length of the lakes from the reds
      - give mrs park the yards on the last
  buggy:
    description: hire a cart
    examples:
      - buggy for saturday
      - alan cant walk 18 so needs a ride
      - can we have two carts at noon
      - reserve an electric trolley for mrs park
      - i want wheels for the lakes tomorrow
      - have a cart ready at 8am
  lesson:
    description: book coaching
    examples:
      - lesson with the pro on sunday
      - alan needs help with his slice
      - can my son get coaching at noon
      - book half an hour of putting tuition
      - mrs park would like her swing looked at
      - teach four beginners on saturday
  dress_code:
    description: what to wear
    examples:
      - are shorts ok on the old course
      - can alan wear jeans in the bar
      - attire for the spring cup dinner
      - my son only has trainers
      - does mrs park need a collar
      - tell my guest what clothing is expected sunday
  green_fee:
    description: price of a round
    examples:
      - how much for a guest saturday
      - is twilight under 40
      - price nine holes on the lakes
      - alan asks what visitors pay
      - what would four cost at 8am
      - junior rate for the old course
out_of_scope:
  - which driver should alan buy
  - who won the last major
  - redesign hole 7
  - how to store onions
  - my zip file is corrupt
  - what is a haiku
