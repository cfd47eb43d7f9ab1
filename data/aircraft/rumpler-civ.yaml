id: rumpler-civ
name: Rumpler C.IV
based_on: two-seater-1917
side: german
year: 1917
span: 12.66
length: 8.41
speed: 171
note: High-flying camera carrier
look: {airframe: rumpler-civ}
