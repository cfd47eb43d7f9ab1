id: halberstadt-clii
name: Halberstadt CL.II
based_on: two-seater-1918
side: german
year: 1917
span: 10.77
length: 7.30
speed: 166
note: Escort and trench fighter
look: {airframe: halberstadt-clii}
