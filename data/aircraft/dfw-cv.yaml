id: dfw-cv
name: DFW C.V
based_on: two-seater-1917
side: german
year: 1916
span: 13.27
length: 7.88
speed: 157
note: The army's maid of all work
look: {airframe: dfw-cv}
historical:
  note: Turn to put him on a rear quarter, under the observer's gun
  guns:
    - {name: Spandau, sides: [1], damage: [3, 2, 1]}
    - {name: Observer's Parabellum, sides: [3, 5], damage: [2, 1]}
  swings: 1
  strength: 8
  ammo: 8
