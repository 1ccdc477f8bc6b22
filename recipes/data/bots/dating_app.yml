intents:
  edit_profile:
    description: change profile text or details
    examples:
      - change my bio
      - update my job
      - I would like to edit my profile description.
      - i wrote my about me in a hurry and it makes me sound really boring so id like to redo it and add some hobbies
      - my height is wrong
      - fix the typo in my intro
      - swap my prompt answers
      - can i add that i have kids
      - put vegan on my profile
      - edit profle
      - my age shows as 43 im 34
      - remove my university
  change_photos:
    description: add, remove or reorder pictures
    examples:
      - add a new pic
      - change main photo
      - Please delete my third picture.
      - all my shots are from before i grew the beard and people look confused when we meet so i want to put up recent ones
      - reorder my photos
      - upload from camera roll
      - take down the beach one
      - can the dog picture go first
      - replace my selfie
      - new fotos
      - how do i put more images up
      - my ex is in one of my pics get it off
  set_preferences:
    description: change who is shown
    examples:
      - only show people within 10 miles
      - age range 30 to 40
      - I would like to see both men and women.
      - everyone you suggest lives two hours away or is half my age and id like to narrow it down to people i might actually date
      - no smokers
      - widen my radius
      - change my filters
      - can i see only people who want kids
      - looking for serious not casual, filter that
      - prefrences
      - show me older guys
      - set distance to 50km
  verify_profile:
    description: get a verified badge
    examples:
      - how do i get the blue tick
      - verify me
      - My verification selfie was rejected.
      - matches keep asking if im real so id like to do whatever it is that proves im the person in my pictures
      - id check
      - get verified
      - badge still pending
      - can i redo the pose photo
      - prove im not a bot
      - verifcation failed
      - wheres my checkmark
      - confirm my identity
  unmatch:
    description: remove a match
    examples:
      - unmatch him
      - remove this match
      - I would like to unmatch with Chloe.
      - nothing bad happened we just have nothing in common and id rather she wasnt sitting in my list any more
      - swiped right by accident and we matched undo that
      - take jake out of my matches
      - end this connection
      - how do i drop a match
      - not feeling it get rid
      - unmach
      - clear out my old matches
      - disconnect from this person
  report_user:
    description: report bad behaviour or a fake
    examples:
      - this guy is asking for money
      - fake profile
      - I wish to report someone for sending explicit images.
      - when i said no to a second date he started threatening me and saying he knows where i work, you need to do something
      - shes using a celebritys photos
      - report harassment
      - i think this user is underage
      - someone is pretending to be me
      - crypto scammer
      - reprot this account
      - he was abusive in chat
      - catfish alert
  pause_account:
    description: hide the profile for a while
    examples:
      - hide my profile
      - taking a break
      - Please pause my account for a month.
      - ive started seeing someone and want to see how it goes without being shown to new people, but dont wipe anything just in case
      - snooze me
      - go invisible for now
      - can i disappear temporarily
      - stop showing me till january
      - need time off keep my chats
      - puase account
      - put me on hold
      - deactivate for a bit
  delete_account:
    description: remove the account for good
    examples:
      - delete my account
      - erase everything
      - Please permanently remove my profile and data.
      - were getting married in may so thanks very much but i wont be needing this ever again and id like it all gone
      - close it for good
      - wipe me from your app
      - im done forever
      - how do i remove myself completely
      - destroy my profile
      - delet acount
      - dont just hide it get rid of it
      - i want no trace left
  buy_premium:
    description: start a paid plan
    examples:
      - get premium
      - upgrade me
      - I would like to subscribe to Gold for six months.
      - keep running out of likes by lunchtime and i want to see who liked me so fine take my money
      - buy plus
      - start the paid trial
      - unlock unlimited swipes
      - how do i go vip
      - one month of the top tier
      - premuim pls
      - sign me up for the subscription
      - ill pay for the full version
  cancel_premium:
    description: stop a paid plan
    examples:
      - cancel premium
      - stop charging me
      - Please turn off auto-renewal.
      - i want to keep using the free version but the paid one hasnt made any difference so dont bill me again next month
      - end my gold
      - back to basic
      - unsubscribe from plus
      - how do i stop the trial before it bills
      - no more subscription
      - cancle vip
      - dont renew
      - drop the paid plan keep my profile
  no_matches:
    description: ask why there are few matches
    examples:
      - why am i getting no matches
      - zero likes
      - Is my profile being shown to anyone?
      - been on here three weeks and swiped on hundreds of people and not one has come back, is it me or is something wrong
      - am i shadowbanned
      - nobody likes me back
      - how do i get more matches
      - likes suddenly dried up
      - used to get loads now nothing
      - no mathces at all
      - improve my chances
      - is the algorithm burying me
  chat_problem:
    description: fix messages that fail
    examples:
      - messages wont send
      - chat not loading
      - My conversation with Ali has gone blank.
      - i get a notification that she wrote something but when i open it theres just a spinning wheel and now she thinks im ignoring her
      - stuck on sending
      - cant type in the box
      - texts arrive hours late
      - why do my replies fail
      - voice notes wont play in chat
      - mesages out of order
      - inbox is frozen
      - red exclamation on everything i write
out_of_scope:
  - where should we go on a first date
  - does she like me
  - how to get over a breakup
  - write my wedding vows
  - are leos and virgos compatible
  - advertise on your app
  - defrost a freezer
  - longest river in asia
  - my invoice is overdue
  - how do magnets work
  - buy a kayak
  - k
