intents:
  open_book:
    description: open a title
    examples:
      - open middlemarch for me
      - i'd like to carry on with dracula
      - bring up the austen
      - can i read moby dick now
      - back into jane eyre
      - load the dickens i started on sunday
  go_to:
    description: jump to a place
    examples:
      - go to chapter 12
      - page 240 of dracula
      - i want the part where ahab first appears
      - can you jump to the end of emma
      - turn to the middlemarch preface
      - take me halfway into jane eyre
  highlight:
    description: mark a passage
    examples:
      - highlight this line of ahab's
      - mark the top of page 240 in yellow
      - i want that rochester speech underlined
      - can you colour the last paragraph
      - make the opening of emma pink
      - flag this sentence in green
  add_note:
    description: annotate
    examples:
      - note that rochester is lying
      - write ask book club next to this
      - i have a comment for page 88
      - can you jot foreshadowing on chapter 12
      - annotate this with compare to emma
      - margin note ahab is losing it
  my_annotations:
    description: view notes and highlights
    examples:
      - show my highlights in dracula
      - what did i write about rochester
      - list notes from chapter 3
      - did i mark anything in middlemarch
      - i need my yellow passages from sunday
      - pull up my scribbles on emma
  lookup:
    description: explain a word on the page
    examples:
      - look up ambergris
      - what's a phaeton in emma
      - i don't know the word sinecure
      - dictionary entry for lugubrious
      - does countenance mean face here
      - explain harpooneer on page 88
  who_is:
    description: recall a character
    examples:
      - who is mina
      - remind me about casaubon
      - i forget how rochester knows adele
      - is ishmael the captain
      - character card for harriet in emma
      - which one is starbuck again
  search_text:
    description: search inside a book
    examples:
      - search dracula for garlic
      - where does ambergris come up
      - find every mention of casaubon
      - does the word love appear in chapter 3
      - i'm hunting for the line about a madwoman
      - how often is mina named
  font:
    description: change the type
    examples:
      - make the font size 14
      - the print in middlemarch is tiny
      - can i have a serif for dickens
      - wider line spacing please
      - use bold letters in emma
      - i need a dyslexia friendly typeface
  backlight:
    description: change the light
    examples:
      - brightness to 30
      - the screen is glaring
      - can you make the light warmer after 9
      - dark mode for dracula
      - i can't see the page in this dim room
      - turn the glow down by half
  time_left:
    description: remaining reading time
    examples:
      - how long left in chapter 12
      - will i finish emma by sunday
      - hours to go in moby dick
      - can i get through this chapter in 20 minutes
      - i wonder how much more middlemarch there is
      - estimate my remaining time on jane eyre
  read_aloud:
    description: text to speech
    examples:
      - read dracula aloud
      - my eyes are tired so speak chapter 3
      - can you narrate emma
      - voice from page 240 onward
      - i'd rather listen to the dickens
      - say the next part of moby dick out loud
  get_sample:
    description: fetch a preview
    examples:
      - send a sample of persuasion
      - can i try bleak house before paying
      - preview the new austen biography
      - i'd like a free taste of moby dick
      - is there an excerpt of jane eyre
      - just the first 20 pages of frankenstein for now
  buy_book:
    description: purchase a title
    examples:
      - buy bleak house
      - i'll take the full persuasion
      - can you purchase frankenstein
      - get the complete dickens for 4.99
      - charge me for middlemarch
      - i want to own emma
  shelve:
    description: organise collections
    examples:
      - put dracula in my gothic collection
      - emma belongs under book club
      - can you file the dickens as classics
      - group all the austen together
      - make a shelf for frankenstein and jane eyre
      - move moby dick to abandoned
  sync:
    description: sync reading position
    examples:
      - sync dracula with my phone
      - my tablet is on page 88 but this isn't
      - can you fetch my place from sunday
      - get emma matching on both devices
      - why is middlemarch behind on here
      - refresh my position from the cloud
out_of_scope:
  - publish my novel
  - who stars in the dracula film
  - mend a torn hardback
  - how do i bleed a radiator
  - best dog for a flat
  - my wrist hurts
