intents:
  report_death:
    description: ask for someone who has died to be collected
    examples:
      - my father has just died at home
      - We need you to collect my aunt from the hospice.
      - mum passed an hour ago
      - the nurse has been and confirmed it and said we should ring a funeral director now, hes still in his bed and we dont know what happens
      - can you come for her tonight
      - bring my brother into your care
      - the hospital says we can have him moved
      - death at the care home please attend
      - need a removal
      - my wife dide this morning please come
      - coroner has released the body
      - how soon can someone fetch him
  arrange_cremation:
    description: arrange a cremation
    examples:
      - he wanted to be cremated
      - book a cremation
      - We would like a simple cremation without a service.
      - she always said no grave and no fuss so wed like the crematorium some time the week after next with just family there
      - direct cremation
      - can you get a slot at the crem friday
      - organise cremating my uncle
      - we have chosen cremation
      - can we witness the cremation
      - cremaiton for mum
      - not burial, the other
      - start the forms to have dad cremated
  arrange_burial:
    description: arrange a burial
    examples:
      - we want a burial
      - She is to be buried beside my father.
      - woodland burial
      - our faith requires that he is in the ground as soon as possible so we need a grave prepared by tomorrow if it can be done
      - reopen the family plot
      - graveside funeral
      - can you organise the interment
      - need a plot at st annes
      - lay him to rest in the churchyard
      - buriel on the 9th
      - book the cemetery
      - id like mum buried in her home village
  costs:
    description: ask what a funeral costs
    examples:
      - how much is a funeral
      - price list
      - Could you provide an itemised estimate?
      - he left almost nothing and im frightened of agreeing to things i cant pay for so what is the least it could come to
      - cheapest option
      - what are your fees
      - is burial dearer than cremation
      - does that price include the cars
      - cost of embalming
      - wat will it all be
      - do you need money upfront
      - ballpark for a basic service
  choose_coffin:
    description: choose a coffin
    examples:
      - can i see your coffins
      - wicker casket
      - We would prefer plain oak with brass handles.
      - she was a keen gardener and cared about the planet so were after something biodegradable for her to lie in, maybe with flowers printed on
      - cardboard ones?
      - casket catalogue
      - do you have one in white
      - he was very tall will a standard box fit
      - pick the pine one
      - coffen choices
      - change the lining to blue
      - what woods are there
  viewing:
    description: visit the person who has died
    examples:
      - can i come and see him
      - chapel of rest visit
      - We would like to view Mother on Tuesday.
      - i was abroad when it happened and never got to say goodbye so id like a few minutes alone with her before the day
      - book a viewing
      - may the grandchildren see her
      - is it possible to sit with dad
      - open casket visit for family
      - when can we visit the body
      - veiwing at 4
      - one last look
      - id like to see my sister tomorrow
  service_details:
    description: ask when and where a funeral is
    examples:
      - what time is mr hales funeral
      - Where is the service for Edith Cole being held?
      - is it thursday or friday
      - i used to work with him and only just heard, id like to come and pay my respects if you can tell me when and where
      - address of the chapel for the novak service
      - is there a livestream link
      - where is the wake afterwards
      - details for joan's send off
      - when should mourners arrive
      - funral time for peter ng
      - which church is it at
      - has a date been set for mrs ali
  flowers:
    description: order funeral flowers
    examples:
      - order a wreath
      - Please arrange white lilies for the coffin.
      - floral tribute
      - the grandchildren would like something spelling out nana in pink and white to go in the hearse beside her
      - send a spray from all at the office
      - can you get roses
      - a small posy with a card
      - casket flowers
      - sunflowers if possible
      - flowrs for friday
      - heart shaped arrangement about 80
      - add a bouquet from me
  obituary:
    description: publish a death notice
    examples:
      - put a notice in the paper
      - obituary
      - Could you help us write an announcement of his death?
      - lots of her old pupils wont have heard so wed like a few lines and a photo in the local gazette and online
      - post a tribute page
      - publish the death notice saturday
      - theres a mistake in dads obit
      - how do we announce it
      - wording for the newspaper
      - obituray help
      - add the grandchildren to the notice
      - online memorial listing
  ashes:
    description: collect or deal with ashes
    examples:
      - are the ashes ready
      - collect ashes
      - When may I bring my husband's remains home?
      - there are three of us and we live far apart so we wondered if she could be divided between three small urns
      - where can we scatter him
      - can you keep the urn a while longer
      - post the cremated remains to me
      - have some made into a pendant
      - pick up mums ashes monday
      - ashs back yet
      - what container do they come in
      - take his ashes abroad
  prepay_plan:
    description: plan one's own funeral ahead
    examples:
      - i want to plan my own funeral
      - prepaid plan
      - I would like to pay in advance to spare my family.
      - im perfectly well but eighty two and id rest easier knowing it was all chosen and paid for before the time comes
      - lock in todays price for later
      - can i record my wishes now
      - pay monthly toward my funeral
      - pre need arrangements
      - plans for me and my wife for the future
      - pre paid funral
      - sort mine out ahead of time
      - take out a plan
  death_certificate:
    description: get help registering a death
    examples:
      - how do i register the death
      - death certificate copies
      - How many certified copies will we need?
      - the pension people and the insurer both want an official certificate and i dont know who issues it or how to get one
      - do you do the registration
      - where is the registrar
      - order three more certificates
      - name is wrong on the certificate
      - how many days do we have to register
      - deth cert
      - what do i take to the register office
      - need official proof he died
out_of_scope:
  - contest a will
  - clear out her house
  - my dog died can you help
  - how do i become an embalmer
  - what happens after we die
  - sell his car
  - pancake batter
  - wifi password
  - learn to juggle
  - population of chile
  - gym shoes smell
  - sorry pocket text
