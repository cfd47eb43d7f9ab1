id: scout-1918
name: 1918 scout
class_name: 1918 scout
kind: scout
ammo: 11
strength: 11
moves: 3
climbs: 1
fourth_phase: true
extra_climb: 4
pull_out: -1
late: true
year: 1918
note: Fast and quick to climb, but slow out of a spin
