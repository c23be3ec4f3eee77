import { defineFields, type Read } from '../../forms/define';
import { choice, int } from '../../forms/specs';
import { makeRoll, planned } from '../../rules/breakdown';
import { CHECK_OUTCOME, tellTotal } from '../../rules/checks';
import { SECRET } from '../../rules/secret';
import type { Check } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { ATTRIBUTE_CHOICES, ATTRIBUTE_NAMES } from './attributes';
import { baseOf, difficultyField } from './difficulty';
import type { Character, Sheet } from './sheet';
import { attributeTerm, diceOf, forecastOf, MODIFIER, taskOf, tryTask, type Task } from './task';

const OPTIONS = defineFields({
  category: { ...difficultyField({}, 'Category'), blank: 'none' },
  target: int('Or a target number', -999, 999, { blank: 'none', aliases: ['difficulty', 'dc'] }),
  skill: int('Skill', -999, 999, { blank: '0' }),
  attribute: choice('Or an attribute', ATTRIBUTE_CHOICES, { blank: 'none' }),
  mod: MODIFIER,
  secret: SECRET,
  outcome: CHECK_OUTCOME,
});

/** A check with neither a category nor a target number is only a roll, and has no task. */
function taskIn(actor: Character | undefined, options: Read<typeof OPTIONS>): Task | undefined {
  const { attribute, skill, target, category } = options;
  if (attribute && skill !== undefined) refuse('A check is of a skill or of an attribute, not both.');
  const ability = attribute
    ? attributeTerm(actor ?? refuse('Say whose attribute it is.'), attribute)
    : { label: 'Skill', value: skill ?? 0 };
  if (target !== undefined && category) refuse('Give a category or a target number, not both.');
  const base =
    target === undefined ? category && baseOf(category) : { label: 'Target number', value: target };
  return base && taskOf([base], [ability], options);
}

/** A skill check or an attribute check. */
export const check: Check<Sheet> = {
  fields: OPTIONS,
  summary: () => '3d8 with exploding 8s',
  forecast({ house }, actor, values) {
    const task = taskIn(actor, OPTIONS.from(values));
    return task && forecastOf(house, task);
  },
  perform(ctx, actor, values) {
    const options = OPTIONS.from(values);
    const task = taskIn(actor, options);
    const kind = options.attribute ? `${ATTRIBUTE_NAMES[options.attribute]} check` : 'check';
    const title = actor ? `${actor.name}’s ${kind}` : 'A check';
    ctx.name(title);
    if (task) return void tryTask(ctx, actor, title, task);
    if (options.outcome) refuse('A check with no target number has no outcome to decree.');
    const request = { purpose: 'check', subject: actor?.id ?? null, label: title };
    tellTotal(ctx, makeRoll(ctx, planned(diceOf(ctx.state.house)), request), title, actor ? [actor.id] : []);
  },
};
