import { gameFrom } from './games';

/** Four heroes with abilities against four foes with theirs, in a ruined hall. */
export const SKIRMISH = `campaign craftsmen
house centred-rolls on
field 20x14
paint rock 9,0 to 10,2
paint difficult 8,10 to 11,12
paint water 3,11 to 5,13
scenery pillar 6,4
scenery pillar 6,9
scenery pillar 13,4
scenery pillar 13,9
scenery table 9,6 to 10,6
scenery crate 16,1 to 17,1
add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed at 3,6
add Tobbin party dex=7 con=3 armor=B weapon=1d6,dextrous,one-handed,+1,thrown5 at 3,8
add Ysolde party int=6 dex=2 con=2 armor=A weapon=1d8,intelligent,two-handed,range10 at 1,6
add Aldous party str=4 int=2 con=4 armor=D weapon=1d8,mighty,one-handed at 2,7
ability Maren Cleave usage=encounter needs=melee area="radius 1" hit="1[W] damage" miss="half damage"
ability Maren Hew needs=melee hit="1[W] damage, prone if advantage"
ability Tobbin Riposte usage=encounter trigger=is-missed needs=melee hit="1[W] damage"
ability Tobbin Nick needs=melee hit="1[W] damage, ongoing 1 bleeding for 2 rounds"
ability Ysolde Cinders usage=daily area="area 3 within 10" attack=intelligence vs=reflex hit="2d6 fire damage" zone="1d4 true fire damage" lasts="for 2 rounds"
ability Ysolde Frost needs=ranged hit="1[W] cold damage, slowed until the end of its next turn"
ability Aldous Mend cost=minor uses=2 target=ally range=5 effect="heal 2d6"
ability Aldous Challenge needs=melee hit="1[W] damage, marked until the end of your next turn"
add Ogre foes str=6 con=7 speed=5 armor=C size=2 weapon=1d12,strong,two-handed,-1 at 15,6
add Sellsword foes str=6 con=4 armor=C weapon=1d8,strong,one-handed at 15,9
add Archer foes dex=7 con=3 weapon=1d8,dextrous,two-handed,range12 at 18,5
add Hexer foes int=6 dex=1 con=3 weapon=1d6,intelligent,range8 at 18,8
ability Ogre Sweep recharge=5 area="blast 2 by 2" hit="1[W] damage, push 1, prone"
ability Sellsword Slam recharge=5 range=1 attack=strength vs=fortitude hit="1d8 damage, push 1, prone"
ability Archer Slip needs=ranged recharge=4 hit="1[W] damage" effect="you shift 1"
ability Hexer Glare cost=minor recharge=4 attack=intelligence vs=willpower hit="-2 accuracy until the end of its next turn"`;

const HALL = SKIRMISH.split('\n')
  .filter((line) => /^(field|paint|scenery) /.test(line))
  .join('\n');

/** Four stock heroes of level 5 against four built-in monsters, in the same hall. */
export const FIFTH_EDITION_SKIRMISH = `campaign 5e
${HALL}
add Brom party class=fighter level=5 at 3,6
add Fen party class=rogue level=5 at 3,8
add Ilse party class=wizard level=5 at 1,6
add Odile party class=cleric level=5 at 2,7
add Owlbear foes at 15,6
add Veteran foes at 15,9
add Ogre foes at 17,3
add "Cult Fanatic" foes at 18,8`;

/** Four against four in the same hall, with traits that a game gives to its blades and to its bows. */
export const plainSkirmish = (campaign: string, blade: string, bow: string) => `${campaign}
${HALL}
${['3,6', '3,8', '1,6', '2,7', '15,6', '15,9', '18,5', '18,8']
  .map((tile, nth) => `add F${nth} ${nth < 4 ? 'party' : 'foes'} ${nth % 4 < 2 ? blade : bow} at ${tile}`)
  .join('\n')}
ability F0 F4 Sweep recharge=5 area="radius 1" hit="1[W] damage, prone"
ability F3 F7 Mend uses=2 target=ally range=5 effect="heal 1d4"`;

export const skirmish = () => gameFrom(SKIRMISH);
