id: fokker-dviii
name: Fokker D.VIII
based_on: scout-1918
ammo: 11
strength: 10
side: german
year: 1918
span: 8.34
length: 5.87
speed: 185
note: Parasol monoplane, rotary engine
look: {airframe: fokker-dviii}
