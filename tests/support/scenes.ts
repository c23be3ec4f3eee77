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
