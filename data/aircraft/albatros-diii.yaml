id: albatros-diii
name: Albatros D.III
based_on: scout-1917
side: german
year: 1916
span: 9.00
length: 7.33
speed: 175
note: The V-strutter of Bloody April
look: {airframe: albatros-diii}
