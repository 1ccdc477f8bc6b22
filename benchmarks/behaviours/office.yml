domains:
  meeting:
    description: book meeting rooms
    slots:
      room: {values: [Atlas, Orion, Juniper, {Boardroom: [big room]}]}
      day: date
      start: time
      end: time
      length: duration
      attendees: {type: number, description: headcount}
      projector: boolean
      door_code: {ask_only: true}
  catering:
    description: food for the office
    slots:
      menu: {values: [{sandwiches: [subs]}, sushi, salads, pastries]}
      date: {type: date, description: delivery day}
      portions: number
      budget: money
      allergens: {ask_only: true}
  parking:
    description: visitor parking
    slots:
      visitor: {type: text, description: visitor's name}
      plate: {pattern: '[A-Z]{3}-\d{4}', description: licence plate}
