id: sopwith-dolphin
name: Sopwith Dolphin
based_on: scout-1918
ammo: 12
strength: 11
side: allied
year: 1918
span: 10.00
length: 6.70
speed: 203
note: Back-staggered wings, up to four guns
look: {airframe: sopwith-dolphin}
