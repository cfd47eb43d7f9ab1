name: Offensive patrol
difficulty: 3
par: 18
briefing: >-
  Ypres, October 1917. Two hours over the salient, and nobody knows what is up there. A card is turned
  each turn, and most are only specks on your goggles. Come back having downed more than you lost.
landscape: autumn
light: dusk
clouds: rolled
patrol: 1917
aircraft:
  - {id: a1, side: allied, type: se5a, pilot: {name: Capt. Rhodes, rank: flight-leader}, player: human}
  - {id: a2, side: allied, type: se5a, pilot: {name: Lt. Tull}, player: human}
