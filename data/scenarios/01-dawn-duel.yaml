name: Dawn duel
difficulty: 1
par: 5
briefing: >-
  Arras, September 1917. A lone Albatros has crossed the lines at first light three days running,
  and the Major is tired of it. Take the Camel up and see him off. Guess where he will be, not where
  he is, and hold your fire until you are close.
landscape: summer
light: dawn
sun: SE
aircraft:
  - {id: a1, side: allied, type: sopwith-camel, pilot: {name: Lt. Ashby}, player: human}
  - {id: g1, side: german, type: albatros-dva, pilot: {name: Ltn. Brandt}, player: novice}
