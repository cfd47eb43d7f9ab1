id: two-seater-1917
name: 1917 two-seater
class_name: 1917 two-seater
kind: two-seater
ammo: 12
strength: 12
moves: 2
climbs: 1
climb_every: 2
year: 1917
note: Slow and steady, with a gun for every quarter
