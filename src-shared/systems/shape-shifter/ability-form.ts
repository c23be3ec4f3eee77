import { upperFirst } from 'es-toolkit';
import { choicesOf, readFields, type FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import { findStatus } from '../../rules/conditions';
import { LONGEST_CONDITION_NAME } from '../../rules/effects';
import { readAmount } from '../../rules/health';
import { onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { MODIFIER, type Combatant, type Modified } from './sheet';
import { STATUSES } from './statuses';
import { forEachTiming, WINDOWS, type Timing } from './timing';

export type Period = 'round' | 'fight' | 'rest';

export interface Ability {
  name: string;
  timing: Timing;
  /** Null where it can be played any number of times. */
  uses: number | null;
  per: Period;
  self: boolean;
  damage: string;
  healing: string;
  modifiers: { what: Modified; amount: number }[];
  condition: string;
  /** A number of rounds, this one included, or another end. */
  lasts: number | 'turn' | 'fight' | 'lasting';
  text: string;
}

const BONUS = { ...MODIFIER, blank: 'none' } as const;
const BONUS_KEYS: Record<string, Modified> = { hit: 'to hit', ac: 'AC', bonus: 'damage', init: 'initiative' };

export const ABILITY_FIELDS: readonly FormField[] = [
  { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_CONDITION_NAME },
  {
    key: 'when',
    aliases: ['timing', 'window'],
    label: 'Window',
    kind: 'choice',
    choices: choicesOf(forEachTiming((timing) => upperFirst(WINDOWS[timing]))),
    blank: 'before action',
    wide: true,
  },
  { key: 'uses', label: 'Uses', kind: 'number', min: 1, max: 99, blank: 'any number' },
  {
    key: 'per',
    label: 'Uses are per',
    kind: 'choice',
    choices: choicesOf({ round: 'Round', fight: 'Fight', rest: 'Rest' }),
    blank: 'fight',
  },
  {
    key: 'damage',
    label: 'Damage',
    kind: 'dice',
    blank: 'none',
    help: 'A number or dice. It needs no attack roll.',
  },
  { key: 'heal', label: 'Healing', kind: 'dice', blank: 'none', help: 'A number or dice.' },
  { ...BONUS, key: 'hit', label: 'Bonus to hit' },
  { ...BONUS, key: 'ac', label: 'Bonus to AC' },
  { ...BONUS, key: 'bonus', label: 'Bonus to damage' },
  { ...BONUS, key: 'init', label: 'Bonus to initiative' },
  { key: 'condition', label: 'Condition', kind: 'text', longest: LONGEST_CONDITION_NAME, blank: 'none' },
  {
    key: 'lasts',
    label: 'Lasts',
    kind: 'choice',
    choices: choicesOf({ turn: 'Next turn', fight: 'The fight', lasting: 'For good' }),
    blank: 'by rounds',
    help: 'How long a bonus or a condition stays on its bearer.',
  },
  {
    key: 'rounds',
    label: 'Rounds',
    kind: 'number',
    min: 1,
    max: 99,
    blank: '1',
    help: 'The round in which it is played is the first. It ends in the last one’s Resolution.',
  },
  { key: 'self', label: 'On itself only', kind: 'toggle' },
  {
    key: 'text',
    label: 'Anything else that it does',
    kind: 'text',
    longest: 300,
    blank: 'nothing',
    wide: true,
  },
];

function readCondition(text: string): string {
  const status = findStatus(STATUSES, normalized(text));
  if (status?.derived)
    refuse(`${upperFirst(status.name)} follows from hit points, so no ability can give it.`);
  return status?.name ?? text;
}

function parse(raw: RawFields): Ability {
  const values = readFields(ABILITY_FIELDS, raw);
  const textOf = (key: string): string => String(values[key] ?? '');
  for (const amount of [textOf('damage'), textOf('heal')]) if (amount) readAmount(amount);
  if (values.lasts && values.rounds) refuse('Give it a number of rounds or another end, not both.');
  return {
    name: textOf('name') || refuse('An ability needs a name.'),
    timing: (values.when ?? 'before-action') as Timing,
    uses: values.uses === undefined ? null : Number(values.uses),
    per: (values.per ?? 'fight') as Period,
    self: values.self === true,
    damage: textOf('damage'),
    healing: textOf('heal'),
    modifiers: Object.entries(BONUS_KEYS).flatMap(([key, what]) =>
      values[key] ? { what, amount: Number(values[key]) } : [],
    ),
    condition: readCondition(textOf('condition')),
    lasts: (values.lasts ?? values.rounds ?? 1) as Ability['lasts'],
    text: textOf('text'),
  };
}

/** The machine asks what everyone could play at each of its steps. */
export const readAbility = onceFor(parse);

export const knownAbilities = ({ sheet }: Combatant): Ability[] => sheet.abilities.map(readAbility);
