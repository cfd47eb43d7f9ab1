id: pfalz-diiia
name: Pfalz D.IIIa
based_on: scout-1917
side: german
year: 1917
span: 9.40
length: 6.95
speed: 171
note: Slender, and safe in a dive
look: {airframe: pfalz-diiia}
