id: dfw-cv
name: DFW C.V
based_on: two-seater-1917
side: german
year: 1916
span: 13.27
length: 7.88
speed: 157
note: The army's maid of all work
look: {airframe: dfw-cv}
