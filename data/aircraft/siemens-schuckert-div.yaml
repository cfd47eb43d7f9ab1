id: siemens-schuckert-div
name: Siemens-Schuckert D.IV
based_on: experimental-1918
side: german
year: 1918
span: 8.35
length: 5.58
speed: 192
note: Stubby interceptor with a fierce climb
look: {airframe: siemens-schuckert-div}
