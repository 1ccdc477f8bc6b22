domains:
  music:
    description: play music
    intents:
      play:
        examples: ["play [Adele](artist) in the [kitchen](speaker)", "some [jazz](genre) at volume [4](volume)"]
    slots:
      artist: {type: text, values: [Adele, Coldplay, Queen]}
      genre: {values: [jazz, rock, classical, {hip hop: [rap]}, house]}
      speaker: {description: room to play in, values: [kitchen, bedroom, {living room: [lounge]}, garage]}
      volume: number
      shuffle: boolean
      album: {ask_only: true}
      release_year: {ask_only: true}
  heating:
    intents:
      set:
        description: change the heating
        examples: ["heat the [bedroom](room) to [20](degrees) for [an hour](duration)"]
    slots:
      room: {description: room to heat, values: [kitchen, bedroom, {living room: [lounge]}, garage]}
      degrees: {type: number, description: target temperature}
      start: {type: time, description: when the heating comes on}
      stop: {type: time, description: when it goes off}
      duration: duration
