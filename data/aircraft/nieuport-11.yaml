id: nieuport-11
name: Nieuport 11
based_on: scout-1916
side: allied
year: 1916
span: 7.52
length: 5.64
speed: 167
note: The "Baby", with a Lewis gun over the wing
look: {airframe: nieuport-11}
