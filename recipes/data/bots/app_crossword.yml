intents:
  solve_clue:
    description: answer a clue
    examples:
      - answer for river of cairo 4 letters
      - what's 12 across
      - i give up on 7 down tell me
      - solve flightless bird
      - can you reveal the monday jumbo's last clue
      - just give me the word for roman garment
  hint:
    description: give a small hint
    examples:
      - hint for 12 across
      - nudge me on flightless bird
      - can i have just the first letter of 7 down
      - i want help with roman garment but no spoilers
      - a gentle push on 3 down
      - what sort of thing is 21 across about
  pattern:
    description: words fitting letters
    examples:
      - what fits t blank g blank
      - 5 letters starting with o and ending in a
      - match e blank u
      - i have n then two gaps then e
      - any words with q third and 6 long
      - list fits for blank r blank n
  anagram:
    description: rearrange letters
    examples:
      - anagram of listen
      - unscramble g o a t
      - what can i make from orchestra
      - do the letters of opera spell anything else
      - i need heron jumbled into another word
      - rearrange stale for 7 down
  synonyms:
    description: similar words
    examples:
      - synonyms for stale
      - another word for listen
      - what else means garment
      - i need something like brave in 4 letters
      - is there a shorter term for orchestra
      - thesaurus on river
  explain_wordplay:
    description: parse a cryptic clue
    examples:
      - why is 12 across toga
      - parse 7 down for me
      - i have opera but don't see how it works
      - how does the clue lead to heron
      - break down the wordplay in 21 across
      - where does the emu come from in that one
  fill_in:
    description: enter an answer
    examples:
      - put toga in 12 across
      - 7 down is emu
      - write nile at 3 down
      - can you enter opera for 21 across
      - pencil heron into the corner
      - i'll go with listen for 1 across
  erase:
    description: clear an answer
    examples:
      - erase 12 across
      - take toga back out
      - can you clear the top left
      - rub out 7 down
      - i don't want opera there any more
      - wipe the whole monday grid
  is_it_right:
    description: check entries
    examples:
      - is toga right
      - check 7 down
      - any mistakes in the jumbo so far
      - did i get 21 across wrong
      - i'm doubtful about heron
      - verify the top left corner
  read_clue:
    description: read a clue out
    examples:
      - read 12 across
      - what's the clue for 3 down
      - say 21 across again
      - i didn't hear the emu clue
      - can i have the wording of 7 down
      - next clue in the jumbo please
  new_puzzle:
    description: open a puzzle
    examples:
      - open monday's cryptic
      - i fancy a quick one
      - got a jumbo by magpie
      - load puzzle 482
      - can i start sunday's grid
      - give me an easy one about opera
  how_many_letters:
    description: length of an answer
    examples:
      - how many letters in 12 across
      - is 7 down two words
      - length of the roman garment one
      - enumeration for 21 across
      - i can't count the squares in 3 down
      - how long is the bird answer
  indicator:
    description: cryptic conventions
    examples:
      - what does drunk signal in a cryptic
      - is sailor usually ab
      - list hidden word indicators
      - does flower mean river to setters
      - magpie keeps using about and i don't know the convention
      - common abbreviations for doctor
  solve_time:
    description: solving statistics
    examples:
      - how long did monday's take me
      - my fastest jumbo
      - am i quicker on cryptics than in march
      - average time on magpie's puzzles
      - i think i did 482 in under 10 minutes
      - show the clock for sunday
  setter:
    description: who wrote a puzzle
    examples:
      - who set monday's cryptic
      - is 482 by magpie
      - compiler of the jumbo
      - tell me about the person behind sunday's grid
      - i'd like to know who wrote this devilish thing
      - whose pen name is magpie
  solve_together:
    description: invite another solver
    examples:
      - invite gran to the jumbo
      - can pete work on monday's with me
      - share this grid live with gran
      - i want to team up with pete on 482
      - let mum join sunday's cryptic
      - send a co solving link to ada
out_of_scope:
  - solve my sudoku
  - cancel my newspaper
  - get a job as a setter
  - is it safe to eat acorns
  - my shower drips
  - how far is lima
