id: hansa-brandenburg-w29
name: Hansa-Brandenburg W.29
based_on: seaplane-1918
side: german
year: 1918
speed: 175
note: Monoplane fighter on floats
look: {airframe: hansa-brandenburg-w29}
