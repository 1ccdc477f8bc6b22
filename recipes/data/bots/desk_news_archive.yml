intents:
  find_articles:
    description: search past stories
    examples:
      - stories on the dock strike
      - what did we run about mayor quinn in 1998
      - dig up coverage of the bridge collapse
      - did we ever write about halden steel
      - i need clippings on the 2004 flood
      - anything from march mentioning the dock workers
  find_photos:
    description: search pictures
    examples:
      - photos of mayor quinn
      - do we have shots of the 2004 flood
      - i need art for a halden steel piece
      - pull negatives from the dock strike
      - what images exist of the bridge collapse
      - frames taken by ana ruiz in 1998
  who_wrote:
    description: identify an author
    examples:
      - who wrote the bridge collapse lead
      - byline on item 5520
      - was the dock strike column by ana ruiz
      - name the reporter behind the quinn profile
      - i cant tell whose halden steel story this is
      - which staffer covered the 2004 flood
  first_mention:
    description: earliest appearance
    examples:
      - when did we first name mayor quinn
      - earliest reference to halden steel
      - was the dock strike in print before march
      - find the debut of ana ruiz in our pages
      - i want the oldest use of the word flood
      - how far back does the bridge story go
  front_page:
    description: get a front page
    examples:
      - front page from 3 march 1998
      - what led the paper the day of the flood
      - show the cover after quinn won
      - can i see page one for the bridge collapse
      - i want the splash from the last day of the dock strike
      - a1 for new year 2004
  rights:
    description: whether material can be reused
    examples:
      - can we reuse item 5520
      - who holds copyright on the flood aerials
      - is the quinn portrait cleared for web
      - check licensing on the ana ruiz series
      - a museum wants to reprint our dock strike piece
      - are the 1998 wire pictures ours to run
  request_scan:
    description: order digitisation
    examples:
      - scan the march 1998 microfilm
      - can you digitise the halden steel folder
      - ana ruiz needs the flood negatives as tiffs
      - make an electronic copy of 5520
      - get the quinn letters off paper and into the system
      - high res capture of the dock strike prints please
  scan_status:
    description: progress of digitisation
    examples:
      - is 5520 scanned yet
      - how far along are the flood negatives
      - ana ruiz is still waiting for her tiffs
      - check my 1998 microfilm job
      - has anyone started digitising the quinn box
      - where is my halden steel request in the queue
  cancel_scan:
    description: stop digitisation
    examples:
      - cancel the scan of 5520
      - quinn piece is spiked so skip the digitising
      - ana ruiz no longer needs those tiffs
      - can you stop the 2004 microfilm job
      - drop my dock strike request
      - dont bother copying the bridge folder
  add_correction:
    description: attach a correction
    examples:
      - append a correction to 5520
      - we got the age of mayor quinn wrong in 1998
      - can you note that the flood toll was four
      - the halden steel story misquotes the owner
      - flag a factual error in the bridge report
      - ana ruiz wants her march figures put right
  was_corrected:
    description: check for past corrections
    examples:
      - was 5520 ever corrected
      - did we retract the quinn allegation
      - list amendments to the flood coverage
      - i want to be sure the halden steel piece still stands
      - any editors notes on ana ruiz stories
      - what was later changed in the dock strike report
  why_restricted:
    description: reason an item is locked
    examples:
      - why is 5520 locked
      - what is the legal hold on the quinn file for
      - how come ana ruiz cant open the 1998 notes
      - is halden steel sealed because of the lawsuit
      - explain the padlock on the bridge photos
      - i dont understand the flood tapes being off limits
  request_access:
    description: ask for permission
    examples:
      - give ana ruiz access to the quinn file
      - can i be let into the 1998 collection
      - unlock 5520 for me
      - our intern needs permission for the flood tapes
      - approve me for the halden steel papers
      - open the bridge folder to the metro desk
  tag_item:
    description: add keywords
    examples:
      - tag 5520 with dock strike
      - file this under mayor quinn
      - can you label these as 2004 flood
      - the ana ruiz set should carry the keyword bridge
      - index the march batch as business
      - mark that photo halden steel
  citation:
    description: format a reference
    examples:
      - cite 5520 in chicago style
      - how do i reference the quinn interview
      - footnote for our 1998 flood editorial
      - can you format a source line for ana ruiz
      - i need the bridge story as a bibliography entry
      - apa for the dock strike feature
  build_timeline:
    description: order events by date
    examples:
      - timeline of the dock strike
      - lay out the career of mayor quinn year by year
      - can you put the flood events in order
      - i need a chronology of halden steel since 1998
      - what happened in sequence after the bridge collapse
      - key dates from march to the verdict
out_of_scope:
  - write tomorrows quinn editorial
  - my newspaper wasnt delivered
  - approve expenses for ana ruiz
  - how to poach an egg
  - chords for a lullaby
  - my boiler is banging
