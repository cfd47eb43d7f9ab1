id: airco-dh2
name: Airco DH.2
based_on: scout-1916
side: allied
year: 1916
span: 8.61
length: 7.68
speed: 146
note: Pusher, with one Lewis gun in the nose
look: {airframe: airco-dh2}
