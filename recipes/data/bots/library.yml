intents:
  renew_loan:
    description: keep a borrowed item longer
    examples:
      - renew my books
      - extend loan
      - May I keep Middlemarch for another fortnight?
      - not finished it yet need more time
      - im only halfway through the big stalin biography and were away next week so can you push the date back
      - renew everything
      - another three weeks on the dvds
      - can i hang on to it a bit longer
      - roll over my loans
      - renwe the atlas
      - kids want to keep the gruffalo longer
      - give me till the 20th
  due_date:
    description: ask when items must be returned
    examples:
      - when are my books due
      - due date
      - By what day must I return the audiobook?
      - is anything overdue
      - the little slip fell out and i cant remember if these have to be back this week or next
      - how long have i got left
      - what do i have out and till when
      - deadline for the cookbook
      - are they due tomorow
      - days remaining on my loans
      - when do you want dune back
      - check return dates
  place_hold:
    description: reserve an item
    examples:
      - reserve the new atwood
      - place hold
      - Please set aside a copy of Beloved for me.
      - put me in the queue for it
      - our book group is doing piranesi next month and all yours are out so id like the next one that comes in
      - save it at the desk for me
      - can i request the large print one
      - get me on the list for that thriller
      - hold two copies of macbeth
      - resreve wolf hall
      - keep one back for me please
      - bags the next copy of heartstopper
  cancel_hold:
    description: withdraw a reservation
    examples:
      - cancel my reservation
      - remove hold
      - I no longer need the title I requested.
      - bought it myself so take me off the list
      - i asked for the tolkien ages ago but a friend has lent me hers so let the next person have it
      - wont be collecting that one
      - drop all my holds
      - put it back on the shelf
      - reserved the wrong edition delete it
      - cancle request for emma
      - leave the queue
      - unreserve the travel guide
  hold_status:
    description: ask whether a reservation has arrived
    examples:
      - has my reserved book come in
      - hold ready?
      - What is my position in the queue for Orbital?
      - how many ahead of me
      - i requested it back in november and wondered if its anywhere near my turn yet
      - anything waiting for me to collect
      - is it on its way from the other branch
      - check my reservations
      - when will my hold arrive
      - any sign of the book i orderd
      - still number 12?
      - did my request turn up
  search_catalog:
    description: ask whether the library has something
    examples:
      - do you have anything by achebe
      - books on beekeeping
      - Is The Leopard in your collection?
      - find me polish novels
      - my son is doing a project on the romans and needs something with lots of pictures for about age eight
      - look up isbn 9780141
      - got any sheet music
      - which branch has gray's anatomy
      - search for civil war diaries
      - do u stock manga
      - is there an audiobook of rebecca
      - shelf mark for car manuals
  fines:
    description: ask about or pay late fees
    examples:
      - how much do i owe
      - pay fine
      - I would like to settle my overdue charges.
      - whats the late fee per day
      - brought a pile back about a month late and im a bit scared to ask what the damage is
      - clear my 3.40
      - any penalties on my card
      - can the charge be waived
      - why am i being fined
      - overdew fees
      - take payment for the late dvds
      - am i in debt to the library
  lost_book:
    description: report a lost or ruined item
    examples:
      - i lost a library book
      - dog ate it
      - I am afraid I left your copy on a train.
      - dropped it in the bath
      - weve turned the house upside down and the dinosaur one is nowhere, i think it went missing in the move
      - toddler scribbled all over the pages
      - can i buy a replacement for one i ruined
      - cd from the set is missing
      - mark it as lost
      - cant fnd the novel i borrowed
      - cover got torn off
      - my bag was stolen with two of your books in
  get_card:
    description: join the library
    examples:
      - how do i get a library card
      - join library
      - I would like to register as a borrower.
      - sign up my five year old
      - just moved to the area and id love to start borrowing, i have a gas bill for id
      - new member
      - can visitors get a ticket
      - make me an account
      - never had a card want one
      - libary membership
      - what do i bring to enrol
      - id like to be able to take books out
  book_room:
    description: reserve a study room
    examples:
      - book a study room
      - room for 4
      - Is the meeting room available on Tuesday evening?
      - need a quiet booth at 2
      - ive got an online interview thursday and my flat is too noisy, could i have one of the little rooms for an hour
      - reserve a carrel
      - space for our revision group saturday
      - hire the upstairs hall
      - get me a pod till five
      - studdy space booking
      - can we have the glass room
      - private desk room tomorrow morning
  ebook_help:
    description: get help with digital borrowing
    examples:
      - ebook wont download
      - reading app help
      - How do I borrow titles on my tablet?
      - audiobook stops after chapter one
      - my granddaughter gave me an ereader and im told i can get your books on it but i havent a clue how
      - cant sign in to the e-library
      - does it work on kobo
      - digital magazine is blank
      - drm error
      - e book wont opne
      - set up online loans on my phone
      - epub says licence invalid
  events:
    description: ask about library events
    examples:
      - when is story time
      - whats on
      - Are there any author talks this month?
      - do you run a book club
      - looking for something free to do with two bored kids over half term, crafts or lego or anything
      - rhyme time today?
      - upcoming workshops
      - is the knitting group still meeting
      - any computer classes for seniors
      - evnts this weekend
      - tell me about the poetry night
      - summer reading activities
out_of_scope:
  - can i donate my old encyclopedias
  - how do i get my novel published
  - is there a toilet
  - explain the ending of life of pi
  - i want to volunteer
  - photocopier took my coins
  - change a bike tyre
  - is squid healthy
  - my boss is annoying
  - price of copper
  - dye hair without bleach
  - testing 123
