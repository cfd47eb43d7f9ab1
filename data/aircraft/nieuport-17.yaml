id: nieuport-17
name: Nieuport 17
based_on: scout-1916
side: allied
year: 1916
span: 8.16
length: 5.80
speed: 165
note: Nimble sesquiplane, rotary engine
look: {airframe: nieuport-17}
