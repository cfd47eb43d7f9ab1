id: sopwith-triplane
name: Sopwith Triplane
based_on: triplane-1918
side: allied
year: 1916
span: 8.07
length: 5.73
speed: 181
note: The naval squadrons' climber
look: {airframe: sopwith-triplane}
