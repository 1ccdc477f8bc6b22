intents:
  start_game:
    description: begin a game
    examples:
      - start a 10 minute game
      - i'll take black against magda
      - fancy a round of blitz
      - can we play at 1400 strength
      - set up the board for me and omar
      - new rapid match as white
  hint:
    description: suggest a move
    examples:
      - give me a hint
      - what should i do with my knight
      - i'm stuck on move 18
      - is there anything good for white here
      - nudge me about the rook on d1
      - best reply to e4 right now
  take_back:
    description: undo a move
    examples:
      - take back knight to f3
      - i didn't mean to move the queen
      - undo move 12
      - can i have my bishop back
      - oops e4 was a slip
      - rewind to before the rook capture
  make_move:
    description: play a move
    examples:
      - knight to f3
      - push the pawn to e4
      - i'll castle kingside
      - take on d5 with the queen
      - could you put my rook on d1
      - move the bishop to c4
  resign:
    description: concede the game
    examples:
      - i resign against omar
      - magda wins i give up
      - concede this blitz game
      - no point going on without my queen
      - can i just forfeit as black
      - tip my king over it's move 40 and hopeless
  offer_draw:
    description: propose a draw
    examples:
      - offer magda a draw
      - will omar split the point
      - let's call this rook ending even
      - i'd settle for a tie as black
      - propose peace on move 30
      - ask white if half a point each is ok
  learn_opening:
    description: teach an opening
    examples:
      - teach me the sicilian
      - how does the london system go
      - i want to study the caro kann as black
      - main line after e4 e5
      - can we go over the french
      - walk me through the queen's gambit
  analysis:
    description: review a finished game
    examples:
      - analyse my game with omar
      - where did i go wrong in friday's sicilian
      - was move 18 a blunder
      - review the loss to magda
      - i don't get why my london fell apart
      - run the engine over my last blitz
  puzzle:
    description: give a tactics problem
    examples:
      - give me a 1400 puzzle
      - i want to solve some knight forks
      - got any mates in 3
      - tactics from the french please
      - test me on rook sacrifices
      - one more problem with black to win
  rating:
    description: the player's rating
    examples:
      - what's my blitz rating
      - am i over 1600 yet
      - how many points did beating omar earn me
      - show my elo as of friday
      - i wonder how strong i am at rapid
      - my number after the magda match
  is_this_legal:
    description: rules questions
    examples:
      - can a king castle through check
      - is it legal to have 3 queens
      - explain en passant on d5
      - may a pawn go backwards
      - rules for promoting to a knight
      - omar says a bishop is allowed to jump
  set_difficulty:
    description: change engine strength
    examples:
      - set difficulty to 1600
      - you're too strong at blitz
      - go easier when i'm black
      - can you play more like a 900
      - bump the engine up 2 levels
      - i need tougher resistance in rapid
  who_is_winning:
    description: evaluate the live position
    examples:
      - who is winning after e4
      - is white better here
      - evaluate the position at move 30
      - am i ahead of magda right now
      - my knight for his rook how do i stand
      - show the advantage bar
  export_pgn:
    description: export a game
    examples:
      - export the omar game
      - i need a pgn of friday's match
      - download all my sicilians
      - can i get the blitz games as a file
      - save my last 12 to disk
      - copy out the moves against magda
  head_to_head:
    description: record against an opponent
    examples:
      - what's my record against magda
      - how often has omar beaten me
      - head to head with lars
      - have i ever won against lars in rapid
      - wins and losses versus omar as white
      - i think i lead magda overall
  board_theme:
    description: change the board's look
    examples:
      - make the board green
      - the black pieces are hard to see
      - can i have wooden knights
      - switch to the marble theme
      - i'd like blue squares for blitz
      - what other piece styles are there
out_of_scope:
  - teach me backgammon
  - order a walnut chess set
  - get lars a hotel for the tournament
  - how do i descale a kettle
  - my ankle is swollen
  - tell me about volcanoes
