domains:
  repair:
    description: faults and engineer visits
    slots:
      ticket: {pattern: 'TK\d{6}', description: fault ticket}
      device: {description: what is broken, values: [{router: [modem, hub]}, {tv box: [decoder]}, landline]}
      visit_date: date
      visit_time: time
      street: {type: text, description: street address for the visit}
      outage: {type: duration, description: how long it has been down}
      engineer_name: {ask_only: true}
  plan:
    description: change mobile plan
    slots:
      current: {description: plan they have now, values: [Basic, Plus, Family, Unlimited]}
      new: {description: plan they want, values: [Basic, Plus, Family, Unlimited]}
      lines: {type: number, description: number of phone lines}
      roaming: boolean
      start_date: {type: date, description: when the new plan starts}
      monthly_price: {ask_only: true}
      contract_length: {ask_only: true}
