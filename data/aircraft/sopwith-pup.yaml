id: sopwith-pup
name: Sopwith Pup
based_on: scout-1917
side: allied
year: 1916
span: 8.08
length: 5.89
speed: 173
note: Light and sweet-tempered, one Vickers gun
look: {airframe: sopwith-pup}
