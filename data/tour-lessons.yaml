# What a pilot can learn on a tour of duty, in three ways of fighting. One with a `price` is a
# field modification. Each is a plain change to his skills or to the scout that he flies:
#
# swings, climbs, strength, ammo: added to the type's own
# ahead, quarters, behind: added, by range, to its fire through side 1, sides 2 and 6, sides 3 and 5
# fourth_phase: it gains one        any_dive: no dive is barred        no_stunts: no fancy moves
# icon: a move's code, or one of the campaign's bonuses
ways:
  stunts:
    name: Stunt pilot
    told: He won his fights close in, turning, and was never where they aimed.
    afterwards: He bought a crated scout for the price of a bicycle, and looped it over every fairground that would have him.
  height:
    name: Hawk
    told: He won his fights from above, in one pass, and was gone before they looked up.
    afterwards: He flew the first mails over the mountains, always a little higher than he needed to.
  gunnery:
    name: Marksman
    told: He won his fights with the guns, which he cleaned himself, and seldom needed a second burst.
    afterwards: He went home and mended clocks, and would not have a gun in the house.

wound: {name: Wounded, icon: armour, gain: A swing fewer and no fancy moves, swings: -1, no_stunts: true}

lessons:
  immelmann:
    {way: stunts, name: The Immelmann, icon: I, gain: Turn about in one move with no risk of a spin, skills: [immelmann]}
  flick:
    {way: stunts, name: Flick turns, icon: STR, gain: Slip-turns and barrel rolls with no risk of a spin, skills: [slip-turn, barrel-roll]}
  tight-turn:
    {way: stunts, name: A tighter turn, icon: R, gain: One more swing in every turn, swings: 1}
  snap-shot:
    {way: stunts, name: Snap shooting, icon: marksman, gain: 3 more damage to left and right within three hexes, quarters: [3, 3, 3]}
  swivel-gun:
    {way: stunts, name: A swivel gun, icon: ammo, gain: Fire over either shoulder for 3 and 2, price: 2 fewer rounds, behind: [3, 2], ammo: -2}

  zoom:
    {way: height, name: The zoom, icon: C, gain: One climb past your allowance with no risk of a spin, skills: [over-climb]}
  engine:
    {way: height, name: A high-compression engine, icon: extra-phase, gain: One more climb in every turn, price: 2 fewer rounds, climbs: 1, ammo: -2}
  flat-out:
    {way: height, name: Flat out, icon: A, gain: A fourth move in every turn, fourth_phase: true}
  braced-wings:
    {way: height, name: Braced wings, icon: D*, gain: 5 more strength and no dive barred, price: 3 fewer rounds, strength: 5, any_dive: true, ammo: -3}
  one-pass:
    {way: height, name: One pass, icon: D, gain: 3 more damage dead ahead and 1 to either side within three hexes, ahead: [3, 3, 3], quarters: [1, 1, 1]}

  fifty-yards:
    {way: gunnery, name: Fifty yards, icon: marksman, gain: 6 more damage at one hex and 2 at two, ahead: [6, 2], quarters: [6, 2]}
  belts:
    {way: gunnery, name: Load your own belts, icon: ammo, gain: 4 more rounds and 2 more damage within two hexes, ammo: 4, ahead: [2, 2], quarters: [2, 2]}
  sight:
    way: gunnery
    name: A telescopic sight
    icon: marksman
    gain: 4 more damage beyond one hex and a reach of five
    price: 1 less at one hex
    ahead: [-1, 4, 4, 4, 4]
    quarters: [-1, 4, 4, 4, 4]
  extra-gun:
    {way: gunnery, name: An extra gun, icon: ammo, gain: 3 more damage at every range, price: 1 less strength, ahead: [3, 3, 3, 3], quarters: [3, 3, 3, 3], strength: -1}
  armour:
    {way: gunnery, name: An armoured seat, icon: armour, gain: 6 more strength, price: No fancy moves, strength: 6, no_stunts: true}
