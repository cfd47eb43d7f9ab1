id: albatros-dii
name: Albatros D.II
based_on: scout-1916
side: german
year: 1916
span: 8.50
length: 7.40
speed: 164
note: Twin Spandau guns, plywood fuselage
look: {airframe: albatros-dii}
