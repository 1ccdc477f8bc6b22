intents:
  set_lineup:
    description: start or bench players
    examples:
      - start okoro and bench vance
      - i want delgado in at flex
      - put brandt in for week 6
      - can you sit whitlock on sunday
      - vance goes in my eleven
      - swap okoro onto the bench
  start_or_sit:
    description: lineup advice
    examples:
      - should i start okoro or vance
      - is delgado worth playing in week 6
      - i'm torn between brandt and whitlock
      - who's the better flex on sunday
      - advise me on benching vance
      - would you trust okoro against denver
  add_player:
    description: claim a free agent
    examples:
      - pick up whitlock
      - bid 12 on delgado
      - i want brandt off waivers
      - can you claim the denver defense
      - grab vance before raj does
      - put in for okoro for week 9
  drop_player:
    description: release a player
    examples:
      - drop vance from my team
      - i've had enough of brandt cut him
      - release the denver defense
      - can you send whitlock to waivers
      - okoro is off my roster as of sunday
      - get rid of delgado
  propose_trade:
    description: offer a trade
    examples:
      - offer raj okoro for delgado
      - i'd give mia vance to get brandt
      - send the otters a deal for whitlock
      - can you pitch my kicker to raj
      - propose a 2 for 1 to mia
      - ask the badgers to swap brandt for okoro
  trade_value:
    description: judge a trade
    examples:
      - is okoro for delgado fair
      - who wins if i give raj vance
      - what's whitlock worth in a deal
      - grade mia's offer
      - i suspect the otters are ripping me off
      - would i lose out swapping brandt
  injury:
    description: player health
    examples:
      - is okoro hurt
      - how's vance's hamstring
      - will delgado be fit by week 9
      - injury report for denver
      - i saw brandt limp off on sunday
      - check if whitlock is still questionable
  projection:
    description: expected points
    examples:
      - projection for delgado in week 6
      - how many will okoro score on sunday
      - is vance expected to top 12
      - forecast brandt against denver
      - i'd like whitlock's rest of season outlook
      - what are the otters likely to put up
  player_stats:
    description: past numbers
    examples:
      - how many yards did okoro get
      - vance's stats from week 3
      - did delgado score on sunday
      - show whitlock's season so far
      - i missed what brandt did against denver
      - targets for okoro last month
  matchup:
    description: current contest score
    examples:
      - am i beating raj
      - score against the otters
      - how's my week 6 matchup going
      - is mia still 12 ahead of me
      - live total versus the badgers
      - i daren't look at my game with raj
  standings:
    description: league table
    examples:
      - show the league standings
      - where are the otters ranked
      - is raj top
      - who's last after week 9
      - i think mia passed me in the table
      - what place are the badgers in
  bye_week:
    description: players' weeks off
    examples:
      - when is okoro's bye
      - is denver off in week 9
      - who of mine has no game on sunday
      - list byes for vance and brandt
      - i need to know which week delgado rests
      - do whitlock and okoro miss the same round
  who_owns:
    description: find a player's manager
    examples:
      - who has delgado
      - is whitlock on raj's team
      - which roster is brandt on
      - owner of the denver defense
      - i can't tell whether vance is taken
      - did the otters end up with okoro
  scoring_rules:
    description: how points work
    examples:
      - how many points is a touchdown
      - do we get anything for catches
      - why did vance's fumble cost 2
      - scoring for a 50 yard kick
      - raj claims sacks count double
      - explain how defenses earn points
  rename_team:
    description: change team name
    examples:
      - rename my team the badgers
      - i want to be okoro's army
      - can my side be called denver dreamers
      - change otters to sea otters
      - new team name vance refrigeration
      - call us raj's nightmare from now on
  trash_talk:
    description: post to league chat
    examples:
      - tell raj he's going down
      - post good luck mia in the chat
      - i want the otters to know they got lucky
      - can you message the league that okoro is mine
      - taunt the badgers about week 3
      - send mia a crying face
out_of_scope:
  - get seats for the denver game
  - bet 20 on okoro to score
  - how do i throw a spiral
  - why is my bread dense
  - find a yoga mat
  - what causes tides
