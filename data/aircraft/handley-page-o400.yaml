id: handley-page-o400
name: Handley Page O/400
based_on: big-bomber
side: allied
year: 1918
span: 30.48
length: 18.93
speed: 156
note: Twin-engined night bomber
look: {airframe: handley-page-o400}
historical:
  note: Hold your course, and bring an escort for the tail
  guns:
    - {name: Nose Lewis, sides: [6, 1, 2], damage: [2, 1, 1]}
    - {name: Dorsal Lewis, sides: [3, 5], damage: [2, 1, 1]}
  strength: 17
  swings: 1
  barred: [SL, SR, D*, DL*, DR*]
  ammo: 20
