/** Armour class, and the d20 tests that any creature can be asked for: saves, checks and initiative. */

import { upperFirst } from 'es-toolkit';
import { parseFormula } from '../../../dice/notation';
import { repeated } from '../../../dice/terms';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import type { Line } from '../../../model/log-entry';
import type { PlayState } from '../../../model/state';
import { totalOf } from '../../../rules/breakdown';
import { bonusesOf, bonusesTo, modifiersOf } from '../../../rules/modifiers';
import { modifiersIn } from '../../../rules/saves';
import type { Bonus, PlannedRoll } from '../../../rules/system/rolls';
import type { NamedModifier, Test, Tests } from '../../../rules/system/tests';
import { decreedBy } from '../../../rules/test';
import { addedDiceOf, edgeOf, ownDiceOf } from '../../../rules/test-dice';
import { OWNERS } from '../creature/owners';
import { has, incapacity } from '../creature/statuses';
import { traitOf } from '../creature/traits';
import { is2024 } from '../house';
import { wornAcOf } from '../sheet/armour';
import { scoreBonus, skillBonus } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { ABILITY_NAMES, SKILL_SCORES, type Score, type Skill } from '../words/scores';
import { advantage, D20, disadvantage, edgeText, explain, unease, weariness } from './edges';
import { exposureOf, plainAttack } from './exposure';
import { offerLegendaryResistance, SAVE_OPTIONS, saveOn } from './saves';

export { D20 };

/** The names of the modifiers that the parts `base ac` and `least ac` give. They do not add up. */
export const BASE_AC = 'base ac, before dex';
export const LEAST_AC = 'least ac';

export function acOf(creature: Creature<Sheet>): number {
  const worn = wornAcOf(creature.sheet);
  const bonus = totalOf(bonusesTo(OWNERS, creature, 'ac'));
  if (creature.effects.length === 0) return worn + bonus;
  const best = (what: string): number =>
    Math.max(-Infinity, ...modifiersOf(OWNERS, creature, what).map(({ amount }) => amount));
  return Math.max(Math.max(worn, best(BASE_AC) + scoreBonus(creature.sheet, 'dex')) + bonus, best(LEAST_AC));
}

const isSkill = (name: string): name is Skill => Object.hasOwn(SKILL_SCORES, name);

export const checkName = (name: Score | Skill): string =>
  isSkill(name) ? upperFirst(name) : ABILITY_NAMES[name];

/** A check with these bonuses and modifiers, whoever makes it. */
export const plainCheck = (
  own: Bonus[],
  modifiers: NamedModifier[],
  dc: number,
  outcome?: Values[string],
): Test => ({
  kind: 'check',
  roll: { dice: D20, bonuses: [...own, ...bonusesOf(modifiers)] },
  against: { label: 'DC', value: dc },
  modifiers,
  explain,
  decree: decreedBy(outcome),
  rollsUnderDecree: true,
  takesAnyTotal: true,
});

/** All that changes a creature's checks, and those of them that go by these names. */
export const checkModifiers = (
  house: Values,
  state: PlayState<Sheet> | undefined,
  creature: Creature<Sheet>,
  ...figures: string[]
): NamedModifier[] => [
  ...modifiersOf(OWNERS, creature, 'checks', ...figures),
  ...unease(state, creature),
  ...weariness(house, creature, 'check'),
];

/** An ability check, with or without a skill. `options` are the DM's `mod`, `edge` and `outcome`, and another `ability` for a skill. */
export function checkTest(
  state: PlayState<Sheet>,
  creature: Creature<Sheet>,
  name: Score | Skill,
  dc: number,
  options: Values = {},
): Test {
  const { sheet } = creature;
  const score = isSkill(name) ? ((options.ability as Score | undefined) ?? SKILL_SCORES[name]) : name;
  const training = isSkill(name) ? skillBonus(sheet, name) - scoreBonus(sheet, SKILL_SCORES[name]) : 0;
  const modifiers = checkModifiers(state.house, state, creature, `${score} checks`, `${name} checks`);
  const own = { label: checkName(name), value: scoreBonus(sheet, score) + training };
  return plainCheck([own], [...modifiers, ...modifiersIn(options)], dc, options.outcome);
}

/** A test's dice as one roll, for a rule that takes no test. */
function plannedRollOf(test: Test): PlannedRoll {
  const { dice, flat } = ownDiceOf(test);
  const added = addedDiceOf(test).flatMap((each) => parseFormula(each.dice).dice);
  return { dice: { dice: [...dice, ...added], flat }, bonuses: test.roll.bonuses };
}

const PASSIVE_EDGES = { advantage: 5, disadvantage: -5 };

export function passiveOf(state: PlayState<Sheet>, creature: Creature<Sheet>, skill: Skill): number {
  const test = checkTest(state, creature, skill, 0);
  const edge = edgeOf(test);
  const { sheet } = creature;
  const own = (skill === 'perception' ? sheet.passive : undefined) ?? 10 + skillBonus(sheet, skill);
  return own + totalOf(bonusesOf(test.modifiers ?? [])) + (edge ? PASSIVE_EDGES[edge] : 0);
}

function initiativeTest(creature: Creature<Sheet>, house: Values, state: PlayState<Sheet> | undefined): Test {
  const { id, sheet } = creature;
  const modifiers = checkModifiers(house, state, creature, 'dex checks', 'initiative');
  if (is2024(house)) {
    if (state?.fight.surprised.includes(id)) modifiers.push(disadvantage('surprised'));
    if (incapacity(creature)) modifiers.push(disadvantage('incapacitated'));
    if (has(creature, 'invisible')) modifiers.push(advantage('invisible'));
  }
  return plainCheck(
    [{ label: 'Initiative', value: sheet.initiative ?? scoreBonus(sheet, 'dex') }],
    modifiers,
    0,
  );
}

export const initiativeOf = (
  creature: Creature<Sheet>,
  house: Values = {},
  state?: PlayState<Sheet>,
): PlannedRoll => plannedRollOf(initiativeTest(creature, house, state));

/** Says why a creature rolled its initiative with two dice. */
export function initiativeLines(state: PlayState<Sheet>, creature: Creature<Sheet>): Line[] {
  const label = edgeText(initiativeTest(creature, state.house, state));
  return label ? [{ label }] : [];
}

/** The heading of the dice that a critical hit adds, which it does not double as well. */
export const BRUTAL = 'Brutal critical';

export const TESTS: Tests<Sheet> = {
  attack: (_state, target, _defence, bonuses) =>
    plainAttack(bonuses, exposureOf(target, undefined), acOf(target)),
  save: saveOn,
  saveOptions: SAVE_OPTIONS,
  afterSave: offerLegendaryResistance,
  evades: (creature, against) => against === 'dex' && !!traitOf(creature, 'evasion') && !incapacity(creature),
  damage: (_state, roll, { outcome }, _isMain, part) =>
    outcome === 'critical' && part?.under !== BRUTAL
      ? { dice: { dice: repeated(roll.dice.dice, 2), flat: roll.dice.flat }, bonuses: roll.bonuses }
      : roll,
};
