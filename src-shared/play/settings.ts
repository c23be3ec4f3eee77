import type { CommandOf } from './commands';
import { fieldNamed, readField, shownForm } from './fields';
import type { Ruling } from './ruling';
import { SIDES } from './state';

/** The first step of every campaign. It records each default, so that a later release cannot change one under it. */
export function foundCampaign<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'found'>): void {
  const { houseRules, name } = ruling.system;
  ruling.announce(`A ${name} campaign begins`);
  for (const rule of houseRules) ruling.emit({ type: 'houseRuleSet', key: rule.key, value: rule.default });
  for (const [key, text] of Object.entries(command.house)) {
    const rule = fieldNamed(houseRules, key);
    ruling.emit({ type: 'houseRuleSet', key: rule.key, value: readField(rule, text) });
  }
  for (const side of SIDES) ruling.emit({ type: 'diceHabitSet', side, habit: command.diceHabits[side] });
}

export function setHouseRule<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'house'>): void {
  const rule = fieldNamed(ruling.system.houseRules, command.key);
  const value = readField(rule, command.value);
  ruling.announce(
    `${rule.group ? `${rule.group}, ${rule.label.toLowerCase()}` : rule.label}: ${shownForm(rule, value)}`,
  );
  ruling.emit({ type: 'houseRuleSet', key: rule.key, value });
}

export function setDiceHabit<Sheet>(ruling: Ruling<Sheet>, { side, habit }: CommandOf<'diceHabit'>): void {
  ruling.announce(`Dice for the ${side} are ${habit === 'typed' ? 'typed in' : 'rolled by Retcon'}`);
  ruling.emit({ type: 'diceHabitSet', side, habit });
}
