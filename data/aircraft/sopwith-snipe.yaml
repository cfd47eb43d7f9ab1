id: sopwith-snipe
name: Sopwith Snipe
based_on: experimental-1918
side: allied
year: 1918
span: 9.14
length: 5.87
speed: 197
note: The Camel's successor, Bentley rotary
look: {airframe: sopwith-snipe}
