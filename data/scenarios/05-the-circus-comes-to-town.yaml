name: The circus comes to town
difficulty: 4
par: 10
briefing: >-
  The Somme, April 1918. Triplanes in every colour of the paintbox have arrived opposite, and Wing
  wants the sky swept clean. Finish with three aircraft for each of theirs. They climb twice to your
  once, but your fourth phase lets you choose when to fight.
landscape: summer
light: day
clouds: rolled
missions: {allied: air-supremacy, german: air-supremacy}
aircraft:
  - {id: a1, side: allied, type: se5a, at: [4, 9], band: high, pilot: {name: Maj. Carew, rank: squadron-leader, skills: [immelmann]}, player: human}
  - {id: a2, side: allied, type: se5a, at: [3, 7], pilot: {name: Lt. Finch}}
  - {id: a3, side: allied, type: sopwith-camel, at: [3, 11], pilot: {name: Lt. Okell}}
  - {id: g1, side: german, type: fokker-dri, at: [19, 8], band: high, pilot: {name: Rittm. Falk, rank: squadron-leader, skills: [slip-turn]}, player: ace}
  - {id: g2, side: german, type: fokker-dri, at: [20, 6], pilot: {name: Ltn. Ebert}}
  - {id: g3, side: german, type: albatros-dva, at: [20, 10], pilot: {name: Ltn. Jung}}
