id: rumpler-civ
name: Rumpler C.IV
based_on: two-seater-1917
side: german
year: 1917
span: 12.66
length: 8.41
speed: 171
note: High-flying camera carrier
look: {airframe: rumpler-civ}
historical:
  note: Climb high, take the pictures and keep going
  guns:
    - {name: Spandau, sides: [1], damage: [3, 2, 1]}
    - {name: Observer's Parabellum, sides: [3, 5], damage: [2, 1]}
  moves: 3
  climb_every: 1
  strength: 8
  swings: 1
  ammo: 8
