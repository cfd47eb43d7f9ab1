id: experimental-1918
name: 1918 experimental
class_name: 1918 experimental
kind: scout
ammo: 8+d6
strength: 8+d6
rolled_handling: [scout-1917, triplane-1918, scout-1918]   # on a d6 of 1-2, 3-4 and 5-6
quirky: true
pull_out: -1
late: true
year: 1918
note: No two are alike, and each has a will of its own
