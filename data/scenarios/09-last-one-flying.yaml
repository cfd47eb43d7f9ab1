name: Last one flying
difficulty: 5
par: 16
briefing: >-
  November 1918. The war ends on Monday, and six pilots who have argued about it for a year mean to
  settle which is the best machine. There are no sides and no way home: the last one flying wins.
  Let the others spend their ammunition on each other.
landscape: winter
light: dusk
free_for_all: true
clouds: rolled
aircraft:
  - {id: p1, type: sopwith-snipe, pilot: {name: Capt. Verity}, player: human}
  - {id: p2, type: fokker-dvii, pilot: {name: Ltn. Amsel}}
  - {id: p3, type: se5a, pilot: {name: Lt. Crewe}}
  - {id: p4, type: fokker-dri, pilot: {name: Ltn. Vogt}}
  - {id: p5, type: spad-xiii, pilot: {name: Adj. Perrin}}
  - {id: p6, type: siemens-schuckert-div, pilot: {name: Ltn. Hecht}}
