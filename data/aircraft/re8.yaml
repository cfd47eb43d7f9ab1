id: re8
name: RE8
based_on: two-seater-1917
side: allied
year: 1916
span: 12.98
length: 8.50
speed: 170
note: The "Harry Tate", the artillery's eyes
look: {airframe: re8}
