id: handley-page-o400
name: Handley Page O/400
based_on: big-bomber
side: allied
year: 1918
span: 30.48
length: 18.93
speed: 156
note: Twin-engined night bomber
look: {airframe: handley-page-o400}
