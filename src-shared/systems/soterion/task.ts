/** The roll behind every attack, skill and attribute check: 3d8 with exploding 8s, against a target number less the skill. */

import { parseFormula, type Formula } from '../../dice/notation';
import { int } from '../../forms/specs';
import type { Value, Values } from '../../forms/values';
import type { Line } from '../../model/log-entry';
import { succeeds } from '../../model/outcome';
import type { PlayState } from '../../model/state';
import { bonusLines, totalLine, totalOf } from '../../rules/breakdown';
import { tellCheck } from '../../rules/checks';
import { hasEffect } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { bonusesTo } from '../../rules/modifiers';
import { PLAIN_OWNERS } from '../../rules/repertoire';
import { isSurprised } from '../../rules/rounds/turns';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus, Forecast } from '../../rules/system/rolls';
import type { Botch, NamedModifier, Test, TestResult } from '../../rules/system/tests';
import { decreedBy, diceLinesOf, resolveTest } from '../../rules/test';
import { chanceOf } from '../../rules/test-odds';
import { formatNumber } from '../../util/text';
import { ATTRIBUTE_NAMES, type Attribute } from './attributes';
import { HOUSE } from './house';
import { rankOf } from './ranks';
import type { Character, Sheet } from './sheet';
import { COMBAT_SKILLS, HIGHEST_RANK, type Skill } from './skills';

const EXPLODING = { once: parseFormula('3d8!o'), chained: parseFormula('3d8!') };

/** The automatic failure: three twos fail whatever is needed. */
export const THREE_TWOS: Botch = { faces: [2, 2, 2], chance: 1 / 8 ** 3, text: 'Three twos always fail' };

export const diceOf = (house: Values): Formula =>
  EXPLODING[houseValue(house, HOUSE.chainedEights) ? 'chained' : 'once'];

export const MODIFIER = int('Added to the target', -999, 999, { blank: '0', aliases: ['modifier'] });

export const SKILL_OVERRIDE = int('Skill', 0, HIGHEST_RANK, { blank: 'as on the sheet', rare: true });

/** A roll of 3d8 before it is made. */
export interface Task {
  /** The base target number, and all that raises it. */
  against: Bonus[];
  /** The skill or attribute, which comes off it. */
  ability: Bonus[];
  /** What the DM has decreed: success, failure, hit or miss. */
  outcome?: Value;
  /** Their plain amounts are already in `ability`. */
  modifiers?: readonly NamedModifier[];
}

/** The options by which the DM adjusts any roll. */
export interface TaskOptions extends Pick<Task, 'outcome'> {
  mod?: number;
  skill?: number;
}

export const taskOf = (against: Bonus[], ability: Bonus[], { mod = 0, outcome }: TaskOptions = {}): Task => ({
  against: [...against, { label: 'DM’s modifier', value: mod }],
  ability,
  outcome,
});

export const isOffGuard = (state: PlayState, creature: Character): boolean =>
  hasEffect(creature, 'surprised') || isSurprised(state, creature.id);

/** A skill's figure already holds its attribute's bonus, so surprise takes that back out. */
export function skillTerms(state: PlayState, actor: Character, skill: Skill, override?: number): Bonus[] {
  const rank = override ?? rankOf(actor.sheet, skill, state.house);
  const own = [
    { label: `${skill.name} skill`, value: rank },
    ...(COMBAT_SKILLS.includes(skill.key) ? [] : bonusesTo(PLAIN_OWNERS, actor, 'skills')),
  ];
  if (!skill.attribute || !isOffGuard(state, actor)) return own;
  const bonus = Math.min(rank, Math.max(0, actor.sheet.modifiers[skill.attribute]));
  return [...own, { label: `Surprised: no ${ATTRIBUTE_NAMES[skill.attribute]} bonus`, value: -bonus }];
}

export const attributeTerm = ({ sheet }: Character, attribute: Attribute): Bonus => ({
  label: ATTRIBUTE_NAMES[attribute],
  value: sheet.scores[attribute],
});

export const needOf = ({ against, ability }: Task): number =>
  Math.max(1, totalOf(against) - totalOf(ability));

const termsOf = ({ against, ability }: Task): Bonus[] => [
  ...against,
  ...ability.map(({ label, value }) => ({ label, value: -value })),
];

function explain(task: Task, result: TestResult): Line[] {
  const { total, margin, isBotched } = result;
  const [base, ...terms] = termsOf(task);
  return [
    ...(base ? [{ label: base.label, value: formatNumber(base.value) }] : []),
    ...bonusLines(terms),
    { label: 'Needed', value: String(needOf(task)) },
    ...diceLinesOf(result, '3d8'),
    isBotched ? { label: THREE_TWOS.text } : totalLine(`Rolled ${total}, a margin of`, margin),
  ];
}

/** The skill comes off the target number, and is not added to the dice, because the need never falls below 1. */
export const testOf = (house: Values, task: Task, kind: Test['kind'] = 'check'): Test => ({
  kind,
  roll: { dice: diceOf(house), bonuses: [] },
  against: { label: 'a need of', value: needOf(task) },
  modifiers: task.modifiers,
  botch: THREE_TWOS,
  decree: decreedBy(task.outcome),
  rollsUnderDecree: true,
  explain: (result) => explain(task, result),
});

export const forecastOf = (house: Values, task: Task): Forecast => ({
  chance: chanceOf(testOf(house, task)),
  summary: `Target ${formatNumber(totalOf(task.against))}, needs ${needOf(task)} on 3d8`,
  bonuses: termsOf(task),
});

/** Rolls a task and logs it. `sequel` words what comes of a success by that margin. */
export function tryTask(
  ctx: StepContext<Sheet>,
  actor: Character | undefined,
  title: string,
  task: Task,
  sequel?: (margin: number) => string | undefined,
  others: readonly Character[] = [],
): { success: boolean; margin: number } {
  const request = {
    purpose: 'check',
    subject: actor?.id ?? null,
    label: title,
    detail: `Needs ${needOf(task)}`,
  };
  const result = resolveTest(ctx, testOf(ctx.state.house, task), request);
  const about = [...(actor ? [actor] : []), ...others].map(({ id }) => id);
  tellCheck(ctx, result, title, about);
  const success = succeeds(result.outcome);
  const text = success && sequel?.(result.margin);
  if (text) ctx.tell({ text, about });
  return { success, margin: result.margin };
}
