intents:
  quote:
    description: price a translation
    examples:
      - how much for 3000 words into german
      - price the lease in polish
      - would the pump manual be under 500
      - ms ito needs a cost for subtitles
      - what do you charge for a diploma
      - estimate the brochure in french
  order_translation:
    description: commission a translation
    examples:
      - translate this lease into german
      - i need my diploma in french
      - can you put the brochure into japanese
      - ms ito has 3000 words for you to do
      - go ahead with the polish pump manual
      - turn these subtitles into spanish by monday
  job_status:
    description: progress of a job
    examples:
      - is job 274 done
      - how far is pavel with the lease
      - check on the german brochure
      - ms ito is waiting for news of her diploma
      - has the pump manual reached review
      - where are we with the spanish subtitles
  change_deadline:
    description: alter the due date
    examples:
      - we need 274 by monday instead
      - the brochure can wait another week
      - can pavel deliver the lease sooner
      - bring the german due date forward
      - ms ito is happy to give you until the 20th
      - push back delivery of the subtitles
  cancel_job:
    description: stop a job
    examples:
      - cancel job 274
      - we dropped the french launch so stop
      - can you tell pavel to down tools
      - ms ito no longer needs the diploma
      - abandon the polish manual
      - dont continue with those 3000 words
  replace_source:
    description: supply a newer original
    examples:
      - use this newer lease instead
      - i sent the wrong brochure file
      - can pavel work from version 2
      - swap the original on 274
      - ms ito has edited the manual since monday here it is
      - the subtitles script changed so take this one
  certify:
    description: official certification
    examples:
      - i need the diploma sworn
      - can you stamp the german lease as accurate
      - add a notarised statement to 274
      - ms ito says the court wants it certified
      - have pavel sign a declaration
      - make the polish copy official
  proofread:
    description: check existing text
    examples:
      - proofread our french brochure
      - we did the german ourselves and want it checked
      - can pavel look over 3000 words
      - polish up the spanish subtitles we have
      - ms ito wants a native eye on her draft
      - review this japanese manual for slips
  book_interpreter:
    description: hire a spoken interpreter
    examples:
      - polish interpreter for monday
      - ms ito needs someone to speak for her in court
      - can pavel interpret at the lease signing
      - book a german speaker for our call
      - we have spanish visitors on the 20th and nobody understands them
      - two booth linguists for french please
  languages:
    description: language pairs offered
    examples:
      - do you do japanese
      - is polish to french possible
      - which languages can pavel handle
      - list what you cover besides german
      - ms ito wonders if you have anyone for korean
      - can you work out of mexican spanish
  glossary:
    description: set preferred terms
    examples:
      - always render pump as pumpe
      - leave our brand name alone in french
      - can you add tenant to our term list
      - ms ito prefers client over customer throughout
      - give pavel this approved vocabulary
      - lock these 20 terms for the manual
  report_error:
    description: mistake in delivered work
    examples:
      - page 2 of the lease is mistranslated
      - pavel got my name wrong on the diploma
      - can you fix the numbers in 274
      - ms ito found howlers in the japanese
      - a paragraph is missing from the german brochure
      - correct the spanish you sent monday
  why_this_word:
    description: explain a wording choice
    examples:
      - why did pavel use du not sie
      - what made you pick bail for lease
      - is there a reason the french title differs
      - explain the phrasing on page 2
      - ms ito is curious about the honorific choice
      - how come pump became two words in polish
  word_count:
    description: count the words
    examples:
      - how many words is the lease
      - is the brochure over 3000
      - count the text in version 2
      - ms ito needs the length of her manual
      - what volume is job 274
      - tally the subtitles without repeats
  nda:
    description: confidentiality
    examples:
      - will you sign an nda for the manual
      - who sees my diploma
      - is the lease kept secret
      - ms ito needs assurance nothing leaks before the 20th
      - bind pavel to confidentiality
      - are files from 274 shared with anyone
  upload_failed:
    description: file will not send
    examples:
      - the lease wont upload
      - version 2 stalls at 20 percent
      - why does your portal reject my subtitles
      - ms ito gets file too large
      - attaching the diploma keeps failing
      - help the brochure pdf errors out
out_of_scope:
  - teach me german
  - is my lease legally fair
  - where did pavel grow up
  - how to wax skis
  - my car wont start
  - tallest kind of tree
