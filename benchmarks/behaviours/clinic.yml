intents:
  book:
    description: make an appointment
    examples: ["see Dr [Shah](doctor) on [Monday](date) at [9am](time)", "I need [dermatology](department)"]
  cancel: cancel an appointment
slots:
  patient: {type: text, description: patient's name}
  doctor: {values: [Shah, Okafor, Lindqvist, Young]}
  department: {values: [{dermatology: [skin doctor]}, {cardiology: [heart specialist]}, {physiotherapy: [physio]}]}
  date: {type: date, description: appointment day}
  time: {type: time, description: appointment time}
  lab_date: {type: date, description: day of the blood test}
  age: number
  insured: {type: boolean, description: has health insurance}
  cost: {ask_only: true}
  phone: {ask_only: true, description: the clinic's phone number}
