id: spad-vii
name: SPAD VII
based_on: scout-1917
side: allied
year: 1916
span: 7.82
length: 6.08
speed: 193
note: Sturdy in a dive, Hispano-Suiza engine
look: {airframe: spad-vii}
