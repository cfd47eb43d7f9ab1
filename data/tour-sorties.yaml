# What a tour's sorties are made from. Each is drawn for a flight whose home is to the west, on the
# map of tour.yaml (trenches down columns 7 and 10), and is turned, flipped and shifted in play.
#
# aim:     win (the dogfight), kill (the ace), mission (ours succeeds), raid (it succeeds, and you
#          come back), stop (theirs fails) or rescue
# at:      "column row facing band", or several to pick from; left out, he follows the one before
# who:     you, mate or stranded; left out, a pilot who is not of your flight
# risk:    he is there only at this risk or more (1 to 3)
# to_photograph: a hex of each board that the camera has yet to cover

patrol:
  title: Offensive patrol
  family: patrol
  briefing: Specks over {place}, and they have seen you too. Nobody is going to give way.
  goal: Win the fight, outright or on points
  aim: win
  turns: 10
  ours: [{who: you, at: [5 8 NE medium, 6 9 N high]}, {who: mate}]
  enemy: [{at: [11 5 SW medium, 11 8 NW high, 9 3 S medium]}, {}, {risk: 3, damage: 3}]

bounce:
  title: Out of the sun
  family: patrol
  briefing: A flight is going home below you over {place}, and nobody is looking up. Make the first pass count.
  goal: Win the fight, outright or on points
  aim: win
  turns: 9
  sun: SW
  ours: [{who: you, at: 5 9 NE high}, {who: mate}]
  enemy: [{at: [9 6 NE medium, 9 7 N medium]}, {damage: 2}, {risk: 3, damage: 3}]

jumped:
  title: Look behind you
  family: patrol
  briefing: You are half way home from {place} when your wingman rocks his wings. They are above, and behind.
  goal: Turn on them, and win the fight
  aim: win
  turns: 10
  ours: [{who: you, at: [7 7 SW medium, 8 6 NW medium]}, {who: mate}]
  enemy: [{at: [13 6 SW high, 12 3 SW high]}, {risk: 2}]

sweep:
  title: Clear the sky
  family: patrol
  from_chapter: 2
  briefing: The attack on {place} goes in at noon, and Wing wants nothing left overhead. Take the whole flight.
  goal: End with three aircraft up to each of theirs
  aim: mission
  mission: air-supremacy
  turns: 10
  ours: [{who: you, at: [2 8 NE high, 2 5 SE medium]}, {who: mate}, {who: mate}]
  enemy: [{at: [8 5 SW medium, 8 8 NW high]}, {}, {risk: 3}]

duel:
  title: A challenge
  family: duel
  briefing: "A note is dropped on the aerodrome, in a flying boot: over {place}, alone. It is signed {rival}."
  goal: Shoot him down
  aim: kill
  turns: 14
  ours: [{who: you, at: [5 8 NE medium, 5 5 SE high]}]
  enemy: [{at: [12 5 SW medium, 12 8 NW high]}]

last-duel:
  title: The last duel
  family: duel
  briefing: "They say that it will all be over in a week. A note comes down on a streamer: over {place}, alone, while there is still time. {rival}."
  goal: Shoot him down
  aim: kill
  turns: 20
  ours: [{who: you, at: 5 8 NE high}]
  enemy: [{at: 12 5 SW high}]

balloon:
  title: Burn the sausage
  family: attack
  briefing: A kite balloon behind {place} sees every lorry on our roads. Come in at its own height, fire close, and mind the cable.
  goal: Destroy the balloon, and come back
  aim: raid
  mission: balloon-bust
  turns: 10
  balloons: [[13, 6]]
  ours: [{who: you, at: [6 9 NE medium, 6 4 SE high]}, {who: mate}]
  enemy: [{at: [13 3 SW high, 13 9 NW medium]}, {risk: 2}, {risk: 3, at: 16 7 NW high}]

strafe:
  title: Down among the wire
  family: attack
  briefing: The infantry go over at {place} in ten minutes. Get low, fly along the enemy's trench and write T to strafe it.
  goal: Each of you strafes three hexes of their trench, and you come back
  aim: raid
  mission: trench-raid
  number: 3
  turns: 9
  ours: [{who: you, at: 5 10 NE medium}, {who: mate, at: 4 12 NE medium}]
  enemy: [{at: [14 5 SW medium, 14 7 SW medium]}, {risk: 3}]

dump:
  title: The shell dump
  family: attack
  from_chapter: 2
  briefing: They have stacked a week's shells in the open behind {place}. Write B over the dump; it should take three bombs.
  goal: Destroy the dump, and come back
  aim: raid
  mission: sneak-raid
  turns: 10
  targets: [[12, 6]]
  ours: [{who: you, at: [4 9 NE low, 4 3 SE medium], bombs: 3}, {who: mate, bombs: 3}]
  enemy: [{at: [12 4 SW medium, 12 9 NW high]}, {risk: 2}]

railhead:
  title: The railhead
  family: attack
  from_chapter: 2
  briefing: Today you take the two-seater. Write B over the sidings behind {place}, and let your gunner cover the way home.
  goal: Bomb the sidings, and get back over your lines
  aim: mission
  mission: bomber
  turns: 10
  targets: [[12, 6]]
  ours: [{who: you, kind: two-seater, at: 8 8 NE high, bombs: 1}, {who: mate}]
  enemy: [{at: [16 2 SW medium, 16 9 NW medium]}, {risk: 2}]

camera:
  title: Eyes of the army
  family: escort
  briefing: The two-seater has only two more plates to expose over {place}. Its pilot will not dodge, so keep them off him.
  goal: See two more photographs taken, and the camera home
  aim: mission
  mission: photo-recce
  turns: 10
  to_photograph: [[9, 6], [3, 6]]
  ours: [{who: you, at: 12 5 SW high}, {kind: two-seater, at: 13 3 SW medium}, {who: mate, at: 14 5 SW high}]
  enemy: [{at: [8 10 N high, 6 7 NE medium]}, {}, {risk: 3, at: 17 1 SW high}]

lame-duck:
  title: The lame duck
  family: escort
  briefing: A two-seater is limping back from {place}, full of holes and photographs. You are all the help that there is.
  goal: Bring the two-seater back over your lines
  aim: mission
  mission: photo-recce
  turns: 8
  to_photograph: []
  ours: [{who: you, at: [8 8 NE high, 8 3 SE medium]}, {kind: two-seater, at: 12 6 SW medium, damage: 2}, {who: mate, risk: 2, at: 7 10 NE high}]
  enemy: [{at: [16 2 SW high, 16 10 NW high]}, {risk: 2}]

bombers:
  title: Shepherd the bomber
  family: escort
  from_chapter: 3
  briefing: The bridge behind {place} must be hit today. The bomber will see to that, if you see to the scouts.
  goal: See the bomber to the bridge, and back
  aim: mission
  mission: bomber
  turns: 10
  targets: [[12, 7]]
  ours: [{who: you, at: 8 6 SE high}, {kind: bomber, at: 8 9 NE high, bombs: 2}, {who: mate, at: 7 11 NE high}]
  enemy: [{at: [14 4 SW high, 15 9 NW medium]}, {risk: 2}]

spy:
  title: Catch the spy
  family: interception
  briefing: A two-seater has photographed every battery round {place}. It must not get home. Beware of the gunner.
  goal: Stop the two-seater from getting home
  aim: stop
  their_mission: photo-recce
  turns: 8
  to_photograph: []
  ours: [{who: you, at: [7 4 SW high, 7 10 NW medium]}, {who: mate}]
  enemy: [{kind: two-seater, at: [2 8 NE medium, 2 5 SE high]}, {}, {risk: 3, at: 12 7 NW high}]

guard:
  title: Guard the balloon
  family: interception
  briefing: Our balloon at {place} is ranging the heavy guns, and the enemy has had enough of it. Here they come.
  goal: Keep the balloon up until they have to leave
  aim: stop
  their_mission: balloon-bust
  turns: 6
  balloons: [[2, 7]]
  ours: [{who: you, at: [7 7 NE high, 7 5 SE medium]}, {who: mate}]
  enemy: [{at: [14 4 SW medium, 14 9 NW high]}, {risk: 2}]

strafers:
  title: The trench strafers
  family: interception
  from_chapter: 2
  briefing: Low-flying two-seaters are working along our line at {place}. One of them down will spoil their day.
  goal: Stop any one of them from strafing four hexes
  aim: stop
  their_mission: trench-raid
  number: 4
  turns: 9
  ours: [{who: you, at: [4 8 NE medium, 5 9 N medium]}, {who: mate}]
  enemy: [{kind: two-seater, at: 11 2 SW low}, {kind: two-seater}, {at: 12 6 SW medium}, {risk: 3}]

raiders:
  title: Raiders off the coast
  family: interception
  from_chapter: 4
  landscape: coast
  briefing: Engines are heard out to sea, making for the docks. A bomber takes a great deal of killing, so attack together.
  goal: Stop the bomber from hitting the docks and escaping
  aim: stop
  their_mission: bomber
  turns: 12
  targets: [[5, 7]]
  ours: [{who: you, at: [2 9 NE medium, 2 4 SE medium]}, {who: mate}]
  enemy: [{kind: bomber, at: [9 5 SW high, 9 9 NW high], bombs: 2}, {}, {risk: 2}]

coast:
  title: Coastal patrol
  family: patrol
  landscape: coast
  briefing: You are lent to the Navy for a day. An enemy two-seater is counting the ships, with company.
  goal: Win the fight, outright or on points
  aim: win
  turns: 10
  ours: [{who: you, at: [5 9 NE medium, 5 4 SE high]}, {who: mate}]
  enemy: [{kind: two-seater, at: [11 6 SW medium, 10 4 S low]}, {}, {risk: 3}]

rescue:
  title: Nobody is left behind
  family: rescue
  from_chapter: 2
  briefing: A friend is down in a field beyond {place}. Clear the sky, dive from low into his hex, and take off into the wind.
  goal: Land for him, and bring him home
  aim: rescue
  mission: air-supremacy
  turns: 16
  ours: [{who: you, at: [6 9 NE medium, 6 4 SE medium]}, {who: mate}, {who: stranded, at: 11 7 N low}]
  enemy: [{at: [12 5 SW medium, 12 9 NW medium]}, {risk: 2}]
