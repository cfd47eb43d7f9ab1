id: scout-1917
name: 1917 scout
class_name: 1917 scout
kind: scout
ammo: 12
strength: 10
moves: 3
climbs: 1
year: 1917
note: The workaday fighter, with no vices
