name: Eyes of the army
difficulty: 3
par: 15
briefing: >-
  Messines, June 1917. The staff want photographs of the whole sector before the mines go up. Fly the
  Bristol over all nine boards and bring the plates home by the western edge. The Triplane is there
  to keep the Jasta off your back; a victory counts for nothing if the camera is lost.
landscape: summer
light: day
clouds: rolled
missions: {allied: photo-recce, german: air-supremacy}
aircraft:
  - {id: a1, side: allied, type: bristol-f2b, row: 16, pilot: {name: Capt. Merrick, rank: flight-leader}, player: human}
  - {id: a2, side: allied, type: sopwith-triplane, row: 17, band: high, pilot: {name: Lt. Doyle}}
  - {id: g1, side: german, type: albatros-diii, pilot: {name: Ltn. Kessler}}
  - {id: g2, side: german, type: albatros-diii, band: high, pilot: {name: Vzfw. Roth}}
