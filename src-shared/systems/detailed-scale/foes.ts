import { roughMean } from '../../dice/mean';
import type { Foe } from '../../model/foe';
import { totalOf } from '../../rules/breakdown';
import { ourFoesIn } from '../../rules/ready-foes';
import type { Foes } from '../../rules/system/foes';
import type { Bonus } from '../../rules/system/rolls';
import { chanceOf } from '../../rules/test-odds';
import { normalAcParts } from './armour-class';
import { damageBonuses, hitBonuses, rollToHit } from './attack-roll';
import { attackGripsOf, damageDiceOf, type Grip } from './fighting-style';
import { PRINTED_FIGURES } from './printed-figures';
import type { Fighter, Sheet } from './sheet';
import { routineFor } from './tables/attacks';
import { TERMS } from './terms';

const ourFoe = ourFoesIn(TERMS);

const NATURAL = { primary: 'natural', secondary: 'natural' };

const READY: readonly Foe[] = [
  ourFoe('Goblin', 'goblinoid cave ruin', {
    hp: 6,
    icon: 'goblin',
    dex: 1,
    primary: 'hatchet',
    secondary: 'buckler',
    armor: 'light-clothing',
    worth: 60,
  }),
  ourFoe('Goblin Chief', 'goblinoid cave ruin boss', {
    hp: 22,
    icon: 'orc',
    class: 'F1',
    level: 4,
    str: 2,
    dex: 1,
    primary: 'battle-axe',
    secondary: 'medium-shield',
    armor: 'scale-vest',
    worth: 500,
  }),
  ourFoe('Brigand', 'humanoid ruin sewer wild', {
    hp: 11,
    icon: 'bandit',
    level: 2,
    str: 1,
    primary: 'short-sword',
    secondary: 'buckler',
    armor: 'laminate-cuirass',
    worth: 150,
  }),
  ourFoe('Crossbowman', 'humanoid ruin ranged', {
    hp: 9,
    icon: 'archer',
    level: 2,
    dex: 1,
    primary: 'light-crossbow',
    armor: 'padded-clothing',
    spare: 'knife',
    ammo: 20,
    worth: 140,
  }),
  ourFoe('Giant Rat', 'beast sewer cave crypt', {
    hp: 4,
    icon: 'rat',
    dex: 2,
    ...NATURAL,
    'primary-damage': '1d4',
    'secondary-damage': '1d2',
    'natural-ac': 7,
    worth: 25,
  }),
  ourFoe('Wolf', 'beast wild cave', {
    hp: 12,
    icon: 'wolf',
    level: 2,
    str: 1,
    dex: 2,
    ...NATURAL,
    'primary-damage': '2d4',
    'secondary-damage': '1d4',
    'natural-ac': 9,
    speed: 150,
    worth: 120,
  }),
  ourFoe('Skeleton', 'undead crypt ruin', {
    hp: 10,
    icon: 'skeleton',
    level: 2,
    primary: 'short-spear',
    secondary: 'medium-shield',
    'natural-ac': 7,
    resists: 'piercing',
    weakness: 'smashing',
    worth: 130,
  }),
  ourFoe('Tomb Knight', 'undead crypt boss', {
    hp: 28,
    icon: 'lich',
    class: 'F1',
    level: 6,
    str: 3,
    primary: 'greatsword',
    armor: 'chain-mail',
    gauntlets: true,
    resists: 'piercing',
    worth: 1400,
  }),
  ourFoe('Ogre', 'giant cave sewer boss', {
    hp: 42,
    icon: 'ogre',
    size: 2,
    level: 5,
    str: 4,
    dex: -1,
    primary: 'maul',
    'natural-ac': 9,
    worth: 750,
  }),
  ourFoe(
    'Goblin Shaman',
    'goblinoid cave ruin',
    { hp: 9, icon: 'goblin', class: 'M', level: 3, int: 2, primary: 'quarterstaff', worth: 220 },
    { name: 'Spit Embers', cost: 'spell', range: 8, attack: 'int', hit: '2d4 fire damage' },
    {
      name: 'Grasping Mud',
      cost: 'spell',
      uses: 1,
      range: 8,
      save: 'str',
      dc: 12,
      failed: '-3 speed (save ends), -2 AC (save ends)',
    },
  ),
  ourFoe(
    'Grave Priest',
    'humanoid crypt ruin',
    {
      hp: 16,
      icon: 'cleric',
      class: 'C',
      level: 4,
      int: 2,
      primary: 'light-mace',
      armor: 'cuir-bouilli-cuirass',
      worth: 400,
    },
    { name: 'Knit Flesh', cost: 'spell', uses: 2, touch: true, effect: 'heal 2d6+int' },
    {
      name: 'Grave Chill',
      cost: 'spell',
      rounds: 1,
      range: 10,
      save: 'int',
      dc: 13,
      failed: '3d6 cold damage',
      saved: 'half damage',
    },
  ),
  ourFoe(
    'Cinder Drake',
    'dragon cave boss',
    {
      hp: 48,
      icon: 'dragon',
      size: 2,
      level: 6,
      str: 3,
      ...NATURAL,
      'primary-damage': '2d6',
      'secondary-damage': '1d8',
      'natural-ac': 14,
      resists: 'fire all',
      weakness: 'cold',
      worth: 1600,
    },
    {
      name: 'Cinder Breath',
      recharge: 6,
      area: 'cone 4',
      catches: 'everyone',
      save: 'dex',
      dc: 14,
      failed: '4d6 fire damage',
      saved: 'half damage',
    },
  ),
];

/** Foes are measured against a lightly armed fighter. */
const USUAL = { armourClass: 15, toHit: 2 };

const chanceToHit = (bonuses: Bonus[], ac: number): number => chanceOf(rollToHit(bonuses, ac)) ?? 0;

function dealtWith(fighter: Fighter, grip: Grip | undefined): number {
  if (!grip) return 0;
  const chance = chanceToHit(hitBonuses(fighter, grip), USUAL.armourClass);
  return chance * (roughMean(damageDiceOf(grip)) + totalOf(damageBonuses(fighter, grip)));
}

export const FOES: Foes<Sheet> = {
  printed: PRINTED_FIGURES,
  ready: READY,
  measure(fighter, house) {
    const { primary, secondary, onlyAfterMiss } = routineFor(fighter.sheet.kind, fighter.sheet.level);
    const [first, second] = attackGripsOf(fighter.sheet, false);
    return {
      deals:
        primary * dealtWith(fighter, first) + (onlyAfterMiss ? 0.5 : secondary) * dealtWith(fighter, second),
      takes: chanceToHit([], totalOf(normalAcParts(fighter, house)) - USUAL.toHit),
    };
  },
};
