id: bristol-f2b
name: Bristol F.2B
based_on: two-seater-1918
side: allied
year: 1917
span: 11.99
length: 7.87
speed: 198
note: A two-seater flown like a scout
look: {airframe: bristol-f2b}
historical:
  note: Fly it like a scout, with a sting in the tail
  guns:
    - {name: Vickers, sides: [6, 1, 2], damage: [3, 2, 2, 1]}
    - {name: Observer's Lewis, sides: [3, 5], damage: [2, 1, 1]}
  strength: 12
  fancy_moves: true
  fancy_needs: 5
  agility: B
  acceleration: 2
  dive_limit: 4
