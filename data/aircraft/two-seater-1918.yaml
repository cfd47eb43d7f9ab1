id: two-seater-1918
name: 1918 two-seater
class_name: 1918 two-seater
kind: two-seater
ammo: 14
strength: 14
moves: 3
climbs: 1
late: true
year: 1918
note: Keeps up with a scout, and fires all round
