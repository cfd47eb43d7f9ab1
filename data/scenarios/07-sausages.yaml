name: Sausages
difficulty: 2
par: 12
briefing: >-
  Saint-Mihiel, September 1918. The enemy's kite balloons see every lorry on our roads. Burn two of
  them. Come in at the balloon's own height, fire from close to, and turn away before the cables.
  Archie has the range of everything within two hexes.
landscape: summer
light: dusk
clouds: rolled
missions:
  allied: {id: balloon-bust, number: 2}
  german: air-supremacy
aircraft:
  - {id: a1, side: allied, type: spad-xiii, band: high, pilot: {name: Lt. Calloway, rank: flight-leader, marksman: 1}, player: human}
  - {id: a2, side: allied, type: spad-xiii, pilot: {name: Lt. Moreau}}
  - {id: g1, side: german, type: fokker-dvii, pilot: {name: Ltn. Stahl, parachute: true}, player: ace}
  - {id: g2, side: german, type: pfalz-diiia, pilot: {name: Gefr. Noll, parachute: true}}
