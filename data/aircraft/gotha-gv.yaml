id: gotha-gv
name: Gotha G.V
based_on: big-bomber
side: german
year: 1917
span: 23.70
length: 12.40
speed: 138
note: Twin pusher engines, raider of London
look: {airframe: gotha-gv}
