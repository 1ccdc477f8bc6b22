domains:
  order:
    description: place and track orders at a clothes shop
    intents:
      buy:
        description: buy clothes
        examples: ["I want a [red](colour) [shirt](item)", "[3](quantity) pairs of [socks](item) in [small](size)"]
      track:
        examples: ["where is [ORD-10001](number)", "has my parcel shipped"]
    slots:
      number: {description: order number, pattern: 'ORD-\d{5}'}
      item: {values: [shirt, jeans, socks, {jacket: [coat]}, {sweater: [jumper, pullover]}]}
      colour: {values: [red, blue, black, green, {grey: [gray]}]}
      size: {values: [small, medium, large]}
      quantity: {type: number, description: how many to buy}
      gift_wrap: {type: boolean}
      budget: {type: money, description: most the customer will spend}
      tracking_link: {ask_only: true}
      shipping_cost: {ask_only: true, description: what delivery costs}
  returns:
    description: send something back
    intents:
      start: return an item
    slots:
      reference: {description: number of the order being returned, pattern: 'ORD-\d{5}'}
      refund: {description: how to refund, values: [{card: [visa]}, {voucher: [store credit]}]}
      pickup: {type: date, description: day the courier collects the return}
