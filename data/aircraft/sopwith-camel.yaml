id: sopwith-camel
name: Sopwith Camel
based_on: scout-1917
side: allied
year: 1917
span: 8.53
length: 5.72
speed: 195
note: Twin Vickers guns, rotary engine
look: {airframe: sopwith-camel}
