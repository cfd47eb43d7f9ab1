# The campaign's numbers. Lists "by rank" run from 20-minuter to wing commander.
late_needs: [7, 4, 2, 1]       # by rank: the least d6 for a late type; 7 is never and 1 is always
duty_class: two-seater-1917
levels_by_rank: [novice, novice, regular, regular]   # how well the computer's pilots fly
usual_flight: 2                # the computer makes each side up to this
largest_flight: 12
most_players: 24
promotion_rp: 2                # the least with which a pilot may try
smallest_court: 3
ace_kills: 5
bonus_ammo: 2
bonus_strength: 2

reputation:
  completed: 1
  balloon: 1
  kill: 1
  friend: -1
  success: 1
  outnumbered: 1
  clean_sweep: 1
  rescued: 1
  honour: 1

# How often a pilot may hold each bonus. The others have no limit.
limits: {ammo: 2, marksman: 5, rolled-skill: 3, chosen-skill: 3, armour: 1, parachute: 1}

names:
  allied:
    first: >-
      Albert Alec Archie Arthur Basil Bertie Cecil Clive Cyril Denis Douglas Duncan Edgar Émile
      Eric Frank Gaston Geoffrey Gilbert Guy Harold Hector Henri Hugh Ivor Jack James Leslie
      Lionel Louis Marcel Maurice Neville Noel Owen Percy Ralph René Rupert Sidney Stanley Wilfred
    last: >-
      Abbott Ashby Aubert Barlow Beaumont Blythe Brodie Carver Chalmers Corbett Dacre Delorme
      Dunbar Ellery Fairlie Fenn Garland Girard Hale Harcourt Hollis Ingram Jardine Kerr Lacroix
      Latimer Lovell Maddox Marchand Mercer Napier Oakes Ormsby Pell Pryce Quayle Radley Renard
      Sayer Selwyn Talbot Thorne Tolley Upton Vane Verrier Wakefield Whitlock Wren Yardley
  german:
    first: >-
      Albrecht Alois Anton August Bruno Dietrich Eduard Emil Erich Ernst Felix Franz Friedrich
      Fritz Georg Gerhard Günther Gustav Hans Heinrich Helmut Hugo Jakob Johann Josef Julius Karl
      Konrad Kurt Leopold Lorenz Ludwig Matthias Max Otto Paul Rudolf Theo Ulrich Viktor Walter
    last: >-
      Adler Arnau Bachmann Behrens Brandt Dahl Dorn Eberle Eckert Falk Fiedler Gerlach Grünwald
      Haas Hagen Hartung Heller Imhof Jäger Kastner Keller Köhler Kranz Lenz Lindner Marquardt
      Mertens Nagel Oster Pfeiffer Rehm Reuter Riedel Sauer Schenk Seidel Sommer Stahl Thiel
      Ullmann Vogt Wendt Wieland Winkler Wolter Zeller Ziegler Zorn
