id: halberstadt-clii
name: Halberstadt CL.II
based_on: two-seater-1918
side: german
year: 1917
span: 10.77
length: 7.30
speed: 166
note: Escort and trench fighter
look: {airframe: halberstadt-clii}
historical:
  note: "Nimble for its size: circle, and let the observer work"
  guns:
    - {name: Spandau, sides: [1], damage: [3, 2, 1, 1]}
    - {name: Observer's Parabellum, sides: [2, 3, 5, 6], damage: [2, 2, 1]}
  strength: 10
  swings: 2
  agility: C
  ammo: 12
