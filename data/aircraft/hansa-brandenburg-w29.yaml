id: hansa-brandenburg-w29
name: Hansa-Brandenburg W.29
based_on: seaplane-1918
side: german
year: 1918
speed: 175
note: Monoplane fighter on floats
look: {airframe: hansa-brandenburg-w29}
historical:
  note: Fast for a seaplane, with a clear field astern
  guns:
    - {name: Spandau, sides: [1], damage: [3, 2, 1]}
    - {name: Observer's Parabellum, sides: [3, 4, 5], damage: [2, 1]}
  moves: 3
  strength: 9
  swings: 1
  agility: C
  ammo: 8
