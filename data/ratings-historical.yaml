# Written by `playtest --round-robin --ratings`: see docs/playtesting.md.
version: 1
conditions: 17400 games, 1 a side, clear skies, historical_types, deflection, seed
  80000
ratings:
  bristol-f2b: 1626
  sopwith-dolphin: 1610
  fokker-dvii: 1607
  se5a: 1606
  siemens-schuckert-div: 1592
  albatros-dva: 1585
  spad-xiii: 1585
  sopwith-snipe: 1576
  halberstadt-clii: 1574
  pfalz-diiia: 1562
  fokker-dri: 1552
  fokker-dviii: 1549
  sopwith-camel: 1547
  sopwith-pup: 1521
  spad-vii: 1513
  albatros-diii: 1505
  sopwith-triplane: 1503
  airco-dh4: 1491
  gotha-gv: 1447
  short-184: 1447
  nieuport-17: 1443
  nieuport-11: 1427
  rumpler-civ: 1417
  albatros-dii: 1416
  fokker-eiii: 1393
  re8: 1392
  airco-dh2: 1387
  dfw-cv: 1381
  hansa-brandenburg-w29: 1374
  handley-page-o400: 1372
