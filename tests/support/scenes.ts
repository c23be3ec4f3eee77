import { craftsmen, tableOf } from './table';

/** Four creatures of 20 HP, in alphabetical turn order, before the fight starts. */
export const lineUp = (system: string) =>
  tableOf(
    system,
    `add Ada party hp=20 init=20
     add Bram party hp=20 init=15
     add Cultist foes hp=20 init=10
     add Drake foes hp=20 init=5`,
  );

/** The line-up on Ada's turn in round 1. */
export const brawl = (system: string) => lineUp(system).play('start');

/**
 * A Craftsmen fight on Maren's first turn. Unless told otherwise she has 27 HP and attacks at +6 for 1d10 + 6, and
 * the ogre has 100 HP and Armor of evasion 5 and mitigation 2.
 */
export const duel = ({ maren = 'str=6 con=4 weapon=1d10,strong,two-handed', ogre = 'armor=C' } = {}) =>
  craftsmen(
    `add Maren party init=20 ${maren}
     add Ogre foes hp=100 init=10 ${ogre}
     start`,
  );

/**
 * A Craftsmen fight on a 20 by 20 field, on Maren's first turn. She stands at 5,5 with 27 HP, and attacks at +6 for
 * 1d10 + 6. The ogre stands beside her at 6,5 with 100 HP and a 1d6 club; its Armor is 5 / 2 and all else is 0.
 */
export const skirmish = (lines = '') =>
  craftsmen(
    `field 20x20
     add Maren party init=20 str=6 con=4 weapon=1d10,strong,two-handed at 5,5
     add Ogre foes init=10 hp=100 armor=C weapon=1d6 at 6,5
     start
     ${lines}`,
  );

/** An arrow and a club drop Ysolde, who rolls as she lies dying. The arrow is step 10, and there are 15. */
export const PILLAR = `campaign craftsmen
house centred-rolls on
field 12x9
scenery pillar 5,3
add "Goblin 2" foes hp=14 dex=4 armor=B weapon=1d8,dextrous,two-handed,range10,name:Bow init=14 at 9,2
add Ogre foes hp=60 str=5 con=6 armor=C weapon=1d12,strong,two-handed init=11 at 4,5
add Ysolde party hp=21 int=6 dex=2 con=2 armor=A icon=wizard init=9 at 3,4
add Maren party str=6 con=4 armor=C weapon=1d10,strong,two-handed icon=knight init=6 at 5,6
start
attack "Goblin 2" Ysolde dice 2,5,3,7
next
attack Ogre Ysolde dice 6,5,3,8
next dice 2
next
attack Maren Ogre dice 5,5,4`;
