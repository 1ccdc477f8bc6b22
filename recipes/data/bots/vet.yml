intents:
  emergency:
    description: get urgent help for an animal
    examples:
      - my dog ate a whole bar of dark chocolate
      - Please help, our cat has been hit by a car.
      - hes not breathing right
      - she collapsed in the garden and her gums are white and she cant stand up, were getting in the car now, tell me what to do
      - puppy having a seizure
      - bleeding wont stop
      - swallowed rat poison
      - can you see us right now his belly is huge and hard
      - emergancy
      - snake bit my terrier
      - labour for 4 hours no pups
      - tomcat straining and screaming cant pee
  book_checkup:
    description: arrange a routine examination
    examples:
      - annual check for biscuit
      - Could the vet give my rabbit a once-over next week?
      - wellness exam
      - nothing wrong really but shes twelve now and hasnt been seen for a while so i thought someone should listen to her heart
      - new kitten needs a first look
      - any routine slots friday
      - book both dogs for a general health visit
      - time for maxs yearly mot
      - can i bring the guinea pig in for a weigh and check
      - chekup please
      - non urgent appointment for my parrot
      - senior screening on the 8th
  book_vaccination:
    description: arrange an animal's vaccines
    examples:
      - rabies shot
      - book lunas boosters
      - My puppy is ready for his second injections.
      - the kennels wont take him in august unless hes had the cough one up the nose so we need that done soon
      - can you jab two cats on monday
      - got your reminder card about vaccs, id like to come in
      - myxi vaccine for bunny
      - immunise my ferret
      - vacination slot
      - need to get her parvo done
      - any time saturday for shots
      - bring the litter for first jabs
  vaccine_record:
    description: get an animal's vaccination history
    examples:
      - when was his last rabies
      - Please email Milo's vaccination certificate.
      - shot records
      - the groomer wants proof shes up to date and ive lost the little booklet you stamped, could you send something over
      - is pepper current on everything
      - which jabs has my cat had
      - copy of the vaccine card
      - print her immunisation history
      - did he get lepto last year
      - need vax proof for daycare
      - date of previous boster
      - forward the jab dates to the cattery
  neuter:
    description: arrange spaying or castration
    examples:
      - get my cat spayed
      - he needs the snip
      - I would like to schedule a castration for my Labrador.
      - we really dont want kittens and the tom next door has started hanging about so we should get her done as soon as possible
      - neutering
      - when can you fix my rabbit
      - book desexing
      - is six months old enough to sterilise
      - spey appointment
      - op to stop her coming into season
      - can you do both brothers so they cant breed
      - keyhole spay in march
  post_op:
    description: ask about care after surgery
    examples:
      - stitches look a bit red
      - How long must she wear the cone?
      - aftercare
      - he came home from the operation yesterday and is still groggy and keeps trying to lick the wound, is that normal or should i worry
      - when can he go for walks after surgery
      - can i bathe her with the sutures in
      - what to feed tonight after anaesthetic
      - bandage slipped off the incision
      - small lump by the op site
      - keep him off stairs while healing?
      - when do staples come owt
      - tell me how to clean the scar
  refill_meds:
    description: reorder an animal's medicine
    examples:
      - more of bellas arthritis liquid
      - Please prepare another month of thyroid tablets for Oscar.
      - flea treatment refill
      - were down to the last two of his heart pills and its a long weekend coming up so could i collect some on friday
      - same wormer as last time
      - out of ear drops
      - reorder cat insulin
      - can i get a repeat of the itch tablets
      - another bottle of painkiler
      - nearly finished her epilepsy meds
      - three more tick pipettes
      - renew rexs prescription
  diet_advice:
    description: ask what to feed an animal
    examples:
      - how much should a beagle eat
      - best kitten food
      - Is a raw diet suitable for an older dog?
      - you said hes two kilos overweight but he begs constantly and i dont know what to cut down or what to give instead
      - what veg can guinea pigs have
      - wet or dry
      - when to move to adult kibble
      - feeding plan for kidney cat
      - is grain free worth it
      - recomend something for a fussy eater
      - how many meals a day for a pup
      - what should my tortoise be fed
  microchip:
    description: get or update a microchip
    examples:
      - chip my kitten
      - We have moved and need the microchip details changed.
      - microchipping
      - adopted him from a neighbour and i think the chip is still in her name so if he got lost theyd ring the wrong person
      - can you scan to see if shes chipped
      - whats his chip number
      - put an id implant in my dog
      - new phone number for the chip database
      - microchp appointment
      - does the implant hurt
      - chip isnt reading
      - register her transponder
  travel_certificate:
    description: get papers for taking an animal abroad
    examples:
      - taking the dog to france
      - pet passport
      - I need an export health certificate for two cats.
      - were relocating to singapore in the autumn and the airline sent a frightening list of forms that a vet has to sign
      - what papers to fly with a rabbit
      - fit to fly letter
      - documents for crossing the border with my pup
      - can you sign the import form for canada
      - travle cert
      - how early do i get her overseas paperwork
      - ferry company wants an animal health doc
      - bringing my cat to spain what do i need
  euthanasia:
    description: discuss putting an animal to sleep
    examples:
      - i think its time to let him go
      - We would like to discuss putting Molly to sleep.
      - home euthanasia
      - she hasnt eaten for days and cant get to her basket any more and we all agreed last night we dont want her suffering
      - can i hold him when you put him down
      - end of life appointment
      - how do we say goodbye peacefully
      - book the final visit
      - will she feel the last injection
      - need to have my old cat pts
      - could you come to the house to help him pass
      - euthenasia for hamster
  cost_estimate:
    description: ask the price of treatment
    examples:
      - how much is a dental
      - consult fee
      - Could I have an estimate for the cruciate repair?
      - money is tight so before i agree to the scan and bloods id like to know roughly what the total is going to be
      - what do you charge for xrays
      - price to spay a great dane
      - is out of hours more expensive
      - ballpark for lump removal
      - cost of boosters
      - qoute for nail clip
      - what will the overnight stay come to
      - will it be over 500
out_of_scope:
  - do you know a good dog walker
  - i want to adopt a greyhound
  - stop my puppy pulling on the lead
  - work experience for my daughter
  - which breed sheds least
  - do you sell cat trees
  - my mortgage rate went up
  - convert a van to a camper
  - who wrote bolero
  - screen keeps rotating
  - tallest building in africa
  - not sure really
