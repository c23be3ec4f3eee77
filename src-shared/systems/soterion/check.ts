import type { Values } from '../../forms/values';
import { makeRoll, planned } from '../../rules/breakdown';
import { CHECK_OUTCOME, tellTotal } from '../../rules/checks';
import { SECRET } from '../../rules/secret';
import type { Check } from '../../rules/system/actions';
import type { Bonus } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { ATTRIBUTE_CHOICES, ATTRIBUTE_NAMES, type Attribute } from './attributes';
import { baseOf, difficultyField, type Category } from './difficulty';
import { numberField } from './fields';
import type { Character, Sheet } from './sheet';
import { attributeTerm, diceOf, forecastOf, MODIFIER, taskOf, tryTask, type Task } from './task';

function baseIn({ target, category }: Values): Bonus | undefined {
  if (target !== undefined && category) refuse('Give a category or a target number, not both.');
  if (target !== undefined) return { label: 'Target number', value: Number(target) };
  return category ? baseOf(category as Category) : undefined;
}

function taskIn(actor: Character | undefined, options: Values): Task | undefined {
  const { attribute, skill } = options;
  if (attribute && skill !== undefined) refuse('A check is of a skill or of an attribute, not both.');
  const ability = attribute
    ? attributeTerm(actor ?? refuse('Say whose attribute it is.'), attribute as Attribute)
    : { label: 'Skill', value: Number(skill ?? 0) };
  const base = baseIn(options);
  return base && taskOf([base], [ability], options);
}

export const check: Check<Sheet> = {
  fields: [
    { ...difficultyField({}, 'Category'), key: 'category', blank: 'none' },
    { ...numberField('target', 'Or a target number', -999, 999, 'none'), aliases: ['difficulty', 'dc'] },
    numberField('skill', 'Skill', -999, 999, '0'),
    { key: 'attribute', label: 'Or an attribute', kind: 'choice', choices: ATTRIBUTE_CHOICES, blank: 'none' },
    MODIFIER,
    SECRET,
    CHECK_OUTCOME,
  ],
  summary: () => '3d8 with exploding 8s',
  forecast({ house }, actor, options) {
    const task = taskIn(actor, options);
    return task && forecastOf(house, task);
  },
  perform(ctx, actor, options) {
    const task = taskIn(actor, options);
    const kind = options.attribute ? `${ATTRIBUTE_NAMES[options.attribute as Attribute]} check` : 'check';
    const title = actor ? `${actor.name}’s ${kind}` : 'A check';
    ctx.name(title);
    if (task) return void tryTask(ctx, actor, title, task);
    if (options.outcome) refuse('A check with no target number has no outcome to decree.');
    const request = { purpose: 'check', subject: actor?.id ?? null, label: title };
    tellTotal(ctx, makeRoll(ctx, planned(diceOf(ctx.state.house)), request), title, actor ? [actor.id] : []);
  },
};
