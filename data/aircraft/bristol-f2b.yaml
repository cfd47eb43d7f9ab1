id: bristol-f2b
name: Bristol F.2B
based_on: two-seater-1918
side: allied
year: 1917
span: 11.99
length: 7.87
speed: 198
note: A two-seater flown like a scout
look: {airframe: bristol-f2b}
