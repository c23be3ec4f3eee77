import { sumBy } from 'es-toolkit';
import type { Foe } from '../../model/foe';
import { totalOf } from '../../rules/breakdown';
import { ourFoesIn } from '../../rules/ready-foes';
import type { Foes } from '../../rules/system/foes';
import { armorOf, guardOf, marginBonus } from './attack-plan';
import { baseOf } from './difficulty';
import { PRINTED_FIGURES } from './printed-figures';
import { knows, rankOf } from './ranks';
import type { Sheet } from './sheet';
import { skillOf } from './skills';
import { TERMS } from './terms';

const ourFoe = ourFoesIn(TERMS);

const READY: readonly Foe[] = [
  ourFoe(
    'Goblin',
    'goblinoid cave ruin',
    {
      hp: 9,
      icon: 'goblin',
      attack: 3,
      defense: 2,
      'ag-mod': 1,
      health: 8,
      dv: 2,
      armor: 'cloth',
      stature: 'small',
      weapon: 'Hatchet',
      group: 'axe',
    },
    { name: 'Hide', attribute: 'ag', rank: 5, easy: 'in the dark', hard: 'by torchlight' },
  ),
  ourFoe(
    'Cutpurse',
    'humanoid sewer ruin',
    {
      hp: 12,
      icon: 'rogue',
      attack: 4,
      defense: 3,
      backstab: 5,
      'ag-mod': 2,
      health: 10,
      'init-bonus': 2,
      armor: 'leather',
      weapon: 'Knife',
    },
    { name: 'Lift a Purse', attribute: 'madx', rank: 6, easy: 'in a crowd', hard: 'from a wary mark' },
  ),
  ourFoe('Road Archer', 'humanoid wild ruin ranged', {
    hp: 13,
    icon: 'archer',
    attack: 5,
    defense: 2,
    'ag-mod': 1,
    health: 11,
    dv: 3,
    armor: 'leather',
    weapon: 'Short bow',
    group: 'bow',
    range: 20,
  }),
  ourFoe('Mercenary Captain', 'humanoid ruin sewer boss', {
    hp: 30,
    icon: 'guard',
    attack: 9,
    defense: 5,
    second: 6,
    health: 15,
    dv: 4,
    armor: 'chain',
    weapon: 'Broadsword',
    group: 'sword',
    intimidate: 7,
    level: 8,
  }),
  ourFoe('Giant Rat', 'beast sewer cave crypt', {
    hp: 5,
    icon: 'rat',
    attack: 2,
    'ag-mod': 2,
    health: 4,
    stature: 'small',
    weapon: 'Teeth',
    group: 'unarmed',
  }),
  ourFoe(
    'Wolf',
    'beast wild cave',
    {
      hp: 12,
      icon: 'wolf',
      attack: 5,
      defense: 2,
      'ag-mod': 2,
      health: 9,
      dv: 2,
      weapon: 'Jaws',
      group: 'unarmed',
      cg: 16,
      'other-armor': 1,
    },
    { name: 'Track by Scent', attribute: 'cg', rank: 8, easy: 'a fresh trail', hard: 'after rain' },
  ),
  ourFoe('Skeleton', 'undead crypt ruin', {
    hp: 12,
    icon: 'skeleton',
    attack: 4,
    defense: 2,
    health: 3,
    dv: 3,
    weapon: 'Rusted sword',
    group: 'sword',
    'other-armor': 3,
  }),
  ourFoe('Crypt Warden', 'undead crypt boss', {
    hp: 32,
    icon: 'lich',
    attack: 9,
    defense: 3,
    second: 5,
    health: 12,
    dv: 5,
    armor: 'plate',
    weapon: 'Greatsword',
    group: 'two-handed-sword',
    level: 9,
  }),
  ourFoe('Cave Troll', 'giant cave boss', {
    hp: 44,
    icon: 'troll',
    size: 2,
    attack: 8,
    defense: 1,
    'ag-mod': -1,
    health: 22,
    dv: 6,
    stature: 'large',
    weapon: 'Stone club',
    group: 'two-handed-blunt',
    ps: 24,
    bash: 10,
    'other-armor': 5,
  }),
];

/** A foe is measured against these figures, which are those of a seasoned guard in leather. */
const USUAL = { skill: 5, guard: 6, damageValue: 3 };
const USUAL_ROLL = 15;
/** About how far the dice stray from the usual roll, either way. */
const SPREAD = 9;

export const FOES: Foes<Sheet> = {
  printed: PRINTED_FIGURES,
  ready: READY,
  measure(character, house) {
    const { sheet } = character;
    const meanDamage = (skill: number, guard: number, damageValue: number): number => {
      const best = Math.max(1, USUAL_ROLL + SPREAD + skill - guard - baseOf('easy').value);
      return (
        Math.min(1, best / (2 * SPREAD)) * (damageValue + marginBonus(Math.round(best / 2), house).value)
      );
    };
    const attacks = (['attack', 'second', 'third'] as const)
      .map(skillOf)
      .filter((skill, nth) => nth === 0 || knows(sheet, skill, house));
    const guard = armorOf(character) + totalOf(guardOf(character, false, house));
    return {
      deals: sumBy(attacks, (skill) =>
        meanDamage(rankOf(sheet, skill, house), USUAL.guard, sheet.damageValue),
      ),
      takes:
        meanDamage(USUAL.skill, guard, USUAL.damageValue) /
        meanDamage(USUAL.skill, USUAL.guard, USUAL.damageValue),
    };
  },
};
