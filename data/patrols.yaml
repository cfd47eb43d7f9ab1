# The types that a patrol over the trenches can meet, each with its last year there.
# Its first is the `year` of its own file. Seaplanes kept to the coast, and are not listed.
airco-dh2: 1917
nieuport-11: 1916
nieuport-17: 1917
sopwith-pup: 1917
sopwith-triplane: 1917
spad-vii: 1917
sopwith-camel: 1918
se5a: 1918
spad-xiii: 1918
sopwith-dolphin: 1918
sopwith-snipe: 1918
re8: 1918
airco-dh4: 1918
bristol-f2b: 1918
handley-page-o400: 1918

fokker-eiii: 1916
albatros-dii: 1917
albatros-diii: 1917
albatros-dva: 1918
pfalz-diiia: 1918
fokker-dri: 1918
fokker-dvii: 1918
fokker-dviii: 1918
siemens-schuckert-div: 1918
dfw-cv: 1918
rumpler-civ: 1918
halberstadt-clii: 1918
gotha-gv: 1918
