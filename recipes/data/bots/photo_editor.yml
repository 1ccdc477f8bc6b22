intents:
  crop:
    description: trim the edges of a picture
    examples:
      - crop to square
      - cut off the left side
      - Please trim this to 16:9.
      - theres way too much ceiling and empty floor in this one, i only really want the middle part with the two of us in it
      - tighter on her face
      - lose the bottom third
      - can you frame just the dog
      - chop the edges
      - head and shoulders only
      - corp it
      - too much sky trim some
      - cut it down to the doorway
  resize:
    description: change the pixel dimensions
    examples:
      - make it 800 wide
      - resize 50%
      - Could you scale this to 1920 by 1080?
      - the website says my picture has too many pixels and must be no more than 600 on each side but i dont want anything cut off
      - shrink the whole image
      - enlarge 2x
      - thumbnail size please
      - blow it up for a poster
      - dimensions are too small
      - resze to 4000px
      - downscale keeping proportions
      - set height to 300
  rotate:
    description: turn or straighten a picture
    examples:
      - rotate left
      - its upside down
      - Please turn this 90 degrees clockwise.
      - i must have been holding the phone at an angle because the sea looks like its running downhill, can you level it out
      - straighten the horizon
      - spin it 180
      - photo is sideways
      - tilt 3 degrees
      - make it upright
      - rotaet
      - bit wonky fix the angle
      - quarter turn the other way
  brighten:
    description: make a picture lighter
    examples:
      - too dark
      - brighten it up
      - Could you raise the exposure by one stop?
      - we took this in a restaurant with just candles and you can barely make out anyones face, is there any way to bring it up
      - lift the shadows
      - more light
      - its underexposed
      - brightness +20
      - cant see anything its so dim
      - lighten a tad
      - brigther pls
      - make it less gloomy
  darken:
    description: make a picture darker
    examples:
      - too bright
      - darken it
      - Please lower the exposure slightly.
      - the snow is so glaring that it hurts to look at and all the detail is washed out so bring the whole thing down
      - pull back the highlights
      - brightness -15
      - its overexposed
      - dim it a little
      - can it look more like dusk
      - darkr
      - sky is blown out tone it down
      - less light
  remove_background:
    description: take away the background
    examples:
      - remove bg
      - make the background transparent
      - Please cut out the subject.
      - im selling these shoes online and need just the shoes by themselves without my messy kitchen or anything else behind them
      - isolate the person
      - get rid of everything behind me
      - no backdrop
      - knock out the white around the logo
      - can i have only the cat like a sticker
      - delete backround
      - clear the scenery keep the car
      - cutout please
  blur_background:
    description: soften the background
    examples:
      - blur the background
      - portrait mode look
      - Could you put the surroundings out of focus?
      - id like her to stay sharp while the street behind goes all soft and dreamy like it was shot on an expensive lens
      - add bokeh
      - shallow depth of field
      - soften whats behind him
      - make the room fuzzy but not me
      - backdrop is too sharp and distracting
      - blurr behind
      - fake f1.8
      - defocus the trees in back
  remove_object:
    description: erase something from a picture
    examples:
      - erase the bin
      - take my ex out
      - Please remove the power lines.
      - lovely shot of the cathedral except for a man in an orange jacket right at the edge, can you make it like he was never there
      - get rid of the date stamp
      - paint out that car
      - photobomber be gone
      - can the sign disappear
      - delete the cup on the table
      - remvoe the tourists
      - my thumb is in the corner
      - clone out the pole
  retouch_face:
    description: improve skin, teeth or eyes
    examples:
      - fix red eye
      - smooth my skin
      - Could you whiten the teeth a little?
      - i had a massive spot on my chin on the day and bags under my eyes from no sleep, make me look human but not plastic
      - soften wrinkles
      - forehead is shiny
      - touch up the portrait
      - clear his acne
      - even out complexion
      - retuch face
      - i look exhausted help
      - reduce the blemishes
  add_text:
    description: put words on a picture
    examples:
      - write happy birthday on it
      - add caption
      - Please put "Summer 2026" along the bottom.
      - its for a poster about our missing cat so i need her name in big red letters at the top with my number underneath
      - label this one before
      - meme text
      - can it say sold across the middle
      - type my name in the corner
      - needs a title
      - add txt
      - overlay a quote in white script
      - stick the date on in bold
  undo:
    description: reverse the last edit
    examples:
      - go back a step
      - Please revert that last change.
      - oh no that looks much worse than it did a second ago, can we pretend i never asked and have it how it was
      - ctrl z
      - take that back
      - i preferred it before
      - reverse the last two edits
      - nope put it back
      - undoo
      - scrap what you just did
      - that was a mistake
  export:
    description: save the picture as a file
    examples:
      - save as png
      - download it
      - Please export a high-quality JPEG.
      - ok im happy with that now so give me a file i can take to the print shop on a memory stick
      - export
      - write it to my camera roll
      - can i get a tiff
      - done, save a copy
      - output webp at 80
      - exprot as pdf
      - store the final on my desktop
      - give me the finished file
out_of_scope:
  - which lens should i buy
  - edit this video
  - who is the person in this
  - print it on a mug
  - how to photograph stars
  - do i own the copyright
  - my car is making a noise
  - plural of octopus
  - soup for a cold
  - council tax went up
  - rules of cribbage
  - morning all
