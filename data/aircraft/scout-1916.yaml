id: scout-1916
name: 1916 scout
class_name: 1916 scout
kind: scout
ammo: 8
strength: 8
moves: 2
climbs: 1
climb_every: 2
year: 1916
note: Slow, frail and short of ammunition
