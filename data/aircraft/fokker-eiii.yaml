id: fokker-eiii
name: Fokker E.III
based_on: scout-1916
side: german
year: 1915
span: 10.00
length: 7.16
speed: 142
note: Monoplane with a synchronised gun
look: {airframe: fokker-eiii}
