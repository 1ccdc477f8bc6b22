domains:
  coach:
    description: intercity coach tickets
    slots:
      from: {type: text, description: departure city, values: [Leeds, Bristol, Glasgow, Reading]}
      to: {type: text, description: arrival city, values: [Leeds, Bristol, Glasgow, Reading]}
      date: {type: date, description: day of travel}
      leave: {type: time, description: departure time}
      adults: {type: number}
      children: {type: number}
      fare: {ask_only: true, description: ticket price}
  hostel:
    description: beds in hostels
    slots:
      city: {type: text}
      check_in: {type: date}
      room: {values: [{dorm: [dormitory, shared room]}, private, family]}
      breakfast: {type: boolean, description: breakfast included}
      address: {ask_only: true}
