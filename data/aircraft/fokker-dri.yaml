id: fokker-dri
name: Fokker Dr.I
based_on: triplane-1918
side: german
year: 1917
span: 7.19
length: 5.77
speed: 169
note: Three wings, twin Spandau guns
look: {airframe: fokker-dri}
