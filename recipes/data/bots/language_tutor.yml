intents:
  explain_grammar:
    description: explain a grammar point
    examples:
      - when do i use the subjunctive
      - ser vs estar
      - Could you explain German adjective endings?
      - i keep seeing the verb jump to the end of the sentence and i dont get what makes it do that sometimes and not others
      - why is it du and not de le
      - how do cases work
      - whats the rule for wa and ga
      - teach me the passive
      - i dont understand articles
      - grammer help with pronouns
      - difference between the two past tenses
      - where do adjectives go
  conjugate:
    description: give the forms of a verb
    examples:
      - conjugate tener
      - past tense of aller
      - Please list all present forms of "essere".
      - im writing about my weekend and need the we form of to drink in the past but cant remember how it ends
      - verb table for sein
      - third person plural of fazer
      - future of venir
      - whats the participle of prendre
      - run through hacer in every tense
      - conjugaton of dormir
      - te form of nomu
      - imperative forms of gehen
  correct_writing:
    description: correct the learner's text
    examples:
      - check my sentence
      - "is this right: yo soy cansado"
      - Please correct the paragraph I have written.
      - ive written a short note to my host family and dont want to embarrass myself so could you go over it and mark whats wrong
      - fix my mistakes
      - did i write that properly
      - proofread my french
      - any errors in ich habe gegangen
      - mark my essay
      - corect this pls
      - does what i wrote sound natural
      - look over my diary entry
  pronunciation:
    description: get help with sounds
    examples:
      - how do i roll my r
      - pronounce grenouille
      - Could you assess my accent?
      - whenever i try to say the word for street people look blank so i must be getting the vowel wrong, can i hear it slowly
      - is the h silent
      - say it out loud for me
      - where does the stress go
      - listen to me and rate it
      - my tones are awful
      - pronounciation of ll
      - how does ü sound
      - help me with nasal vowels
  vocab_quiz:
    description: be tested on words
    examples:
      - quiz me
      - flashcards
      - Please test me on kitchen vocabulary.
      - ive got ten minutes on the bus so throw some of last weeks words at me and see how many have stuck
      - drill the numbers
      - word review time
      - can we do a vocab test
      - ask me the colours
      - 20 quick cards
      - quizz on animals
      - practise the ones i keep missing
      - check if i remember my list
  save_word:
    description: add a word to the study list
    examples:
      - save that word
      - add to my deck
      - Please put "Schadenfreude" on my list.
      - ooh thats a useful one and i know ill forget it by tomorrow so keep it somewhere for me to revise later
      - bookmark this phrase
      - make a card for ventana
      - remember this one for me
      - can you store both of those
      - star it
      - add too my vocab
      - i want to learn that later note it
      - stick merci beaucoup in my collection
  roleplay:
    description: practise a conversation
    examples:
      - lets chat in italian
      - roleplay a waiter
      - Could we practise a job interview in Spanish?
      - im meeting my girlfriends parents next week and want to rehearse small talk, you be the dad and ill try to keep up
      - talk to me in french
      - pretend youre a shopkeeper
      - conversation practice
      - can we act out checking in to a hotel
      - have a dialogue with me
      - speaking practise
      - you play the doctor
      - just natter with me in german
  make_easier:
    description: lower the difficulty
    examples:
      - too hard
      - easier please
      - Could we go back to a simpler level?
      - im completely lost, there are about five words in every sentence that ive never seen and its making me want to give up
      - use simpler words
      - drop me to a1
      - this is over my head
      - can we do beginner stuff
      - to dificult
      - i cant keep up
      - tone it down a notch
  make_harder:
    description: raise the difficulty
    examples:
      - too easy
      - harder please
      - I would like more challenging material.
      - i did three years of this at school so im getting everything right without thinking and honestly im a bit bored
      - bump me to b2
      - challenge me
      - skip the basics
      - can you stop going easy on me
      - more advanced
      - level upp
      - i know all this already
      - give me native speed
  progress:
    description: show how learning is going
    examples:
      - how am i doing
      - my stats
      - How many words have I learned so far?
      - ive been at this since january and would like to see whether im actually any better than when i started
      - whats my streak
      - show progress
      - what are my weak spots
      - how far through the course am i
      - accuracy this week
      - progres report
      - am i close to b1
      - hours studied
  set_goal:
    description: set a study target
    examples:
      - 15 minutes a day
      - change my goal
      - I would like to aim for five lessons a week.
      - the daily target i picked was way too ambitious with a new baby so lets make it something i can really hit
      - target 10 new words daily
      - i want to reach b2 by june
      - set a weekly aim
      - can i commit to weekends only
      - raise my xp target
      - set gaol
      - plan for half an hour each evening
      - make my quota 3 sessions
  switch_language:
    description: study another language
    examples:
      - switch to japanese
      - change course
      - I would like to start learning Portuguese instead.
      - the trip to rome is off and were going to athens now so i suppose i should be doing greek rather than italian
      - add korean
      - can i do dutch too
      - back to my spanish course
      - done with french give me german
      - different language
      - swich to polish
      - i want to try arabic
      - start me on swahili
out_of_scope:
  - how many languages are there
  - cheap flights to madrid
  - find me a human teacher nearby
  - help with my algebra
  - do i need a visa for japan
  - become a sworn interpreter
  - oven wont heat
  - who won the derby
  - clean suede
  - why do cats purr
  - my rent is due
  - zzz
