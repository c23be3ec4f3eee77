/** How abilities are played in Freeform: with the campaign's dice, and a creature's own numbers where they name none. */

import { parseFormula, type Formula } from '../../dice/notation';
import { PLAIN_MOVES } from '../../features/movement/forced';
import type { Activity } from '../../model/activity';
import type { Creature } from '../../model/creature';
import { planned, totalOf } from '../../rules/breakdown';
import { bonusesTo, modifiedTest, modifiersOf } from '../../rules/modifiers';
import { PLAIN_OWNERS } from '../../rules/repertoire';
import { modifiersIn } from '../../rules/saves';
import type { ActivityRules } from '../../rules/system/activities';
import type { Bonus, PlannedRoll } from '../../rules/system/rolls';
import type { Terms } from '../../rules/system/terms';
import type { Test, Tests } from '../../rules/system/tests';
import { decreedBy } from '../../rules/test';
import { CHECK_DICE, formulaFor } from './house';
import type { Sheet } from './sheet';
import { isHelpless, REMINDERS } from './statuses';

const TERMS: Terms = {
  example: 'Ogre Breath recharge=5 area="cone 6" save=dex dc=15 failed="6d6 fire damage" saved="half damage"',
  costs: [],
  defences: [{ value: 'defence', label: 'Defence', aliases: ['defense', 'ac'] }],
  saves: [],
  usualDifficulty: 10,
  figures: { attack: 'attacks', save: 'saves', damage: 'damage', others: ['defence', 'speed', 'initiative'] },
  conditions: REMINDERS,
};

export const ATTACK: Activity = {
  name: 'Attack',
  test: 'attack',
  hit: [{ kind: 'damage', amount: { formula: '0', weapons: 1 } }],
};

export const defenceOf = (creature: Creature<Sheet>): number =>
  creature.sheet.defence + totalOf(bonusesTo(PLAIN_OWNERS, creature, 'defence'));

export const speedOf = (creature: Creature<Sheet>): number =>
  Math.max(0, creature.sheet.speed + totalOf(bonusesTo(PLAIN_OWNERS, creature, 'speed')));

function rollOf(formula: Formula, more: Bonus[]): PlannedRoll {
  const { dice, bonuses } = planned(formula);
  return { dice, bonuses: [...bonuses, ...more] };
}

const attackOn = (target: Creature<Sheet>, roll: PlannedRoll): Test => ({
  kind: 'attack',
  roll,
  against: { label: 'defence', value: defenceOf(target) },
  rollsUnderDecree: true,
});

export const TESTS: Tests<Sheet> = {
  attack: ({ house }, target, _defence, bonuses) =>
    attackOn(target, rollOf(formulaFor('', house, CHECK_DICE), bonuses)),
  save: ({ house }, { sheet }, _against, dc, bonuses) => ({
    kind: 'save',
    roll: rollOf(formulaFor(sheet.save ?? '', house, CHECK_DICE), bonuses),
    against: { label: 'difficulty', value: dc },
  }),
};

export const ACTIVITIES: ActivityRules<Sheet> = {
  ...PLAIN_MOVES,
  terms: TERMS,
  general: () => [ATTACK],
  mayReact: (_state, { actor }) => !isHelpless(actor),
  attack({ house }, { activity, actor, options }, target) {
    const formula = formulaFor(
      String(options.roll ?? activity.bonus ?? actor.sheet.attack),
      house,
      CHECK_DICE,
    );
    const modifiers = [...modifiersOf(PLAIN_OWNERS, actor, TERMS.figures.attack), ...modifiersIn(options)];
    const test = modifiedTest(modifiers, (bonuses) => attackOn(target, rollOf(formula, bonuses)));
    return { ...test, decree: decreedBy(options.outcome) };
  },
  weaponDamage: (_state, { actor, options }) =>
    planned(parseFormula(String(options.damage ?? (actor.sheet.damage || 0)))),
};
