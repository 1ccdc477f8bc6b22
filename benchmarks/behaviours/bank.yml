domains:
  transfer:
    description: move money
    intents:
      send:
        examples: ["send [$20](amount) to [Bob](payee)", "move money from [savings](source) to [checking](target)"]
    slots:
      amount: {type: money}
      source: {description: account the money leaves, values: [{checking: [current account]}, savings, business]}
      target: {description: own account the money goes into, values: [{checking: [current account]}, savings, business]}
      payee: {type: text, description: person being paid}
      date: {type: date, description: when to send it}
      recurring: {type: boolean, description: repeat every month}
      fee: {ask_only: true}
  card:
    intents:
      replace: get a new bank card
    slots:
      kind: {values: [debit, credit, prepaid]}
      reason: {description: why it needs replacing, values: [lost, stolen, {damaged: [broken, cracked]}]}
      delivery: {type: date, description: day the new card should arrive}
      limit: {ask_only: true, description: spending limit}
