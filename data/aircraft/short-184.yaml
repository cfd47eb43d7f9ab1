id: short-184
name: Short 184
based_on: seaplane-1918
side: allied
year: 1915
span: 19.36
length: 12.38
speed: 142
note: Folding-wing torpedo floatplane
look: {airframe: short-184}
historical:
  note: "Nothing fires ahead: keep him behind you, and close"
  guns:
    - {name: Observer's Lewis, sides: [3, 4, 5], damage: [2, 1]}
  strength: 9
  swings: 1
  agility: E
  barred: [D*, DL*, DR*]
  ammo: 7
