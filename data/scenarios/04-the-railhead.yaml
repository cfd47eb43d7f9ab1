name: The railhead
difficulty: 3
par: 12
briefing: >-
  Flanders, August 1917. Shells are pouring through the sidings behind the ridge. Put a bomb on two
  different targets in the enemy's rear, then bring the DH.4 home. You carry three bombs, and each
  has cost you two bursts, so leave the fighting to your escort.
landscape: autumn
light: day
clouds: rolled
missions:
  allied: {id: bomber, number: 2}
  german: air-supremacy
aircraft:
  - {id: a1, side: allied, type: airco-dh4, band: high, bombs: 3, pilot: {name: Capt. Hale, rank: flight-leader}, player: human}
  - {id: a2, side: allied, type: se5a, band: high, pilot: {name: Lt. Warrender}}
  - {id: g1, side: german, type: albatros-dva, pilot: {name: Oblt. Seidel, rank: flight-leader}}
  - {id: g2, side: german, type: pfalz-diiia, pilot: {name: Ltn. Haas}}
