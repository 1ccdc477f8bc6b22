intents:
  find_birth:
    description: search births
    examples:
      - birth of ada finch in 1872
      - when was thomas reed born
      - any baptisms for doyle at st annes
      - i need the christening of my gran in holby
      - look up finch babies around 1901
      - is there an entry for the arrival of a son to mary doyle
  find_marriage:
    description: search marriages
    examples:
      - who did ada finch marry
      - wedding of thomas reed in 1901
      - were there doyle banns at st annes
      - i am after the holby marriage of my grandparents
      - search for a reed bride in 1872
      - did mary doyle ever take a husband
  find_burial:
    description: search deaths and graves
    examples:
      - where is thomas reed buried
      - death of ada finch after 1901
      - is mary doyle in st annes churchyard
      - i want to know when my holby ancestor died
      - list finch graves
      - any doyle funerals in 1872
  household:
    description: who lived at an address
    examples:
      - who lived at 6 tanner row in 1901
      - census for the reed family
      - was ada finch under her fathers roof in 1872
      - show occupants of holby mill
      - i wonder who shared a house with mary doyle
      - any lodgers at tanner row
  find_will:
    description: search probate
    examples:
      - did thomas reed leave a will
      - probate for ada finch
      - who inherited 6 tanner row
      - i want to see what mary doyle bequeathed
      - search holby estates proved in 1901
      - is there a testament for the miller
  order_copy:
    description: buy a copy
    examples:
      - order a copy of entry 118
      - post me the finch certificate
      - can i buy a scan of the 1872 page
      - i would like the reed will photocopied
      - send two prints of the holby map
      - get me a duplicate of the st annes record
  copy_status:
    description: progress of an order
    examples:
      - has my copy of 118 been posted
      - still no finch certificate
      - where is the scan i ordered in april
      - check order 4502
      - is the reed photocopy done
      - when will the holby map reach me
  cancel_copy:
    description: stop an order
    examples:
      - cancel order 4502
      - wrong thomas reed so dont copy it
      - can you stop the holby map print
      - i no longer want entry 118
      - drop my april request
      - found the finch certificate at home so scrap mine
  book_seat:
    description: reserve the search room
    examples:
      - book a desk on tuesday
      - i want to come and study the holby papers
      - can two of us have microfiche readers in april
      - reserve the map table at 10am
      - my cousin and i plan a research day tuesday
      - hold a seat while i trace the doyles
  fetch_document:
    description: bring out an original
    examples:
      - bring up box 118
      - have the st annes register on my desk
      - can i handle the original reed will
      - retrieve the holby map for 10am
      - i need the 1872 ledger out of the strongroom
      - call up the finch letters for tuesday
  read_handwriting:
    description: decipher a record
    examples:
      - what does the scrawl in entry 118 say
      - i cant make out the job of thomas reed
      - is this word finch or french
      - transcribe the 1872 page
      - decipher the margin note on mary doyle
      - can someone read the st annes script for me
  term_meaning:
    description: explain an old term
    examples:
      - what is a cordwainer
      - ada finch is called relict meaning what
      - does base born mean illegitimate
      - define messuage in the reed will
      - the 1901 form says annuitant and im puzzled
      - explain pauper ward as used in holby
  why_sealed:
    description: reason a record is closed
    examples:
      - why is box 118 closed
      - what keeps the holby asylum file private
      - is mary doyle sealed under the hundred year rule
      - explain the restriction on the finch adoption
      - how come i cant see 1931
      - i was refused the reed papers and want the reason
  holdings:
    description: what the archive covers
    examples:
      - which years do you have for st annes
      - do you hold holby school logs
      - how far back do the maps go
      - list your collections on tanner row
      - i wonder if 1872 rate books survive
      - are there gaps after 1901
  fix_index:
    description: report an indexing mistake
    examples:
      - ada finch is indexed as finck
      - entry 118 should say 1872
      - can you correct the age of thomas reed
      - your catalogue puts st annes in the wrong parish
      - amend doyle to doyley online
      - the tanner row listing has a typo
  deposit:
    description: give papers
    examples:
      - i would like to give you the finch letters
      - will you take a 1901 diary
      - donate photos of tanner row
      - my aunt left holby deeds that belong with you
      - can the st annes choir deposit its minutes
      - accept the reed family bible as a gift
out_of_scope:
  - test my dna
  - is my 1872 clock valuable
  - write a novel about ada finch
  - best way to clean trainers
  - how does yeast work
  - my tv has no sound
