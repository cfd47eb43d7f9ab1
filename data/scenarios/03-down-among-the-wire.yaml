name: Down among the wire
difficulty: 2
par: 10
briefing: >-
  Cambrai, November 1917. The tanks go forward at twenty past six, and the enemy must have his head
  down when they do. Each of you is to strafe four different hexes of the German trench: get low,
  fly along the line, and write T in the fire box. There is no room to spin down there.
landscape: autumn
light: dawn
wind: NE
clouds:
  - {bands: [medium, high], hexes: [[8, 12], [9, 12], [9, 11], [10, 12], [10, 13]]}
  - {bands: [high], hexes: [[4, 17], [5, 16], [5, 17], [6, 17]]}
missions:
  allied: {id: trench-raid, number: 4}
  german: air-supremacy
aircraft:
  - {id: a1, side: allied, type: sopwith-camel, at: [3, 6], band: low, pilot: {name: Capt. Lacey, rank: flight-leader}, player: human}
  - {id: a2, side: allied, type: sopwith-camel, at: [3, 11], band: low, pilot: {name: Lt. Pike}}
  - {id: g1, side: german, type: pfalz-diiia, pilot: {name: Ltn. Adler}}
  - {id: g2, side: german, type: albatros-dva, band: high, pilot: {name: Uffz. Lenz}}
