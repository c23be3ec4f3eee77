/** The roll behind every attack, skill and attribute check: 3d8 with exploding 8s, against a target number less the skill. */

import { parseFormula, type Formula } from '../../dice/notation';
import { chanceOfAtLeast } from '../../dice/odds';
import { int } from '../../forms/specs';
import type { Value, Values } from '../../forms/values';
import type { Line } from '../../model/log-entry';
import type { PlayState } from '../../model/state';
import { bonusLines, diceLine, totalLine, totalOf } from '../../rules/breakdown';
import { showsFaces } from '../../rules/called-dice';
import { decree, marginOf } from '../../rules/test';
import { hasEffect } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { isSurprised } from '../../rules/rounds/turns';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus, Forecast } from '../../rules/system/rolls';
import { formatNumber } from '../../util/text';
import { ATTRIBUTE_NAMES, type Attribute } from './attributes';
import { HOUSE } from './house';
import { rankOf } from './ranks';
import type { Character, Sheet } from './sheet';
import { HIGHEST_RANK, type Skill } from './skills';

const EXPLODING = { once: parseFormula('3d8!o'), chained: parseFormula('3d8!') };

/** The automatic failure: three twos fail whatever is needed. */
export const MISHAP = { face: 2, total: 6, chance: 1 / 8 ** 3 };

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
}

/** The options by which the DM adjusts any roll. */
export interface TaskOptions extends Pick<Task, 'outcome'> {
  mod?: number;
  skill?: number;
}

interface TaskResult {
  total: number;
  need: number;
  success: boolean;
  margin: number;
  lines: Line[];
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
  const own = { label: `${skill.name} skill`, value: rank };
  if (!skill.attribute || !isOffGuard(state, actor)) return [own];
  const bonus = Math.min(rank, Math.max(0, actor.sheet.modifiers[skill.attribute]));
  return [own, { label: `Surprised: no ${ATTRIBUTE_NAMES[skill.attribute]} bonus`, value: -bonus }];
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

const isDecreedWon = (outcome: Value): boolean => outcome === 'success' || outcome === 'hit';

export function forecastOf(house: Values, task: Task): Forecast {
  const need = needOf(task);
  const reached = chanceOfAtLeast(diceOf(house), need) ?? 0;
  return {
    chance: task.outcome
      ? Number(isDecreedWon(task.outcome))
      : reached - (need <= MISHAP.total ? MISHAP.chance : 0),
    summary: `Target ${formatNumber(totalOf(task.against))}, needs ${need} on 3d8`,
    bonuses: termsOf(task),
  };
}

export function rollTask(
  ctx: StepContext<Sheet>,
  task: Task,
  request: { purpose: string; subject: string | null; label: string },
): TaskResult {
  const need = needOf(task);
  const rolled = ctx.roll(diceOf(ctx.state.house), { ...request, detail: `Needs ${need}` });
  const { total } = rolled;
  const mishap = showsFaces(ctx, rolled, [MISHAP.face, MISHAP.face, MISHAP.face]);
  if (task.outcome) decree(ctx);
  const success = task.outcome ? isDecreedWon(task.outcome) : total >= need && !mishap;
  const margin = marginOf(success, total - need);
  ctx.emit({ type: 'rolled', roll: { total, success, margin } });
  const [base, ...terms] = termsOf(task);
  const lines = [
    ...(base ? [{ label: base.label, value: formatNumber(base.value) }] : []),
    ...bonusLines(terms),
    { label: 'Needed', value: String(need) },
    diceLine('3d8', rolled),
    mishap && !success
      ? { label: 'Three twos always fail' }
      : totalLine(`Rolled ${total}, a margin of`, margin),
  ];
  return { total, need, success, margin, lines };
}

/** Rolls a task and logs it. `sequel` words what comes of a success by that margin. */
export function tryTask(
  ctx: StepContext<Sheet>,
  actor: Character | undefined,
  title: string,
  task: Task,
  sequel?: (margin: number) => string | undefined,
  others: readonly Character[] = [],
): TaskResult {
  const result = rollTask(ctx, task, { purpose: 'check', subject: actor?.id ?? null, label: title });
  const { success, total, need, margin, lines } = result;
  const about = [...(actor ? [actor] : []), ...others].map(({ id }) => id);
  ctx.tell({
    text: `${title} ${success ? 'succeeds' : 'fails'}`,
    aside: `${total} vs ${need}`,
    verdict: success ? 'Success' : 'Failure',
    about,
    breakdown: [lines],
  });
  const text = success && sequel?.(margin);
  if (text) ctx.tell({ text, about });
  return result;
}
