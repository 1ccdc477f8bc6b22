intents:
  add_person:
    description: add a relative
    examples:
      - add edith as walter's daughter
      - ada had a brother called hugh
      - put josef novak in the tree
      - can you enter a wife for hugh
      - i've discovered a son born in 1891
      - new relative maria from cork
  edit_fact:
    description: correct a detail
    examples:
      - change edith's birth to 1893
      - walter died in leeds not cork
      - can you respell novak as nowak
      - fix ada's wedding date
      - hugh was actually a miner
      - update maria's maiden name to byrne
  relationship:
    description: how two people are related
    examples:
      - how am i related to walter
      - is ada my great aunt
      - what is hugh to edith
      - work out the link between josef and maria
      - i can't figure which kind of cousin ada is
      - are the byrnes blood relatives of mine
  census:
    description: search census returns
    examples:
      - find walter in the 1911 census
      - who lived with ada in 1891
      - household returns for cork
      - was hugh enumerated in leeds
      - i want the novak household in 1901
      - pull the census page for edith's street
  passenger_lists:
    description: search migration records
    examples:
      - what ship did josef sail on
      - passenger lists from cork in 1901
      - did maria come through ellis island
      - find hugh's emigration
      - i think the byrnes crossed to boston
      - arrival record for ada novak
  military:
    description: search service records
    examples:
      - did walter serve in the war
      - find hugh's regiment
      - medal cards for byrne
      - was josef drafted in 1917
      - grandad said edith was an army nurse
      - enlistment papers from leeds
  where_buried:
    description: find a grave
    examples:
      - where is ada buried
      - find walter's headstone
      - novak graves in boston
      - is maria in a cork cemetery
      - i'd like to visit hugh's resting place
      - plot number for edith
  surname_origin:
    description: meaning of a surname
    examples:
      - where does the name novak come from
      - what does byrne mean
      - is hartley a yorkshire name
      - origin of maria's surname
      - i'm curious how we got called nowak
      - history behind the name okafor
  dna_matches:
    description: genetic relatives
    examples:
      - any new dna matches in boston
      - who shares over 200 cm with me
      - do i match any byrnes
      - list genetic cousins on ada's side
      - i hope a novak has tested
      - closest matches from cork
  ethnicity:
    description: ancestry estimate
    examples:
      - how irish am i
      - show my ethnicity breakdown
      - did josef give me any czech
      - what percent is from yorkshire
      - i expected more italian from maria
      - regions i inherited on walter's side
  merge:
    description: merge duplicates
    examples:
      - merge the two walters
      - ada byrne and ada novak are one person
      - edith appears twice
      - can you combine both hughs from 1891
      - fold joseph into josef
      - get the duplicate maria joined up
  remove_person:
    description: delete a relative
    examples:
      - remove hugh from the tree
      - that edith isn't ours
      - delete the leeds branch
      - can you take josef out
      - i added the wrong maria byrne
      - erase walter's second wife
  read_handwriting:
    description: transcribe a document
    examples:
      - transcribe ada's letter
      - what does this 1891 scrawl say
      - i can't make out walter's occupation on the scan
      - is that word cork or york
      - decipher josef's baptism entry
      - type up edith's will
  order_certificate:
    description: order an official copy
    examples:
      - order edith's birth certificate
      - i need an official copy of walter's marriage
      - can leeds post me the 1917 death record
      - buy ada's certificate
      - how do i get a stamped copy for hugh
      - request maria's papers from the registrar
  print_chart:
    description: make a family chart
    examples:
      - print a fan chart from ada
      - i want a poster of the novaks
      - draw 5 generations above edith
      - can i get walter's descendants as a pdf
      - make a pedigree for the boston reunion
      - diagram of the byrne line
  life_story:
    description: a person's timeline
    examples:
      - tell me about walter's life
      - timeline for ada
      - what happened to josef between 1901 and 1917
      - write up edith's biography
      - i'd like hugh's years in order
      - can you narrate maria's story
out_of_scope:
  - contest walter's will
  - is diabetes hereditary
  - find my old school friend
  - tune my ukulele
  - how hot is lava
  - my fridge is buzzing
