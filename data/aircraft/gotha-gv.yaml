id: gotha-gv
name: Gotha G.V
based_on: big-bomber
side: german
year: 1917
span: 23.70
length: 12.40
speed: 138
note: Twin pusher engines, raider of London
look: {airframe: gotha-gv}
historical:
  note: "No blind side: the tunnel gun fires under the tail"
  guns:
    - {name: Nose Parabellum, sides: [6, 1, 2], damage: [2, 1, 1]}
    - {name: Dorsal Parabellum, sides: [3, 5], damage: [2, 1, 1]}
    - {name: Tunnel gun, sides: [4], damage: [2, 1]}
  strength: 15
  swings: 1
  barred: [SL, SR, D*, DL*, DR*]
  ammo: 18
