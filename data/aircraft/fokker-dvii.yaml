id: fokker-dvii
name: Fokker D.VII
based_on: scout-1918
ammo: 12
strength: 12
agility: B+
side: german
year: 1918
span: 8.70
length: 6.95
speed: 194
note: Thick wings, hangs on its propeller
look: {airframe: fokker-dvii}
