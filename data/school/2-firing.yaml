name: Firing ahead of time
briefing: |
  Everyone moves at once, and then fires. So aim where he will be. This two-seater flies straight, one hex a phase. Count three hexes on from his nose, and write a shot for phase 3 that crosses that hex. Closer hits harder: 4, 3, 2, 1.

  He is still flying straight. Choose a move, then click a red sight to fire in that same phase. Shoot him down.
turn_limit: 5
wind: N
sun: S
aircraft:
  - {id: a1, side: allied, type: sopwith-pup, at: [8, 13], facing: N, pilot: {name: Cadet}}
  - {id: g1, side: german, type: halberstadt-clii, at: [5, 7], facing: SE, ammo: 0, damage: 10, pilot: {name: Target}}
turns:
  - orders: {a1: A A A/A, g1: A A A}
