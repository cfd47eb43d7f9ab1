id: big-bomber
name: Big bomber
class_name: Big bomber
kind: bomber
ammo: 24
strength: 24
moves: 2
climbs: 1
climb_every: 3
year: 1917
note: Ponderous, well armed and hard to bring down
