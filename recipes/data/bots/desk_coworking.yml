intents:
  book_room:
    description: reserve a meeting room
    examples:
      - book the loft at 3pm
      - i need somewhere for six people on wednesday
      - can pixelworks have the boardroom
      - grab a phone booth for sam
      - reserve an hour in the garden room
      - we have clients coming and want a private space friday
  extend_room:
    description: keep a room longer
    examples:
      - keep the loft another hour
      - we are overrunning in the boardroom
      - can sam stay in the booth past 3pm
      - stretch the wednesday booking to five
      - pixelworks needs 30 more minutes
      - dont kick us out of the garden room yet
  release_room:
    description: give up a room
    examples:
      - release the boardroom
      - our 3pm fell through so we dont need the loft
      - can you cancel wednesday for pixelworks
      - sam is done with the booth early
      - free the garden room on friday
      - drop my room for six
  who_booked:
    description: who holds a room
    examples:
      - who has the loft at 3pm
      - is it pixelworks in the boardroom
      - whose name is on desk 22
      - tell me who took the garden room friday
      - someone is in our booth and id like to know who reserved it
      - did sam make the wednesday booking
  equipment:
    description: what a room contains
    examples:
      - does the loft have a screen
      - what kit is in the boardroom
      - any monitor on desk 22
      - sam needs to know if the booth has a webcam
      - list whats in the garden room
      - is there a whiteboard on floor 2
  hot_desk:
    description: get a desk for a day
    examples:
      - desk for wednesday
      - sam wants to work here friday
      - can i have 22 today
      - six day seats for pixelworks
      - put me by a window on floor 2
      - i need a spot for my laptop from 3pm
  register_guest:
    description: announce a visitor
    examples:
      - lena voss is visiting at 3pm
      - add six guests for pixelworks
      - can reception expect my client wednesday
      - sam has an interviewee coming
      - put lena on the door list for the loft
      - visitor badge for friday please
  wifi:
    description: network details
    examples:
      - wifi password for floor 2
      - which network should lena voss join
      - how do i get online in the loft
      - send sam the login for the internet
      - is there a guest ssid in the boardroom
      - pixelworks needs the wireless key
  fob_failed:
    description: door pass not working
    examples:
      - my fob wont open floor 2
      - sam is beeped away at the front door
      - why cant pixelworks badge in
      - the loft reader ignores my card
      - pass stopped working wednesday
      - help im locked out since 3pm
  any_mail:
    description: check for post
    examples:
      - any post for pixelworks
      - did a parcel come wednesday
      - has the letter from lena voss arrived
      - check the pigeonhole for sam
      - im expecting six boxes are they here
      - whats in the mail for desk 22
  noise:
    description: complain of noise
    examples:
      - pixelworks are far too loud
      - can someone hush the loft
      - guy at desk 22 shouts on calls
      - sam cant think with the music on floor 2
      - ask the boardroom to keep it down
      - drilling since 3pm is driving me mad
  temperature:
    description: heating and cooling
    examples:
      - the loft is freezing
      - turn the boardroom down to 20
      - can floor 2 be warmer
      - sam is melting in the booth
      - aircon blasts right onto desk 22
      - heat the garden room before 3pm
  credits:
    description: remaining allowance
    examples:
      - how many hours has pixelworks left
      - do i have enough credit for the loft
      - show the allowance for sam
      - what remains after wednesday
      - i lost count of my day passes
      - are we down to six credits
  upgrade_plan:
    description: take a bigger plan
    examples:
      - upgrade sam to full time
      - pixelworks has outgrown hot desks
      - can i make desk 22 permanently mine
      - move us to an office for six
      - i want the unlimited tier from friday
      - step me up to include the boardroom
  freeze:
    description: suspend membership
    examples:
      - freeze my plan from friday
      - sam is abroad for six weeks and shouldnt be billed
      - can pixelworks take august off
      - suspend desk 22 for a month
      - put lena voss on hold till spring
      - i need a break from membership until october
  events:
    description: community happenings
    examples:
      - whats on friday evening
      - any talks in the loft this week
      - is pixelworks hosting the breakfast
      - list socials for august
      - sam would like to know about networking nights
      - when is yoga in the garden room
out_of_scope:
  - do the accounts for pixelworks
  - should i hire sam
  - who owns this building
  - why is the sea salty
  - trim a beard
  - rules of cribbage
