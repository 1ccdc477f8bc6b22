intents:
  compose:
    description: write a new email
    examples:
      - email dana about the budget
      - new message
      - Please write to hr@example.com asking for my contract.
      - i need to let the whole team know that the offsite has moved to the 14th and they should bring walking shoes, start that for me
      - draft a note to my landlord
      - send mum a mail saying we landed
      - compose
      - can you start a fresh one to raj
      - drop the supplier a line
      - wirte to coach that sam is ill
      - blank email please
      - message legal subject nda
  reply:
    description: answer an email
    examples:
      - reply yes
      - tell her thats fine
      - Respond that I will attend.
      - answer this one and say thanks very much but were going with another vendor this year, keep it friendly because we may need them later
      - reply all with noted
      - write back to tom
      - get back to him saying tuesday works
      - can you answer the last one
      - send a quick thanks in response
      - repyl no
      - decline politely in the thread
      - respond asking for more detail
  forward:
    description: pass an email on
    examples:
      - forward to accounts
      - fwd to jo
      - Please pass this message on to my solicitor.
      - this really isnt my area so send the whole thing including the attachments over to miguel and let him deal with it
      - share this mail with the team
      - send a copy of it to my personal address
      - can lena get this too
      - relay the invoice email to finance
      - bounce this along to support
      - foward it
      - pass the tickets email to dad
      - hand this thread on to my boss
  search_mail:
    description: find emails
    examples:
      - find the email from the dentist
      - search invoice
      - Show me messages from Karl in October.
      - somebody sent me a pdf with the floor plan maybe two months back, i cant remember who, and i need it for this afternoon
      - wheres my booking confirmation
      - anything with attachments last week
      - look for mails mentioning renewal
      - did anna ever write about the keys
      - dig up that thread on pricing
      - serach for passport
      - unread from the school
      - pull up what i sent to ibrahim
  delete:
    description: delete emails
    examples:
      - delete this
      - bin it
      - Please erase all messages from last year's promotions.
      - i dont ever need to see any of these old notifications again and theyre eating my storage so throw the lot away
      - trash the thread
      - get rid of these three
      - remove that mail for good
      - can you wipe everything from noreply
      - chuck it
      - delte selected
      - empty out the junk folder
      - discard the one from pete
  archive:
    description: move emails out of the inbox and keep them
    examples:
      - archive this
      - Please archive everything older than a month.
      - file it away
      - ive dealt with all of these and want them out of my inbox but dont delete anything because i might need them for tax
      - done with it keep it though
      - clear the read ones to archive
      - stash this thread
      - can it go in long term storage
      - out of sight but saved
      - archve all
      - shelve these
      - tuck the finished ones away
  snooze:
    description: hide an email until later
    examples:
      - snooze till monday
      - bring this back tomorrow
      - Please resurface this message at 4 p.m.
      - cant deal with this until the figures come in next week so make it disappear and pop up again on thursday morning
      - hide it for 3 hours
      - show me this again after my holiday
      - can it come back tonight
      - postpone this thread
      - snoze
      - put it back on top on the 1st
      - not now, return it friday
  schedule_send:
    description: send an email at a later time
    examples:
      - send it at 8am
      - schedule send
      - Please deliver this draft on Monday morning.
      - its midnight and i dont want my team thinking i expect answers now so hold it and let it go out at nine
      - delay sending an hour
      - queue this for the 15th
      - can it go out tomorrow instead of now
      - time it for her morning in tokyo
      - dont send until friday
      - shedule for noon
      - fire this off on his birthday
      - send later
  unsubscribe:
    description: leave a mailing list
    examples:
      - unsubscribe
      - stop these newsletters
      - Please take me off this mailing list.
      - bought one candle from them three years ago and they have written to me every day since, i want off their list
      - opt me out
      - no more promos from this shop
      - how do i quit this digest
      - cancel these marketing mails
      - never signed up for this bulletin
      - unsubcribe from all deals
      - leave the alumni list
      - end the weekly updates
  block_sender:
    description: block a person or address
    examples:
      - block him
      - block sender
      - I never want to receive mail from this address again.
      - this person keeps sending me nasty messages even after i asked them to stop and i dont want them able to reach me
      - blacklist that domain
      - ban this address
      - can you bar everything from greg
      - reject future mail from her
      - add to blocked
      - blok this creep
      - dont let them email me
      - refuse anything from that account
  auto_reply:
    description: set an away message
    examples:
      - out of office till the 9th
      - set ooo
      - Please turn on my vacation responder.
      - im on leave for two weeks from friday and anyone who writes should automatically be told to contact shauna in the meantime
      - away message on
      - auto answer that im at a conference
      - switch off the holiday reply
      - can people get a note saying im off sick
      - maternity autoresponse
      - out of ofice
      - change my away text
      - automatic reply for the weekend
  create_rule:
    description: sort incoming mail automatically
    examples:
      - always put receipts in finance
      - new filter
      - Create a rule that labels mail from the school.
      - every time something arrives with build failed in the subject i want it to skip the inbox and land in its own folder
      - auto star anything from my boss
      - route future invoices to bills
      - can newsletters be sorted by themselves
      - if from acme then tag client
      - set up mail sorting
      - make a rlue for cc mails
      - from now on mark alerts as read
      - whenever nina writes flag it
out_of_scope:
  - book a meeting room
  - who sent the first email ever
  - fax this
  - my wifi is off
  - post a letter to peru
  - video call grandma
  - how to prune roses
  - are eels fish
  - my back aches
  - rent a tuxedo
  - score of the cricket
  - meh
