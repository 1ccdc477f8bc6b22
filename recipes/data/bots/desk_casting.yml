intents:
  find_roles:
    description: search for parts
    examples:
      - any parts for women over 50
      - what is casting in glasgow
      - zoe is looking for commercials
      - show roles in night harbour
      - i want voice work in june
      - is anyone seeking a tall villain
  submit_me:
    description: apply for a part
    examples:
      - put me up for the nurse
      - zoe wants a shot at night harbour
      - can you send my details for the cereal ad
      - apply ben for the detective
      - i would like to be considered for the june tour
      - throw my name in for the villain
  book_audition:
    description: take an audition time
    examples:
      - i will audition thursday at 2pm
      - get ben a reading for the detective
      - can zoe be seen in glasgow
      - reserve a slot for the cereal ad
      - sign me in to read with ms hart
      - any time monday to try for the nurse
  move_audition:
    description: change an audition
    examples:
      - move my 2pm to monday
      - zoe is filming thursday and needs another time
      - can ms hart see me later
      - shift the night harbour reading
      - ben wants glasgow instead of london
      - rearrange my nurse audition
  did_i_get_it:
    description: audition outcome
    examples:
      - did i get the detective
      - any word from ms hart
      - has zoe been recalled
      - check the outcome for the cereal ad
      - ben read thursday and is desperate to know
      - have they decided on the nurse
  why_passed:
    description: feedback on a rejection
    examples:
      - why didnt i get the villain
      - what did ms hart think was lacking
      - was zoe too young for the nurse
      - get notes on why ben lost out
      - i would like the reason night harbour said no
      - how come the cereal people dropped me
  get_sides:
    description: obtain script pages
    examples:
      - send the sides for the detective
      - what lines do i learn for thursday
      - can zoe have the night harbour script
      - ben needs scene 12
      - download the cereal ad copy
      - has ms hart released pages for the nurse
  how_to_tape:
    description: self tape instructions
    examples:
      - how should i frame the nurse tape
      - does ms hart want a slate
      - recording rules for night harbour
      - zoe isnt sure about backdrop and lighting
      - may ben film scene 12 on a phone
      - what file format for the cereal tape
  call_time:
    description: when to be on set
    examples:
      - what time am i called thursday
      - when is zoe due in makeup
      - is ben needed before 2pm
      - send the call for the glasgow shoot
      - i dont know when to show up for scene 12
      - how early does night harbour want extras
  day_rate:
    description: pay for a part
    examples:
      - what does the cereal ad pay
      - is the nurse more than 200 a day
      - fee for night harbour extras
      - ben wants to know the money on the june tour
      - how much would zoe earn in glasgow
      - tell me the buyout for the voice job
  chase_pay:
    description: unpaid work
    examples:
      - still not paid for the cereal ad
      - where is my 200 from june
      - can you chase night harbour for ben
      - zoe is owed overtime from thursday
      - invoice for glasgow is overdue
      - get ms hart to settle up
  book_out:
    description: mark as unavailable
    examples:
      - book me out for june
      - zoe is away thursday
      - can you block monday for ben
      - dont offer me anything while im in glasgow
      - i cant work after 2pm this week
      - mark me busy until night harbour wraps
  accept_role:
    description: take an offer
    examples:
      - yes to the detective
      - zoe would be thrilled to play the nurse
      - can you confirm me for the june tour
      - tell ms hart im in
      - ben takes the 200
      - accept the cereal ad
  decline_role:
    description: refuse an offer
    examples:
      - turn down the villain
      - 200 is too low so its a no
      - can you tell ms hart i pass
      - zoe doesnt want the nurse
      - decline glasgow for ben
      - i wont be doing night harbour thanks
  update_profile:
    description: edit performer details
    examples:
      - use my june headshot
      - add night harbour to my credits
      - can you list zoe as based in glasgow
      - ben has shaved his head so change his page
      - put horse riding in my skills
      - replace my reel with scene 12
  wardrobe:
    description: what to wear
    examples:
      - what do i wear as the detective
      - should zoe bring scrubs
      - costume brief for thursday
      - ben is unsure how to dress for ms hart
      - are logos ok in the cereal ad
      - list the outfits for glasgow
out_of_scope:
  - how does night harbour end
  - cure my stage fright
  - is ben famous
  - bleed a radiator
  - how big is a blue whale
  - sum a column in my sheet
