name: A first duel
briefing: |
  This one shoots back, and his machine has seen better days. Click him to see where he can be in each phase. If you are stuck, ask for a hint.

  A scout fires ahead or 60° to either side. Get behind him, or at another height, and he cannot answer. Count your ammunition.
wind: SE
sun: S
aircraft:
  - {id: a1, side: allied, type: sopwith-camel, at: [7, 10], facing: NE, pilot: {name: Cadet}}
  - {id: g1, side: german, type: albatros-diii, at: [16, 7], facing: SW, damage: 3, player: novice, pilot: {name: Keller}}
