id: short-184
name: Short 184
based_on: seaplane-1918
side: allied
year: 1915
span: 19.36
length: 12.38
speed: 142
note: Folding-wing torpedo floatplane
look: {airframe: short-184}
