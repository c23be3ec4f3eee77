import type { Sample } from '../../play/system';

export const SAMPLE: Sample = {
  name: 'The Caravan Gate',
  pitch:
    'Raiders rush a caravan’s last three guards. One charge is plotted, and an archer is holding her shot.',
  script: `
campaign detailed-scale

field 19x13
paint rock 0,0 to 18,1
paint rock 0,11 to 18,12
paint rock 5,2 to 6,3
paint rock 5,9 to 6,10
paint difficult 10,2 to 12,3
paint water 13,9 to 16,10
scenery crate 2,3 to 2,4
scenery barrel 3,9
scenery boulder 11,8
scenery tree 16,3

add Hedda party hp=24 class=F1 level=5 str=2 dex=1 armor=chain-shirt primary=longsword primary-magic=1-1-0 secondary=medium-shield icon=knight at 7,6
add Corvin party hp=18 class=C level=4 str=1 int=2 armor=cuir-bouilli primary=light-mace icon=cleric at 4,7
add Ilse party hp=15 class=R level=4 dex=3 int=1 armor=padded-clothing primary=short-bow ammo=20 spare=short-sword icon=archer at 3,5
add 2 Raider foes hp=12 level=2 str=1 armor=laminate-cuirass primary=scimitar secondary=buckler worth=150 icon=bandit
place "Raider 1" 9,5
place "Raider 2" 13,4
add Troll foes hp=44 level=6 str=4 natural-ac=11 primary=natural secondary=natural primary-damage=2d6 secondary-damage=1d8 resists=piercing worth=900 size=2 at 15,6

note The caravan has half an hour’s start. The guards need only keep the gate until dusk.
hidden-things party target=14 dice 6,9,15
init Ilse 12
init Troll 9
init "Raider 1" 8
init Hedda 6
init Corvin 4
init "Raider 2" 3
start
hold Ilse overwatch
next
charge Troll Hedda overbear
next
move "Raider 1" to 8,6
attack "Raider 1" Hedda dice 17,6
next
`,
};
