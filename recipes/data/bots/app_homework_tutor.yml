intents:
  solve:
    description: work through a problem
    examples:
      - solve 3x plus 5 equals 20
      - what's two thirds of 48
      - find the area of a circle with radius 7
      - can you do question 4 for me
      - i need the answer to 15 percent of 80
      - balance this photosynthesis equation
  hint:
    description: give a nudge only
    examples:
      - hint for question 4
      - don't tell me just get me started on 3x plus 5
      - i'm stuck on fractions and want a small clue
      - what's the first step with radius 7
      - nudge me on the macbeth question
      - can i have a pointer without the answer
  check_answer:
    description: verify an answer
    examples:
      - is x equals 5 right
      - i got 32 for question 4
      - check my fractions sheet
      - did i get the tudors dates correct
      - mark my photosynthesis diagram
      - my area came to 154 yes or no
  explain:
    description: teach a concept
    examples:
      - explain photosynthesis to me
      - i don't understand fractions
      - why did the romans leave britain
      - how does pythagoras work
      - what even is a metaphor
      - can you go over osmosis
  simpler:
    description: explain more simply
    examples:
      - say the osmosis bit more simply
      - that pythagoras explanation lost me
      - can you redo fractions like i'm 8
      - easier words for the macbeth part
      - still too hard try again
      - dumb down what you said about the tudors
  quiz_me:
    description: test knowledge
    examples:
      - quiz me on the tudors
      - ask me 10 things about osmosis
      - can you test my 7 times table
      - i want to see if i know macbeth
      - fire some fractions at me
      - mock test on the romans
  flashcards:
    description: create revision cards
    examples:
      - make flashcards for photosynthesis
      - i need 20 cards on the romans
      - can you turn macbeth quotes into a deck
      - front and back prompts for french verbs
      - build a stack for the tudors
      - put these osmosis terms on cards
  essay_plan:
    description: outline an essay
    examples:
      - outline an essay on macbeth
      - how should i structure 500 words on the romans
      - i have no idea what paragraphs to write for the tudors
      - plan my volcano report
      - can you sketch an argument about ambition
      - skeleton for mr hale's essay
  proofread:
    description: correct writing
    examples:
      - proofread my macbeth essay
      - any grammar slips in this paragraph
      - fix the commas in my volcano report
      - i want typos caught before mr hale sees it
      - does my romans intro read ok
      - look over these 500 words
  cite:
    description: format a reference
    examples:
      - cite macbeth act 2
      - how do i reference a website on the tudors
      - mr hale wants harvard style
      - bibliography for my volcano report
      - do i need a page number for this quote
      - format this romans book as a source
  add_assignment:
    description: record homework
    examples:
      - add fractions sheet due friday
      - mr hale set an essay for monday
      - i've got french verbs for tomorrow
      - can you put the volcano report in my planner
      - new homework page 48
      - we were given 10 questions on osmosis
  whats_due:
    description: list homework
    examples:
      - what's due friday
      - do i have anything for mr hale
      - when is the macbeth essay in
      - list this week's maths
      - i forget if french is for monday
      - deadline on the volcano report
  mark_done:
    description: complete homework
    examples:
      - finished the fractions sheet
      - tick off french verbs
      - i handed macbeth to mr hale
      - can you mark page 48 complete
      - the volcano report is out of the way
      - cross monday's maths off
  revision_plan:
    description: schedule study
    examples:
      - plan my revision for june
      - the biology exam is in 3 weeks
      - how do i split time between maths and french
      - make a study timetable until friday
      - can you spread the tudors over 5 evenings
      - i have 30 minutes a day to prepare
  formula:
    description: recall a formula
    examples:
      - formula for the area of a circle
      - what's the pythagoras equation
      - i forgot the rule for speed
      - is density mass over volume
      - give me the quadratic one
      - which equation does question 4 use
  weak_spots:
    description: topics needing work
    examples:
      - what am i worst at in maths
      - are fractions still a problem for me
      - show my weak topics in biology
      - where do i lose marks in french
      - i want to know my gaps before june
      - which tudors questions do i keep missing
out_of_scope:
  - tell mr hale i'm sick
  - when does the school bus come
  - how much do tutors earn
  - best skateboard wheels
  - my hamster escaped
  - order a milkshake
