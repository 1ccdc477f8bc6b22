intents:
  register_domain:
    description: buy a domain name
    examples:
      - register mybakery.example
      - I would like to buy a domain.
      - is bluefern available as a dot com
      - starting a little pottery business and want to grab a web address with my name in before someone else takes it
      - new domain
      - get me the .org too
      - can i have a url for my band
      - purchase a name for 2 years
      - i need a web address
      - regster domain
      - secure the .net version
      - claim that name for me
  renew_domain:
    description: extend a domain registration
    examples:
      - renew my domain
      - Please extend the registration for three years.
      - domain expires next week
      - got an email saying my web address lapses on the 9th and i really cant afford to lose it as its on all our vans
      - keep my name another year
      - turn on auto renew
      - it expired yesterday can i still pay
      - dont let the .com lapse
      - add 12 months
      - renwe all domains
      - extend my url
      - pay to hold on to the address
  transfer_domain:
    description: move a domain between registrars
    examples:
      - transfer my domain to you
      - I need the authorisation code to move my domain.
      - epp code
      - my names are spread over three different registrars and id like to bring them all under this one account
      - unlock domain for transfer
      - move the .io to another registrar
      - how do i switch registrar
      - bring my address over from my old provider
      - im taking my domain elsewhere
      - tranfer in
      - start a registrar change
      - inbound domain move is stuck
  dns:
    description: change DNS records
    examples:
      - add a cname
      - Please point the A record to our new server.
      - change nameservers
      - the newsletter service says i have to paste some txt thing into my domain settings to prove that i own it
      - edit mx records
      - lower the ttl
      - set up spf and dkim
      - can www point at my shop
      - delete the old aaaa entry
      - dsn settings
      - open the zone editor
      - make blog subdomain resolve elsewhere
  ssl:
    description: get or fix a certificate
    examples:
      - site says not secure
      - Please install an SSL certificate.
      - cert expired
      - customers are getting a big red warning about their connection not being private and its scaring them off
      - enable https
      - no padlock
      - need a wildcard cert
      - can you renew my tls
      - certificate name mismatch
      - ssl not workng
      - force secure connections
      - how do i get the lock icon
  site_down:
    description: report a site that will not load
    examples:
      - my site is down
      - Our website returns a 503 error.
      - white screen
      - nobody has been able to open the shop since about six this morning and were losing orders every minute, what is going on
      - page wont load at all
      - 500 internal server error
      - is my server offline
      - error establishing database connection
      - website has vanished
      - sight is unreachable
      - connection refused on my homepage
      - get us back online
  site_slow:
    description: report a slow site
    examples:
      - my site is so slow
      - Pages take ten seconds to load.
      - high ttfb
      - it does come up eventually but you could make a cup of tea while waiting and it was snappy a month ago
      - speed up my website
      - admin panel lags
      - why is it crawling
      - images load bit by bit
      - poor page speed score
      - sluggish evry afternoon
      - can you make it faster
      - checkout takes ages to respond
  create_backup:
    description: make a backup
    examples:
      - back up my site
      - Please take a snapshot before I upgrade.
      - backup now
      - about to try a new theme and i dont trust myself so id like a full copy of files and database saved first
      - set up nightly backups
      - make a copy of everything
      - can i download a full archive
      - dump the db for safekeeping
      - save the current state
      - bakup pls
      - create a restore point
      - weekly copies please
  restore_backup:
    description: restore from a backup
    examples:
      - restore yesterdays backup
      - Please roll the site back to 3 May.
      - i deleted everything by accident
      - updated a plugin and it wrecked all the pages so can you put things back how they were on monday night
      - recover the database
      - revert to last snapshot
      - can i get my old files back
      - undo today using the saved copy
      - bring back the uploads folder
      - restor site
      - load the copy from before the hack
      - rewind a week
  create_mailbox:
    description: set up an email address
    examples:
      - create info@ for my domain
      - I would like an email address for a new employee.
      - add mailbox
      - im still using my personal address for the business and it looks unprofessional so id like one that ends in my own domain
      - set up sales and support emails
      - new inbox for tina
      - can i have five more addresses
      - make a mail account
      - need hello at my site
      - creat email
      - email on my domain how
      - open a 10gb mailbox for accounts
  upgrade_hosting:
    description: get a bigger hosting plan
    examples:
      - need more disk space
      - Please upgrade us to a VPS.
      - bigger plan
      - were going to be on television next week and i doubt the basic shared package will cope with the visitors
      - add more ram
      - keep hitting my bandwidth cap
      - move me to business tier
      - can i get a dedicated server
      - outgrown starter
      - upgarde hosting
      - double the cpu
      - storage is 99% full give me more
  cancel_hosting:
    description: close a hosting plan
    examples:
      - cancel my hosting
      - Please terminate the server at the end of the month.
      - shut it down for good
      - the club has folded so we dont need the website any more and id like to stop paying for it
      - close my plan
      - dont renew the hosting
      - im moving to another host end this one
      - how do i stop the service
      - delete my vps and stop billing
      - cancle package
      - done with this site
      - end subscription but leave the domain
out_of_scope:
  - design my homepage
  - get me to the top of search results
  - teach me javascript
  - write my about page
  - my home wifi is bad
  - is my business name trademarked
  - how to iron a shirt
  - when do swallows migrate
  - cheap gym
  - my toddler bites
  - rules of rugby
  - good grief
