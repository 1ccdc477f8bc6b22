intents:
  count_row:
    description: advance the row counter
    examples:
      - add a row to the blue scarf
      - finished another one on the cardigan
      - plus 2 on the socks
      - can you tick row 40 off
      - that's one more round of mum's hat
      - bump the shawl counter
  where_was_i:
    description: recall progress
    examples:
      - where was i on the cardigan
      - what row is the shawl at
      - i've lost my place in mum's hat
      - did i get past row 40
      - show progress on the socks
      - how far along is the blue scarf
  find_pattern:
    description: search for patterns
    examples:
      - find a cardigan pattern in merino
      - i want to make socks for ben
      - any easy shawls
      - what can i knit with 200g of alpaca
      - cabled hat ideas
      - is there a free design for mohair mittens
  yardage:
    description: yarn needed
    examples:
      - how much merino for a cardigan
      - is 200g enough for socks
      - yardage for ben's sweater
      - i'm afraid i'll run out of alpaca on the shawl
      - work out skeins for a 6 foot scarf
      - how many balls does a hat take
  gauge:
    description: fix tension
    examples:
      - i get 24 stitches instead of 22
      - my merino swatch is too wide
      - gauge check for the cardigan
      - is 18 stitches per 10cm too loose
      - how do i match tension on ben's sweater
      - help me measure this alpaca test square
  needle_size:
    description: choose needles
    examples:
      - what needles for mohair
      - are 4mm right for socks
      - needle size for the hat
      - i don't know which circulars suit chunky alpaca
      - would 6mm be too big for merino
      - pick needles for the shawl
  abbreviation:
    description: expand shorthand
    examples:
      - what does ssk stand for
      - k2tog means what
      - the shawl says yo and i don't know those letters
      - spell out m1l
      - is psso short for something
      - decode tbl in row 40
  show_technique:
    description: demonstrate a technique
    examples:
      - show me how to do ssk
      - teach me a long tail cast on
      - how do i turn a heel on socks
      - i've never done cables and need a demo
      - is there a video for k2tog
      - walk me through grafting
  fix_mistake:
    description: repair an error
    examples:
      - i dropped a stitch in the blue scarf
      - there's a hole at row 40
      - how do i undo a twisted cable
      - can the cardigan be saved without ripping back
      - ben's sweater has 2 extra stitches
      - help i purled the wrong round of the hat
  add_to_stash:
    description: record yarn owned
    examples:
      - add 3 skeins of merino
      - i bought 200g of red mohair
      - mum gave me some alpaca
      - can you stash this sock wool
      - new yarn 5 balls of cotton
      - put the scarf leftovers in my inventory
  stash_lookup:
    description: see yarn owned
    examples:
      - do i have any mohair
      - how much merino do i own
      - list my blue yarns
      - i think there's cotton somewhere in my stash
      - what's left of mum's alpaca
      - search my shelves for sock wool
  substitute:
    description: swap yarns
    examples:
      - can i use cotton instead of merino
      - substitute for mohair in the shawl
      - ben is allergic to alpaca so i need another fibre
      - what else would work for these socks
      - something cheaper than cashmere
      - would acrylic do for the cardigan
  resize:
    description: adjust pattern size
    examples:
      - resize the hat for a toddler
      - ben needs a 44 inch chest
      - how do i make the socks bigger
      - can the scarf be 10cm wider
      - scale the cardigan down for mum
      - the pattern stops at large and i'm not
  care:
    description: washing and blocking
    examples:
      - how do i wash merino
      - can the socks go in the machine
      - block a mohair shawl
      - ben's sweater needs cleaning
      - will alpaca shrink in the dryer
      - care instructions for cashmere
  new_project:
    description: begin a project
    examples:
      - new project mittens for mum
      - i'm casting on a merino hat
      - start tracking ben's socks
      - can you set up a page for the red shawl
      - create one called blue scarf
      - today i began a cotton blanket
  how_long_left:
    description: estimate time to finish
    examples:
      - how long until the cardigan is done
      - will i finish mum's hat by christmas
      - hours left on the blanket
      - at 10 rows a day when do the socks end
      - i need a completion date for the shawl
      - estimate the time remaining on ben's sweater
out_of_scope:
  - thread my sewing machine
  - how do i shear an alpaca
  - price my scarves for a craft fair
  - is pluto a planet
  - my tooth aches
  - book a squash court
