name: A first duel
briefing: |
  This one shoots back, and his machine has seen better days. Violet hexes are where he is likely to be, and red hatching is his likely fire. Choose a move, and each fire button shows its chance to hit. If you are stuck, ask for a hint.

  A scout fires ahead or 60° to either side. Get behind him, or at another height, and he cannot answer. Aim at the violet, but keep out of it: two aircraft in one hex, at one height, may collide.
wind: SE
sun: S
aircraft:
  - {id: a1, side: allied, type: sopwith-camel, at: [7, 10], facing: NE, pilot: {name: Cadet}}
  - {id: g1, side: german, type: albatros-diii, at: [16, 7], facing: SW, damage: 3, player: novice, pilot: {name: Keller}}
