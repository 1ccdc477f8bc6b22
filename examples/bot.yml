# An assistant for a night out: tables, taxis and the weather. docs/schemas.md explains every key.
language: en

domains:
  restaurant:
    description: find and book restaurants
    intents:
      find:
        description: look for a place to eat
        examples:
          - I'm looking for somewhere to eat
          - any good [Italian](food) places in the [centre](area)?
          - can you recommend a [cheap](price) restaurant
          - where can we get [sushi](food) around here
          - we fancy a [curry](food), what is there in the [north](area)?
          - suggest somewhere [upmarket](price) for dinner
          - what's a nice spot for lunch
      book:
        description: reserve a table
        examples:
          - a table for [two](people) at [7pm](time)
          - I'd like to make a dinner reservation
          - book us in at [The Copper Pot](name) on [Friday](date)
          - can you get me a table for [six](people) [tomorrow](date) evening
          - reserve [Casa Lina](name) for [four](people) people at [half past eight](time)
          - do they have a table free [tonight](date)?
          - please book that restaurant for us
      change:
        description: change the time, day or size of a table reservation
        examples:
          - can we move our reservation to [8:30](time)?
          - there will be [five](people) of us now, please update the booking
          - I need to change my table booking
          - push dinner back to [Saturday](date) instead
          - add another person to our table
          - we're running late, can they hold the table until [nine](time)?
          - make the reservation half an hour earlier
      cancel:
        description: cancel a table reservation
        examples:
          - cancel my reservation
          - we can't make it to dinner [tonight](date) after all
          - please call off our table at [The Copper Pot](name)
          - I don't need the table any more
          - tell the restaurant we aren't coming
          - we no longer need our table
          - cancel the table I booked
          - drop the dinner booking for [Friday](date)
    slots:
      people: {type: number, description: number of guests}
      time: {type: time, description: time of the booking}
      date: {type: date, description: day of the booking}
      area:
        description: part of town the restaurant is in
        values: [north, south, east, west, {centre: [center, downtown]}]
      price:
        description: price range of the restaurant
        values:
          - cheap: [inexpensive, budget]
          - moderate: [mid-range]
          - expensive: [upmarket, high-end]
      food:
        type: text
        description: kind of food
        values: [Italian, Chinese, Thai, Mexican, {Indian: [curry]}, {Japanese: [sushi]}]
      name:
        type: text
        description: name of the restaurant
        values: [The Copper Pot, Casa Lina, Golden Heron]
      phone: {type: text, description: phone number of the restaurant, ask_only: true}

  taxi:
    description: order and track taxis
    intents:
      book:
        description: order a taxi
        examples:
          - I need a taxi to [the station](destination)
          - get me a cab from [Casa Lina](pickup) at [ten](time)
          - can you send a car to pick us up?
          - book a ride to [the airport](destination) for [6am](time)
          - we'll want a lift [home](destination) afterwards
          - order a taxi from [the hotel](pickup) to [Mill Road](destination)
      status:
        description: ask where an ordered taxi is
        examples:
          - where is my taxi?
          - how long until the driver gets here
          - the cab still hasn't turned up
          - is the car on its way?
          - we've been waiting outside for ages and there's no driver
      fare:
        description: ask what a taxi ride costs
        examples:
          - how much is a taxi to [the airport](destination)?
          - what will the ride cost
          - what's the fare from [the station](pickup)
          - are cabs dearer after midnight?
          - give me a price for the trip [home](destination)
      cancel:
        description: cancel a taxi
        examples:
          - cancel the taxi
          - I don't need the cab any more
          - tell the driver not to come
          - forget the ride, we'll walk
          - call off my [ten o'clock](time) pickup
    slots:
      pickup: {type: text, description: where the taxi picks up}
      destination: {type: text, description: where the taxi goes}
      time: {type: time, description: time of the pickup}

  weather:
    description: weather forecasts
    intents:
      forecast:
        description: ask what the weather will be
        examples:
          - what's the weather like [tomorrow](date)?
          - is it going to rain [tonight](date)
          - will it be warm enough to sit outside
          - forecast for [Leeds](city) on [Saturday](date)
          - should I bring an umbrella?
          - how cold is it in [Glasgow](city)
    slots:
      city: {type: text, description: town or city of the forecast}
      date: {type: date, description: day of the forecast}
