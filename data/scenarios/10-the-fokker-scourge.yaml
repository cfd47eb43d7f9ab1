name: The Fokker scourge
difficulty: 3
par: 6
briefing: >-
  Verdun, spring 1916. For months the monoplanes have had the sky to themselves; today you have
  something to answer them with. These machines move in only two phases of three, so choosing when to
  wait is half the fight. You have eight bursts. Do not waste one.
landscape: winter
light: day
clouds: rolled
aircraft:
  - {id: a1, side: allied, type: nieuport-11, at: [8, 8], pilot: {name: Sgt. Aubert}, player: human}
  - {id: a2, side: allied, type: airco-dh2, at: [8, 11], pilot: {name: Lt. Napier}}
  - {id: g1, side: german, type: fokker-eiii, at: [15, 6], pilot: {name: Ltn. Immen, skills: [immelmann]}}
  - {id: g2, side: german, type: fokker-eiii, at: [15, 9], pilot: {name: Ltn. Probst}}
