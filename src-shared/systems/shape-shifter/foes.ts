import { roughMean } from '../../dice/mean';
import { chanceOfAtLeast } from '../../dice/odds';
import type { Foe } from '../../model/foe';
import { totalOf } from '../../rules/breakdown';
import { ourFoesIn } from '../../rules/ready-foes';
import type { Foes } from '../../rules/system/foes';
import { neededToHit, planAttack } from './attack-plan';
import { D20 } from './initiative';
import { PRINTED_FIGURES } from './printed-figures';
import type { Sheet } from './sheet';
import { TERMS } from './terms';

const ourFoe = ourFoesIn(TERMS);

const READY: readonly Foe[] = [
  ourFoe(
    'Goblin',
    'goblinoid cave ruin',
    { hp: 5, icon: 'goblin', dex: 1, ac: 2, weapon: 'dagger', group: 'the goblins' },
    { name: 'Duck', when: 'after-initiative', uses: 1, ac: 2, self: true },
  ),
  ourFoe(
    'Goblin Chief',
    'goblinoid cave ruin boss',
    { hp: 20, icon: 'orc', str: 2, dex: 1, ac: 4, weapon: 'long sword', hit: 1 },
    { name: 'War Cry', when: 'before-initiative', uses: 1, hit: 2, rounds: 2 },
  ),
  ourFoe(
    'Bandit',
    'humanoid wild ruin sewer',
    { hp: 9, icon: 'bandit', str: 1, dex: 1, weapon: 'long sword' },
    { name: 'Sand in the Eyes', uses: 1, hit: -2, lasts: 'turn' },
  ),
  ourFoe(
    'Bandit Archer',
    'humanoid wild ruin ranged',
    { hp: 7, icon: 'archer', dex: 2, weapon: 'missile' },
    { name: 'Take Aim', uses: 2, hit: 2, self: true },
  ),
  ourFoe(
    'Giant Rat',
    'beast sewer cave crypt',
    { hp: 3, icon: 'rat', dex: 2, weapon: '1d3', group: 'the rats' },
    { name: 'Gnaw', when: 'after-action', uses: 1, damage: 1 },
  ),
  ourFoe(
    'Wolf',
    'beast wild cave',
    { hp: 9, icon: 'wolf', str: 1, dex: 2, weapon: '1d6', speed: 8, group: 'the pack' },
    {
      name: 'Drag Down',
      when: 'after-action',
      uses: 1,
      condition: 'prone',
      lasts: 'lasting',
      text: 'Only after a bite that hit.',
    },
  ),
  ourFoe(
    'Skeleton',
    'undead crypt ruin',
    { hp: 8, icon: 'skeleton', ac: 3, weapon: '1d6', group: 'the dead' },
    { name: 'Reassemble', when: 'after-action', uses: 1, heal: '1d4', self: true },
  ),
  ourFoe(
    'Wraith',
    'undead crypt boss',
    { hp: 24, icon: 'ghost', dex: 3, ac: 5, weapon: '1d8', hit: 3 },
    { name: 'Grave Chill', uses: 2, damage: '2d4', hit: -1, rounds: 2 },
  ),
  ourFoe(
    'Werebear',
    'beast humanoid cave sewer boss',
    { hp: 32, icon: 'bear', str: 4, ac: 2, weapon: '1d10' },
    {
      name: 'Take the Shape',
      when: 'before-initiative',
      uses: 1,
      ac: 2,
      bonus: 2,
      lasts: 'fight',
      self: true,
    },
  ),
];

/** A foe is measured against these figures, which are those of a traveller in light armour. */
const USUAL = { needed: 12, toHit: 2 };

const chanceOf = (needed: number): number => chanceOfAtLeast(D20, needed) ?? 0;

export const FOES: Foes<Sheet> = {
  printed: PRINTED_FIGURES,
  ready: READY,
  measure(combatant, house) {
    const plan = planAttack(combatant, house);
    return {
      deals:
        chanceOf(USUAL.needed - totalOf(plan.toHit.bonuses)) *
        (roughMean(plan.damage.dice) + totalOf(plan.damage.bonuses)),
      takes: chanceOf(neededToHit(combatant) - USUAL.toHit),
    };
  },
};
