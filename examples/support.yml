# The help desk of an online shop. With one domain, intents and slots sit at the top.
language: en

intents:
  track_order:
    description: ask where an order is
    examples:
      - where is my parcel?
      - has order [48213](order) been sent yet
      - my delivery is three days late
      - when will my package arrive
      - "can I get the tracking link for #[77105](order)"
      - it says delivered but nothing came
  cancel_order:
    description: cancel an order before it is sent
    examples:
      - please cancel order [50962](order)
      - I ordered this by mistake, can you stop it?
      - don't ship it, I've changed my mind
      - I'd like to call off my purchase
      - is it too late to cancel?
  return_item:
    description: send an item back for a refund or an exchange
    examples:
      - how do I return these [shoes](item)?
      - the [jacket](item) is [too small](reason), can I swap it
      - my [kettle](item) arrived [broken](reason)
      - I want to send this back and get my money back
      - you sent me the [wrong item](reason)
      - can you email me a returns label
  query_charge:
    description: question a payment or an invoice
    examples:
      - I've been charged twice
      - what is this [$14.99](amount) on my card?
      - the total on my invoice is wrong
      - why did you take [thirty pounds](amount) on [Monday](date)
      - my discount wasn't applied to the bill
  recover_account:
    description: get back into an account
    examples:
      - I forgot my password
      - it won't let me log in
      - my account is locked
      - the reset email never arrives
      - I've lost the phone that gets my sign-in codes
  talk_to_agent:
    description: ask for a person
    examples:
      - can I speak to a human
      - put me through to someone, please
      - I want a real person, not a bot
      - get me your manager
      - could somebody from support call me?

slots:
  order: {type: text, description: order number}
  item: {type: text, description: product that was bought}
  amount: {type: money, description: amount charged}
  date: {type: date, description: day of the charge}
  reason:
    description: why the item is going back
    values:
      - damaged: [broken, faulty, cracked]
      - wrong size: [too small, too big]
      - wrong item

out_of_scope:
  - tell me a joke
  - are you hiring?
  - what's the weather like today

# These replace the everyday topics.
topics:
  delivery: shipping, couriers, tracking, and late or lost parcels
  returns: sending items back, exchanges, and damaged or faulty goods
  billing: invoices, charges, card payments and refunds
  account: signing in, passwords and personal details
  products: sizes, colours, stock and advice on what to buy
