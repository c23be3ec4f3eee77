import type { Sample } from '../../rules/system/content';

export const SAMPLE: Sample = {
  name: 'The Caravan Gate',
  pitch:
    'Raiders rush a caravan’s last three guards. One charge is plotted, and an archer is holding her shot.',
  script: `
campaign detailed-scale

field 16x9
paint rock 4,0 to 5,1
paint rock 4,7 to 5,8
paint difficult 8,0 to 10,1
paint water 11,7 to 15,8
scenery crate 1,1 to 1,2
scenery barrel 2,7
scenery boulder 9,7
scenery tree 14,0

add Hedda party hp=24 class=F1 level=5 str=2 dex=1 armor=chain-shirt primary=longsword primary-magic=1-1-0 secondary=medium-shield icon=knight at 6,4
add Corvin party hp=18 class=C level=4 str=1 int=2 armor=cuir-bouilli primary=light-mace icon=cleric at 3,5
ability Corvin Mend cost=spell touch usage=daily uses=3 effect="heal 2d6+int"
ability Corvin Sunlance cost=spell usage=daily uses=2 range=10 save=dex dc=14 failed="3d6 holy damage" saved="half damage"
add Ilse party hp=15 class=R level=4 dex=3 int=1 armor=padded-clothing primary=short-bow ammo=20 spare=short-sword icon=archer at 2,3
add 2 Raider foes hp=12 level=2 str=1 armor=laminate-cuirass primary=scimitar secondary=buckler worth=150 icon=bandit
place "Raider 1" 8,2
place "Raider 2" 12,2
add Troll foes hp=44 level=6 str=4 natural-ac=11 primary=natural secondary=natural primary-damage=2d6 secondary-damage=1d8 resists=piercing worth=900 size=2 at 13,4
ability Troll Sweep recharge=5 area="cone 2" hit="1[W] damage, prone" flavour="One arm, swung like a gate."
ability "Raider 1" "Raider 2" "Fistful of Sand" usage=daily range=1 save=dex dc=12 failed="-2 to hit until the end of its next turn"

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
move "Raider 1" to 6,3
attack "Raider 1" Hedda dice 17,6
next
`,
};
