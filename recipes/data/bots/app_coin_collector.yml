intents:
  identify:
    description: identify a coin
    examples:
      - what is this silver one with an eagle
      - is this a florin or a shilling
      - identify a copper piece dated 1797
      - grandpa left me one with a hole and strange writing
      - name the coin with a wren on it
      - which country is this thaler from
  valuation:
    description: estimate worth
    examples:
      - what's a 1921 morgan worth
      - value my sovereign
      - is grandpa's florin worth over 50
      - price guide for wheat cents
      - i wonder what the denarius would fetch
      - how much for a worn 1797 penny
  grade:
    description: assess condition
    examples:
      - grade this morgan
      - is my florin uncirculated
      - what condition is the denarius in
      - would the sovereign make ms63
      - the hair is worn flat so where does that put it
      - assess wear on the 1909 cent
  is_it_fake:
    description: check authenticity
    examples:
      - is this sovereign genuine
      - my morgan sticks to a magnet
      - how do i spot a fake denarius
      - authenticate grandpa's thaler
      - the 1909 cent seems too good to be true
      - could the florin be a cast copy
  mintage:
    description: numbers struck
    examples:
      - how many 1921 morgans were made
      - mintage of the 1932 florin
      - were few sovereigns struck in perth
      - production figures for the 1909 cent
      - i'd like to know how big the 1797 run was
      - did denver make over a million
  composition:
    description: metal content
    examples:
      - what's a florin made of
      - is the 1943 cent steel
      - gold content of a sovereign
      - how pure is a morgan
      - i can't tell if the thaler is silver
      - alloy of the 1797 penny
  add_coin:
    description: catalogue a coin
    examples:
      - add a 1921 morgan
      - i picked up a denarius at the york fair
      - catalogue 3 florins
      - can you enter grandpa's sovereign
      - new thaler paid 80
      - put this cent in album 2
  do_i_have:
    description: search the collection
    examples:
      - do i have a 1932 florin
      - list my morgans
      - how many sovereigns do i own
      - what's in album 2
      - i may already have that thaler
      - search my coins for perth
  set_gaps:
    description: what a set lacks
    examples:
      - which morgans am i missing
      - how close is my florin run to complete
      - gaps in album 2
      - do i still need 1909 to finish the cents
      - i want the dates left to find for sovereigns
      - show holes in my emperor set
  sell:
    description: list a coin for sale
    examples:
      - sell my spare morgan
      - list the thaler at 120
      - i'm ready to part with the sovereign
      - can you find a buyer for 3 florins
      - put the denarius up for auction
      - offer album 2 to dealers
  watch_auction:
    description: alert on listings
    examples:
      - tell me when a 1932 florin comes up
      - watch lot 214
      - i want alerts for cheap denarii
      - can you track perth sovereigns at auction
      - ping me about any thaler under 80
      - follow the york sale for morgans
  cleaning:
    description: whether and how to clean
    examples:
      - should i clean the denarius
      - there's green gunk on my penny
      - is acetone safe on a morgan
      - remove tarnish from a florin
      - grandpa's thaler is filthy
      - can i polish a sovereign
  storage:
    description: protect coins
    examples:
      - how should i store morgans
      - are pvc flips bad for cents
      - capsule size for a sovereign
      - the loft is damp and the florins are up there
      - best holder for a denarius
      - keep album 2 from toning
  mint_mark:
    description: find or read a mint mark
    examples:
      - where's the mint mark on a morgan
      - what does the p on a sovereign mean
      - is s for san francisco
      - there's a tiny d under 1943
      - decode cc for me
      - which mint struck this thaler
  error_coin:
    description: minting mistakes
    examples:
      - is this cent a doubled die
      - my florin is struck off centre
      - known errors for 1921
      - the penny has a blank back
      - check the morgan for a die crack
      - what makes a mule
  coin_fairs:
    description: find events
    examples:
      - coin fairs near york
      - when's the next show in denver
      - is there a dealer meet in may
      - i'd like to browse tables this weekend
      - find a numismatic convention
      - any club events in perth
out_of_scope:
  - buy bitcoin for me
  - value my stamp album
  - where can i metal detect
  - how do i whistle
  - best paint for a fence
  - my ears are ringing
