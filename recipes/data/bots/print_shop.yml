intents:
  get_quote:
    description: ask the price of a print job
    examples:
      - how much for 500 flyers
      - Please quote for 200 A5 booklets.
      - banner price
      - were a small choir and need about eighty programmes, eight pages with a colour cover, what sort of money are we talking
      - cost per page colour
      - is 1000 much more than 500
      - what would an a1 poster be
      - estimate for wedding invites
      - rates for stickers
      - qoute pls
      - what do you charge to print a thesis
      - ballpark on 50 calendars
  place_order:
    description: order a new print job
    examples:
      - print 250 business cards
      - I would like to order three roller banners.
      - go ahead with the flyers
      - ive got the pdf ready and need forty copies double sided and stapled for a training day, can you put that through
      - run off 100 of these
      - new order
      - can you make me a poster
      - i need menus printed
      - lets do 2000 leaflets
      - oder postcards x300
      - get these invitations done for me
      - ill take the 500 option
  reorder:
    description: repeat an earlier job
    examples:
      - same again please
      - Please reprint last March's brochures.
      - reorder cards
      - weve nearly got through the letterheads you did in the spring and want another batch exactly the same, you should still have the file
      - repeat job 4410
      - another 200 of my usual
      - can you rerun the labels
      - more of the menus from before
      - duplicate my last order
      - re order no changes
      - ran out of those flyers you made
      - top up our compliment slips
  job_status:
    description: ask whether a job is finished
    examples:
      - are my posters ready
      - job 5521 status
      - Has my order gone to press yet?
      - im going to be passing the shop at about four and wondered if the booklets will be done by then so i can grab them
      - is it printed
      - when can i collect
      - have the cards shipped
      - hows my banner coming along
      - still in production?
      - oder update
      - any progress on the invites
      - finished yet
  rush:
    description: get a job done faster
    examples:
      - i need it today
      - rush job
      - Could you expedite my order?
      - the conference has been brought forward and i now need everything by eight tomorrow morning, ill pay whatever it takes
      - same day possible?
      - can you bump me up the queue
      - its urgent
      - any way to get them sooner
      - express turnaround
      - asap pleese
      - friday is too late speed it up
      - within two hours?
  cancel_job:
    description: stop a print job
    examples:
      - cancel my order
      - dont print it
      - The event is off, so please stop job 3302.
      - if the leaflets havent gone on the machine yet please pull them because the client has just killed the whole campaign
      - scrap the banners
      - stop the press
      - we dont need them now
      - can i back out of the order
      - abort that run
      - cancle the cards
      - call it off
      - withdraw yesterdays job
  file_specs:
    description: ask how to prepare artwork
    examples:
      - how much bleed
      - What file formats do you accept?
      - rgb or cmyk
      - ive made it in an online design thing and dont know what settings to choose when i download so it doesnt come out blurry
      - is 150 dpi enough
      - do you need crop marks
      - can you print from word
      - template for a trifold
      - should fonts be outlined
      - artwork requirments
      - safe margin size
      - single pages or spreads
  replace_artwork:
    description: send a corrected file
    examples:
      - i sent the wrong file
      - Please use the attached version instead.
      - new artwork
      - just spotted that the phone number is missing a digit so ive fixed it and need you to swap the pdf before printing
      - use v3 not v2
      - can i reupload
      - ignore the first attachment
      - updated design for order 881
      - swap the back page
      - replce the file
      - heres the corrected one
      - logo changed, sending fresh art
  approve_proof:
    description: approve a proof
    examples:
      - proof looks good
      - I have checked the proof and am happy to proceed.
      - weve all had a look at the sample you sent and nobody can find anything wrong so consider it signed off
      - ok to print
      - thumbs up on the mockup
      - no changes go for it
      - where do i sign off the proof
      - thats perfect run it
      - aproved thanks
      - green light on the draft
      - yes that version is right
  paper_options:
    description: ask about paper and finishes
    examples:
      - what paper do you have
      - matte or gloss
      - Do you offer recycled card?
      - i want the invitations to feel thick and expensive, maybe a bit textured, and i dont understand what the gsm numbers mean
      - heaviest stock
      - can you do gold foil
      - is there a waterproof material
      - lamination choices
      - whats silk like
      - papper samples
      - soft touch finish?
      - which weight for a menu
  design_help:
    description: have something designed
    examples:
      - can you design it for me
      - I have no artwork and need a designer.
      - layout service
      - all ive got is some words on a napkin and a photo of the van so id need one of you to make it look professional
      - make me a logo
      - do you have someone who does graphics
      - create a flyer from scratch
      - im hopeless at design help
      - could you typeset my book
      - desgin a menu
      - need someone to mock up a card
      - turn my sketch into a poster
  quality_issue:
    description: complain about printed work
    examples:
      - colours are way off
      - The cards have been cut crooked.
      - pages in the wrong order
      - opened the box and about half have a grey streak down the middle and i cant hand those out to customers
      - ink smudges
      - these came out blurry
      - binding is falling apart
      - you printed it upside down on the back
      - not acceptable redo them
      - bad qualty print
      - banner is peeling already
      - our red looks brown
out_of_scope:
  - fix my home printer
  - sell me a 3d printer
  - can you post this parcel
  - translate my brochure
  - who was gutenberg
  - distribute leaflets door to door
  - best dog for a flat
  - how do vaccines work
  - my soup is too salty
  - tennis scoring
  - buy a tent
  - hm ok
