import { fieldNamed, readField, shownForm } from '../../forms/fields';
import { SIDES } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import type { CommandOf } from '../../rules/registered';

/** The first step of every campaign. It records each default, so that a later release cannot change one under it. */
export function foundCampaign<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'found'>): void {
  const { houseRules, name } = ctx.system;
  ctx.announce(`A ${name} campaign begins`);
  for (const rule of houseRules) ctx.emit({ type: 'houseRuleSet', key: rule.key, value: rule.default });
  for (const [key, text] of Object.entries(command.house)) {
    const rule = fieldNamed(houseRules, key);
    ctx.emit({ type: 'houseRuleSet', key: rule.key, value: readField(rule, text) });
  }
  for (const side of SIDES) ctx.emit({ type: 'diceHabitSet', side, habit: command.diceHabits[side] });
}

export function setHouseRule<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'house'>): void {
  const rule = fieldNamed(ctx.system.houseRules, command.key);
  const value = readField(rule, command.value);
  ctx.announce(
    `${rule.group ? `${rule.group}, ${rule.label.toLowerCase()}` : rule.label}: ${shownForm(rule, value)}`,
  );
  ctx.emit({ type: 'houseRuleSet', key: rule.key, value });
}

export function setDiceHabit<Sheet>(ctx: StepContext<Sheet>, { side, habit }: CommandOf<'diceHabit'>): void {
  ctx.announce(`Dice for the ${side} are ${habit === 'typed' ? 'typed in' : 'rolled by Retcon'}`);
  ctx.emit({ type: 'diceHabitSet', side, habit });
}
