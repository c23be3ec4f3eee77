/** The steps that concern the campaign and not the table: its founding, house rules, game nights and notes. */

import { z } from 'zod';
import { fieldNamed, findField, readField, shownForm, typedForm } from '../../forms/fields';
import { rawFieldsSchema } from '../../forms/values';
import { ROLLING_SIDES, rollingSideSchema } from '../../model/creature';
import { diceHabitSchema } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import { houseValue } from '../../rules/system/house-rules';
import * as arg from '../../rules/commands/args';
import { redefine } from '../definition/defining';

/** The first step of every campaign. It records each default, so that a later release cannot change one under it. */
export const foundCampaign = defineCommand({
  args: {
    house: arg.internal(rawFieldsSchema),
    diceHabits: arg.internal(z.record(rollingSideSchema, diceHabitSchema)),
  },
  decide(ctx, command): void {
    const { houseRules, name } = ctx.system;
    ctx.announce(`A ${name} campaign begins`);
    for (const rule of houseRules) ctx.emit({ type: 'houseRuleSet', key: rule.key, value: rule.default });
    for (const [key, text] of Object.entries(command.house)) {
      const rule = fieldNamed(houseRules, key);
      ctx.emit({ type: 'houseRuleSet', key: rule.key, value: readField(rule, text) });
    }
    for (const side of ROLLING_SIDES)
      ctx.emit({ type: 'diceHabitSet', side, habit: command.diceHabits[side] });
  },
});

/** Choosing a rule starts its value from the one that it has. */
function houseKeyParts({ system, state }: arg.ArgContext, command: { key: string }): arg.Part[] {
  const choices = system.houseRules.map(({ key, label, aliases }) => ({ value: key, label, aliases }));
  const choice = arg.choiceFrom('House rule', choices, { tucked: 'rare' });
  return [
    arg.part('key', choice, command.key, (key) =>
      key === command.key ? {} : { key, value: valueNow({ system, state }, key) },
    ),
  ];
}

function valueNow({ system, state }: arg.ArgContext, key?: string): string {
  const rule = key === undefined ? system.houseRules[0] : findField(system.houseRules, key);
  return rule ? typedForm(houseValue(state.house, rule)) : '';
}

function houseValueParts({ system }: arg.ArgContext, command: { key: string; value: string }): arg.Part[] {
  const field = findField(system.houseRules, command.key);
  return field
    ? [arg.part(field.key, arg.text(field.label, { field }), command.value, (value) => ({ value }))]
    : [];
}

export const setHouseRule = defineCommand({
  label: 'A change to a house rule',
  args: {
    key: arg.custom(z.string(), houseKeyParts, ({ system }) => system.houseRules[0]?.key),
    value: arg.custom(z.string(), houseValueParts, (table) => valueNow(table)),
  },
  setsUp: true,
  decide(ctx, command): void {
    const rule = fieldNamed(ctx.system.houseRules, command.key);
    const value = readField(rule, command.value);
    ctx.announce(
      `${rule.group ? `${rule.group}, ${rule.label.toLowerCase()}` : rule.label}: ${shownForm(rule, value)}`,
    );
    ctx.emit({ type: 'houseRuleSet', key: rule.key, value });
    if (rule.defines && ctx.state.definition) redefine(ctx, rule.defines(value));
  },
});

export const setDiceHabit = defineCommand({
  label: 'Who rolls a side’s dice',
  args: {
    side: arg.choice('Side', { party: 'Party', foes: 'Foes' }),
    habit: arg.choice('Dice are', { typed: 'Typed in', rolled: 'Rolled by Retcon' }),
  },
  setsUp: true,
  decide(ctx, { side, habit }): void {
    ctx.announce(`Dice for the ${side} are ${habit === 'typed' ? 'typed in' : 'rolled by Retcon'}`);
    ctx.emit({ type: 'diceHabitSet', side, habit });
  },
});
