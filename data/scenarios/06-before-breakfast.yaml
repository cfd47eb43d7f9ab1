name: Before breakfast
difficulty: 2
par: 10
briefing: >-
  Picardy, March 1918. The offensive opens tomorrow, and the English have stacked their shells in
  the open. Slip across under the weather and destroy one target in their rear. It will take about
  three bombs, so make every pass count. Keep out of the thunderhead.
landscape: winter
light: dawn
wind: SE
clouds:
  - {kind: storm, hexes: [[8, 3], [9, 3], [9, 2], [10, 3], [10, 4]]}
  - {bands: [medium, high], hexes: [[5, 8], [6, 8], [6, 9], [7, 8], [7, 9]]}
  - {bands: [medium], hexes: [[-3, 3], [-2, 3], [-2, 4], [-1, 3]]}
missions:
  german: {id: sneak-raid, number: 1}
  allied: air-supremacy
aircraft:
  - {id: g1, side: german, type: halberstadt-clii, band: low, bombs: 4, pilot: {name: Oblt. Winter, rank: flight-leader}, player: human}
  - {id: g2, side: german, type: albatros-dva, band: low, bombs: 2, pilot: {name: Vzfw. Kranz}}
  - {id: a1, side: allied, type: sopwith-camel, pilot: {name: Lt. Sayle}}
  - {id: a2, side: allied, type: sopwith-dolphin, band: high, pilot: {name: Lt. Brodie}}
