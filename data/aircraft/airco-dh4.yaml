id: airco-dh4
name: Airco DH.4
based_on: two-seater-1918
side: allied
year: 1917
span: 12.92
length: 9.20
speed: 200
note: Fast day bomber, Rolls-Royce Eagle engine
look: {airframe: airco-dh4}
