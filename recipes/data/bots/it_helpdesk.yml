intents:
  reset_password:
    description: get a new password
    examples:
      - forgot my password
      - pw reset
      - Could you issue me a temporary password?
      - cant remember my windows login
      - back from three weeks in greece and whatever i changed it to before i left has completely gone from my head
      - my password expired
      - send a reset link
      - need new credentials for my laptop login
      - pasword help
      - how do i pick a new passphrase
      - no idea what my logon secret is
      - wipe my password so i can set another
  unlock_account:
    description: unlock an account after failed sign-ins
    examples:
      - im locked out
      - unlock jsmith
      - My account has been disabled after too many attempts.
      - says try again in 30 minutes and i cant wait
      - i do know my password, caps lock was on and i typed it five times and now it wont even let me try
      - lift the lockout
      - account suspended for failed logins
      - unblock my user
      - can you free up marias account
      - acount locked again
      - too many wrong tries
      - my old phone keeps tripping the lock please clear it
  mfa_help:
    description: fix two-step verification
    examples:
      - new phone so no authenticator
      - 2fa broken
      - The six-digit code is always rejected.
      - not getting the approval push
      - dropped my mobile in a lake on saturday and it had the app that gives me the numbers for signing in
      - re-enrol my token
      - lost my security key
      - verification text never comes
      - move mfa to another device
      - authentcator shows nothing
      - need backup codes
      - stuck at the second step
  vpn_issue:
    description: fix remote network connection
    examples:
      - vpn wont connect
      - tunnel drops
      - I cannot reach the office network from home.
      - remote access times out
      - working from a hotel and the secure connect thing spins for a minute then says gateway unreachable
      - kicked off vpn every ten min
      - error 809 on the client
      - intranet only works when im in the building
      - is the vpn down
      - vnp so slow
      - fix my remote connection
      - stuck on negotiating with the corporate gateway
  request_software:
    description: ask to have a program installed
    examples:
      - install visio please
      - need photoshop
      - May I have a licence for the statistics package?
      - can i get python on this machine
      - the client sends everything as cad drawings and i have nothing on my laptop that will open them
      - add a pdf editor
      - put zoom on my pc
      - id like the desktop version of project
      - softwear request
      - where do i get tableau
      - my team needs three more figma seats
      - push 7zip to my computer
  request_hardware:
    description: ask for equipment
    examples:
      - i need a second monitor
      - new mouse
      - Please order a laptop for our starter on the 8th.
      - can i have a headset
      - my wrists are killing me and occupational health said to ask you for one of those split keyboards
      - got a spare charger
      - requesting a docking station
      - loan me a webcam
      - due a computer upgrade
      - need hdmi cabel
      - desk 14 could do with a phone
      - issue me a tablet for site visits
  broken_device:
    description: report faulty equipment
    examples:
      - laptop wont turn on
      - cracked screen
      - My keyboard stopped working after a coffee spill.
      - fan sounds like a jet
      - it goes to a blue screen about twice an hour and the bottom is getting hot enough to fry an egg
      - battery is swollen
      - monitor flickers
      - dock is dead
      - can someone repair my trackpad
      - pc keeps shuting down
      - usb ports do nothing
      - hinge snapped
  grant_access:
    description: get permission to a folder or system
    examples:
      - give me access to the finance drive
      - permission denied
      - Please add Tomas to the Marketing shared folder.
      - i need edit rights on the wiki
      - just moved over to procurement and cant open any of their sites, my manager dana has okayed it
      - let me into the hr mailbox
      - make me admin on the repo
      - can our intern see the reports share
      - its read only for me and shouldnt be
      - acess to payroll system
      - put me in the sales group
      - authorise li for the dashboard
  revoke_access:
    description: remove someone's permissions
    examples:
      - remove kevins access
      - offboard user
      - Ms Ortiz leaves on Friday; please disable her permissions.
      - contractor shouldnt see that folder anymore
      - just noticed someone who transferred out last year can still open all our salary files which seems bad
      - take me out of the legal group
      - strip admin from pat
      - cut off the agency logins
      - revok his rights to the crm
      - she quit, shut her out
      - i dont need the finance share now
      - deprovision the summer interns
  printer_issue:
    description: fix printing
    examples:
      - printer jammed
      - cant print
      - The third-floor copier reports that it is offline.
      - out of toner
      - sent a forty page report six times and its just sitting in the queue while the machine blinks at me
      - pages come out streaky
      - my badge wont release print jobs
      - why is everything printing blank
      - add the printer by reception
      - priner not found
      - it only does one side
      - nothing comes out of the laserjet
  report_phishing:
    description: report a suspicious message
    examples:
      - got a dodgy email
      - phishing attempt
      - I believe I have clicked on a malicious link.
      - is this invoice mail a scam
      - someone claiming to be the ceo wants me to buy gift cards urgently and the address looks slightly off
      - weird attachment from unknown sender
      - fake login page going round
      - flag this as fraud
      - text asking for my work password
      - suspicous message in my inbox
      - where do i forward scam mails
      - i typed my details into a site that wasnt ours
  ticket_status:
    description: follow up an existing ticket
    examples:
      - any update on inc4410
      - ticket status
      - Has anyone been assigned to my request?
      - logged this a week ago and nothing
      - raised something on monday and got the automatic reply but since then total silence, is it even being looked at
      - where am i in the queue
      - is my case still open
      - chasing 88213
      - who has my ticket
      - tickit progress
      - show my open requests
      - when will someone get to the issue i reported
out_of_scope:
  - the office is freezing
  - how many leave days do i have
  - which gaming pc should my son get
  - write me a vlookup
  - book meeting room b
  - my expenses havent been paid
  - do penguins have knees
  - marinade for lamb
  - tickets for the opera
  - how tall is kilimanjaro
  - i think im getting a cold
  - nice shoes
