intents:
  recoverAccount:
    description: regain access to a game account
    examples:
      - i got hacked
      - Someone has changed the email on my account.
      - cant log in
      - havent played since 2021 and the address i signed up with doesnt exist any more but i had a level 90 mage i really want back
      - stolen acc
      - forgot my login help
      - get my profile back
      - some guy in another country is playing as me
      - recover my acount
      - lost access after changing phones
      - how do i prove its mine
      - little brother changed my password
  appealBan:
    description: contest a suspension
    examples:
      - unban me
      - i wasnt cheating
      - I would like to appeal my 30-day suspension.
      - woke up to a permanent ban for third party software and the only thing i had running was my keyboard lighting app, please have a human look
      - false ban
      - why am i suspended i did nothing, reverse it
      - lift my chat mute
      - give me a second chance
      - anticheat flagged me by mistake
      - ban apeal
      - review my penalty
      - that was my cousin playing dont punish me
  reportPlayer:
    description: report another player
    examples:
      - this guy is aimbotting
      - report xXreaperXx
      - A teammate used racial slurs throughout the match.
      - same dude has followed me across three servers killing me at spawn and sending gross messages and i want something done about him
      - wallhacker in ranked
      - ban this troll
      - someone scammed me in a trade
      - offensive username spotted
      - how do i flag a griefer
      - cheeter in my lobby
      - our healer threw on purpose
      - gold seller spamming chat
  reportBug:
    description: report a gameplay defect
    examples:
      - fell through the map
      - The quest giver in Ashvale does not spawn.
      - found a glitch
      - if you open the inventory while climbing a ladder your character gets stuck in a t pose and floats, happens every single time
      - door wont open after the boss
      - sword does zero damage since patch
      - textures are pink in the cave
      - achievement didnt trigger
      - npc walking in a wall
      - buged mission
      - is the shield meant to vanish when i crouch
      - subtitles show the wrong line
  crash:
    description: fix the game closing or not starting
    examples:
      - game wont launch
      - crash to desktop
      - It freezes on the loading screen and then closes.
      - about twenty minutes in the whole thing just shuts with no message, ive updated drivers and verified files and it still does it
      - black screen on start
      - fatal error dx12
      - app keeps quitting on my ipad
      - click play and nothing happens
      - console hard locks
      - crashs every match
      - how do i stop it closing itself
      - wont boot after update
  lag:
    description: fix a poor connection during play
    examples:
      - 300 ping
      - rubber banding like crazy
      - I am disconnected from matches repeatedly.
      - my shots register a full second late and people teleport around even though im on a cable and everything else in the house is fine
      - packet loss
      - so laggy tonight for me
      - fix my latency
      - connection unstable icon
      - keep timing out mid raid
      - desync is awfull
      - why is my ms so high
      - strict nat keeps dropping me
  serverStatus:
    description: ask whether servers are running
    examples:
      - are servers down
      - When does maintenance end?
      - eu up?
      - none of my clan can get on and were wondering if its something on your side or if theres downtime planned for today
      - is it just me or is the game offline
      - outage?
      - when are realms back
      - status of asia shard
      - any scheduled downtime tomorrow
      - servrs online yet
      - how long is the patch downtime
      - is matchmaking off for everyone
  missingPurchase:
    description: get an item that was paid for
    examples:
      - bought gems didnt get them
      - My season pass has not been unlocked despite payment.
      - wheres my skin
      - paid for the deluxe edition, have the receipt right here, but the mount and the bonus chapter arent showing anywhere in game
      - coins never arrived
      - dlc still locked
      - charged but no crate
      - deliver my bundle
      - preorder bonus missing
      - purchace not in inventory
      - only got 500 of the 1000 i paid for
      - store took the money and gave nothing
  refundPurchase:
    description: get money back for a purchase
    examples:
      - refund this skin
      - i want my money back
      - My child spent 90 without permission; please reverse it.
      - meant to hit preview and it bought the emote straight away, i havent used it and dont want it so can you undo that
      - return the expansion
      - game sucks refund
      - accidental buy
      - can i get reimbursed for the pass
      - take the pack back and repay me
      - refnd pls
      - bought it for the wrong character want cash back
      - undo my last store order
  lostProgress:
    description: restore lost saved progress
    examples:
      - my save is gone
      - back to level 1
      - Forty hours of progress have disappeared.
      - power went out while the little autosave icon was spinning and now it says the file is corrupted and only offers new game
      - restore my world
      - cloud overwrote my newer save
      - all my unlocks reset
      - can you roll back my character
      - deleted my slot by accident
      - lost progres
      - campaign started over by itself
      - where did my base go
  linkPlatform:
    description: connect accounts across platforms
    examples:
      - link my console to pc
      - cross save
      - How do I connect my mobile profile to my main account?
      - just got a handheld and id like to carry on with the same character there instead of having two separate profiles
      - merge my two platform logins
      - attach my streaming account
      - sync across devices
      - bind guest profile to email
      - can i use one account on both systems
      - conect psn
      - tie my launcher id to this
      - set up cross progression
  changeName:
    description: change a display name
    examples:
      - change my gamertag
      - rename
      - I would like a different display name.
      - i picked this name when i was thirteen and now my coworkers want to play with me so it really has to go
      - call me frostwren from now on
      - typo in my username
      - how do i edit my handle
      - new nick pls
      - can i rename my character
      - chnage ign
      - my tag has my real surname get it changed
      - swap my alias
out_of_scope:
  - how do i beat the ice queen
  - when is the sequel
  - nerf snipers
  - can i be a beta tester
  - sell me the soundtrack on vinyl
  - best build for a rogue
  - my essay is due tomorrow
  - how to boil rice
  - do ants sleep
  - bleed a radiator
  - dentist open sunday
  - asdfgh
