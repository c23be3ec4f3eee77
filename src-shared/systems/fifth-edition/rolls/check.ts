/** The game's own check, by an ability or a skill. */

import { defineFields, type Read } from '../../../forms/define';
import { findChoice, readNumber } from '../../../forms/fields';
import { capitalised, choice, int, text } from '../../../forms/specs';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { CHECK_OUTCOME, madeRollOf, tellCheck, tellTotal } from '../../../rules/checks';
import { DM_MODIFIER, EDGE, modifiersIn } from '../../../rules/saves';
import { SECRET } from '../../../rules/secret';
import type { Check } from '../../../rules/system/actions';
import type { Test } from '../../../rules/system/tests';
import { judgeTest, resolveTest, rollTest, spendModifiers } from '../../../rules/test';
import { forecastOf } from '../../../rules/test-odds';
import { refuse } from '../../../util/refusal';
import type { Sheet } from '../sheet/sheet';
import { SCORE_CHOICES, SKILLS, type Score, type Skill } from '../words/scores';
import { checkModifiers, checkName, checkTest, plainCheck } from './d20';
import { edgeText } from './edges';

/** A skill of several words can be typed by its first. */
const SKILL_CHOICES = capitalised(SKILLS, (skill) =>
  skill.includes(' ') ? [skill.split(' ')[0] ?? '', skill.replaceAll(' ', '-')] : [],
);

function readSkill(typed: string): Score | Skill | number {
  if (/^[+−-]?\d/.test(typed)) return readNumber('A bonus', typed, -999, 999);
  const found = findChoice([...SKILL_CHOICES, ...SCORE_CHOICES], typed);
  return (
    (found?.value as Score | Skill | undefined) ?? refuse(`“${typed}” is not a skill, an ability or a bonus.`)
  );
}

const FIELDS = defineFields({
  target: int('DC', -999, 999, { aliases: ['difficulty', 'dc'], blank: 'none' }),
  of: choice('Skill', SKILL_CHOICES, { blank: 'none' }),
  ability: choice('Ability', SCORE_CHOICES, { blank: 'by the skill' }),
  skill: text('Bonus', 30, { aliases: ['stat', 'bonus'], blank: 'by the sheet', check: readSkill }),
  mod: DM_MODIFIER,
  edge: EDGE,
  secret: SECRET,
  outcome: CHECK_OUTCOME,
});

function nameIn({ of, ability, skill }: Read<typeof FIELDS>): Score | Skill | undefined {
  const typed = skill ? readSkill(skill) : undefined;
  return typeof typed === 'string' ? typed : (of ?? ability);
}

function testOf(state: PlayState<Sheet>, actor: Creature<Sheet> | undefined, values: Values): Test {
  const options = FIELDS.from(values);
  const { target = 0, skill } = options;
  const name = nameIn(options);
  const typed = skill ? readSkill(skill) : undefined;
  const bonus = typeof typed === 'number' ? typed : undefined;
  if (name && !actor && bonus === undefined) refuse(`Say who makes the ${checkName(name)} check.`);
  if (name && actor) {
    const test = checkTest(state, actor, name, target, values);
    const bonuses = test.roll.bonuses.with(0, { label: checkName(name), value: bonus ?? 0 });
    return bonus === undefined ? test : { ...test, roll: { ...test.roll, bonuses } };
  }
  const modifiers = [...(actor ? checkModifiers(state.house, state, actor) : []), ...modifiersIn(values)];
  return plainCheck([{ label: 'Bonus', value: bonus ?? 0 }], modifiers, target, values.outcome);
}

export const CHECK: Check<Sheet> = {
  fields: FIELDS,
  summary: () => '1d20',
  forecast(state, actor, values) {
    if (values.target === undefined) return undefined;
    const test = testOf(state, actor, values);
    const hint = edgeText(test);
    return { ...forecastOf(test), ...(hint && { hint }) };
  },
  perform(ctx, actor, values) {
    const options = FIELDS.from(values);
    const name = nameIn(options);
    const title = actor ? `${actor.name}’s ${name ? `${checkName(name)} ` : ''}check` : 'A check';
    const about = actor ? [actor.id] : [];
    if (options.outcome && options.target === undefined)
      refuse('A check with no difficulty has no outcome to decree.');
    ctx.name(title);
    const test = testOf(ctx.state, actor, values);
    const request = { purpose: 'check', subject: actor?.id ?? null, label: title };
    if (options.target !== undefined) return tellCheck(ctx, resolveTest(ctx, test, request), title, about);
    const result = judgeTest(ctx, test, rollTest(ctx, test, request));
    spendModifiers(ctx, test.modifiers ?? []);
    tellTotal(ctx, madeRollOf(result), title, about);
  },
};
