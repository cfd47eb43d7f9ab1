id: spad-xiii
name: SPAD XIII
based_on: scout-1918
ammo: 11
strength: 12
side: allied
year: 1917
span: 8.08
length: 6.25
speed: 219
note: Twin Vickers guns, strong and swift
look: {airframe: spad-xiii}
