slots:
  pickup_city: {type: text, description: where the car is collected, values: [Denver, Austin, Seattle]}
  return_city: {type: text, description: where the car is dropped off, values: [Denver, Austin, Seattle]}
  pickup_date: date
  return_date: date
  pickup_time: time
  car: {values: [{compact: [small car]}, {suv: [4x4]}, {minivan: [people carrier]}, convertible]}
  gearbox: {values: [automatic, {manual: [stick shift]}]}
  insurance: boolean
  max_price: {type: money, description: daily budget}
  deposit: {ask_only: true}
  mileage: {ask_only: true, description: mileage allowance}
