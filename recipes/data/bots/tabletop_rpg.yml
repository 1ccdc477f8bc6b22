intents:
  attack:
    description: attack a foe with a weapon
    examples:
      - i swing my axe at the orc
      - attack
      - I fire two arrows at the nearest guard.
      - ive had enough of his speech so i draw my rapier, vault the table and go straight for the barons throat
      - stab it
      - punch the bartender
      - can i hit the one on the left
      - charge the troll with my lance
      - throw a dagger at him
      - atack goblin
      - smash the skeleton
      - take a shot with the crossbow
  cast_spell:
    description: cast a spell
    examples:
      - cast fireball
      - I cast a ward on the paladin.
      - use my sleep spell
      - i mutter the old words, trace a circle in the air and call down lightning on the middle of the group, third level
      - magic missile the bat
      - can i charm the guard with magic
      - summon my familiar
      - heal mira with a spell
      - light cantrip
      - cats invisibility
      - burn a slot on shield
      - conjure fog
  spell_info:
    description: ask what a spell does
    examples:
      - what does hex do
      - What is the range of Thunderwave?
      - spell description for blink
      - before i waste a slot id like to know if hold person works on undead and how long it would last
      - does it need concentration
      - how much damage is fireball
      - components for revivify
      - is misty step a bonus action
      - explain counterspell
      - radius of silense
      - which save does web use
      - read me the text of bless
  show_inventory:
    description: list what the character carries
    examples:
      - whats in my bag
      - inventory
      - Please list my equipment.
      - i cant remember whether i still have that rope from the mine or if we left it tied to the bridge
      - how much gold do i have
      - any potions left
      - show my gear
      - count my arrows
      - am i carrying a torch
      - inventroy
      - what loot have i got
      - check my pack
  take_item:
    description: pick something up
    examples:
      - take the key
      - I pick up the silver amulet.
      - loot the body
      - while the others are arguing i quietly scoop all the coins and that little jade frog off the altar into my pouch
      - grab the sword
      - pocket the letter
      - can i have the map off the table
      - add the gems to my bag
      - ill keep that cloak
      - pik up torch
      - collect the arrows
      - take everything in the chest
  drop_item:
    description: get rid of something carried
    examples:
      - drop the shield
      - I leave my lantern behind.
      - ditch the rope
      - im carrying too much to swim so i dump the chainmail and the cooking pot on the riverbank
      - throw away the cursed ring
      - discard rusty dagger
      - remove the rations from my pack
      - can i put down the statue
      - toss the empty bottles
      - dorp torch
      - dont want this helmet any more
      - abandon my backpack
  look_around:
    description: examine the surroundings
    examples:
      - look around
      - What do I see in this room?
      - search for traps
      - before anyone touches anything i want to go slowly along the walls checking for loose stones, draughts or anything that seems out of place
      - examine the statue
      - describe the tavern
      - is there anything under the bed
      - inspect the door
      - i peer into the well
      - serch the desk
      - any tracks here
      - study the mural
  talk_npc:
    description: speak to a character
    examples:
      - talk to the innkeeper
      - I ask the priest about the missing children.
      - greet the stranger
      - i sit down next to the old sailor, buy him a drink and try to get him chatting about the wreck
      - tell the guard were merchants
      - question the prisoner
      - can i speak with the queen
      - say hello to the dwarf
      - persuade her to help us
      - ask teh farmer for rumours
      - i shout up to the gatekeeper
      - try to reason with the dragon
  travel:
    description: go to another place
    examples:
      - go north
      - We set off for the capital.
      - head back to town
      - theres nothing more for us here so we saddle up at first light and follow the river road toward the mountains
      - enter the cave
      - take the left passage
      - can we sail to the island
      - down the stairs
      - walk to the market
      - travle to the ruins
      - leave the forest
      - onward to the tower
  rest:
    description: rest to recover
    examples:
      - long rest
      - We make camp for the night.
      - take a breather
      - everyone is battered and out of spells so lets bar the door, set a watch and get eight hours sleep
      - short rest
      - i go to bed
      - can we stop and recover for an hour
      - nap by the fire
      - sleep at the inn
      - rest upp
      - pitch tents
      - sit down and catch our breath
  level_up:
    description: advance a character a level
    examples:
      - level up
      - I have enough experience to reach level five.
      - ding
      - that ogre put me over the line so id like to take my next level in rogue and pick the new abilities now
      - advance my character
      - take a level of wizard
      - can i go up a level yet, do it
      - choose my level 4 feat
      - raise me to 7
      - lvl up pls
      - apply my new level
      - time to gain a rank
  recap:
    description: summarise the story so far
    examples:
      - what happened last time
      - recap
      - Could you summarise the story so far?
      - its been three weeks since we played and none of us can remember why were in this swamp or who sent us
      - where did we leave off
      - catch me up i missed a session
      - remind me of the plot
      - previously on
      - what have we done up to now
      - sumary of last game
      - how did we get here
      - go over the main events
out_of_scope:
  - where can i buy dice
  - find a group near me
  - paint my miniatures
  - who invented role playing games
  - move our game night to friday
  - best video game rpg
  - my boiler is leaking
  - convert a pdf
  - is coffee bad for you
  - train to glasgow
  - renew car insurance
  - afk
