name: Gothas over the estuary
difficulty: 5
par: 20
briefing: >-
  The Thames, July 1917. Two Gothas have been heard off the coast, making for the docks. Stop either
  from bombing two targets and getting away. They are slow, but they fire through every side and take
  a great deal of killing: attack together, and from between their lines of fire.
landscape: coast
light: day
sun: SE
clouds: rolled
missions:
  allied: air-supremacy
  german: {id: bomber, number: 2}
aircraft:
  - {id: a1, side: allied, type: sopwith-camel, pilot: {name: Capt. Thorne, rank: flight-leader}, player: human}
  - {id: a2, side: allied, type: sopwith-camel, band: low, pilot: {name: Lt. Garside}}
  - {id: a3, side: allied, type: sopwith-pup, band: low, pilot: {name: Lt. Wren}}
  - {id: a4, side: allied, type: se5a, pilot: {name: Lt. Amory}}
  - {id: g1, side: german, type: gotha-gv, at: [19, 6], band: high, bombs: 4, pilot: {name: Hptm. Reuter, rank: squadron-leader}}
  - {id: g2, side: german, type: gotha-gv, at: [20, 10], band: high, bombs: 4, pilot: {name: Oblt. Dorn}}
