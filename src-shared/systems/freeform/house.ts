/** The four settings that a new campaign is asked for. Each is a short way to type some fields of the definition. */

import { typedForm } from '../../forms/fields';
import { dice, toggle } from '../../forms/specs';
import type { Value, Values } from '../../forms/values';
import { rawOf, type Definition, type RawDefinition } from '../../model/definition';
import type { HouseRule } from '../../rules/system/house-rules';

const SETTING = { standing: 'setting', offered: true } as const;

/** Each rule changes the sections of `raw` that it is about. */
export function houseRulesOf(raw: RawDefinition): readonly HouseRule[] {
  const setting =
    (key: string, ...sections: ('round' | 'attack' | 'check' | 'save' | 'health')[]) =>
    (value: Value): RawDefinition =>
      Object.fromEntries(sections.map((section) => [section, { ...raw[section], [key]: typedForm(value) }]));
  return [
    dice('Initiative formula', {
      ...SETTING,
      key: 'initiative',
      default: '1d20',
      help: 'Rolled once a fight. Each creature can add a bonus to it, or have dice of its own.',
      defines: setting('roll', 'round'),
    }),
    dice('Dice for attacks and checks', {
      ...SETTING,
      key: 'check-dice',
      default: '1d20',
      help: 'A roll succeeds when it meets or beats the number.',
      defines: setting('roll', 'attack', 'check', 'save'),
    }),
    toggle('Lowest initiative goes first', {
      ...SETTING,
      key: 'lowest-first',
      default: false,
      help: 'For games that count up.',
      defines: setting('lowest-first', 'round'),
    }),
    toggle('Hit points can fall below 0', {
      ...SETTING,
      key: 'negative-hp',
      default: false,
      help: 'Either way a creature at 0 is down, and you say when it dies.',
      defines: setting('below-zero', 'health'),
    }),
  ];
}

/** The same rules, each with the value that a definition gives it. */
export function houseRulesIn(definition: Definition): HouseRule[] {
  const { round, attack, health } = definition;
  const values: Values = {
    initiative: round.roll,
    'check-dice': attack.roll,
    'lowest-first': round.lowestFirst,
    'negative-hp': health.belowZero,
  };
  return houseRulesOf(rawOf(definition)).map((rule) => ({ ...rule, defined: values[rule.key] }));
}
