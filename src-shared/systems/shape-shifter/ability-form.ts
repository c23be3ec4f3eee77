import { upperFirst } from 'es-toolkit';
import { defineFields, group, type Read } from '../../forms/define';
import { capitalised, choice, dice, int, text, toggle } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { findStatus } from '../../rules/conditions';
import { LONGEST_CONDITION_NAME } from '../../rules/effects';
import { readAmount } from '../../rules/health';
import { onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { MODIFIED, type Combatant, type Modified } from './sheet';
import { STATUSES } from './statuses';
import { forEachTiming, WINDOWS } from './timing';

const NONE = { blank: 'none' };

export const ABILITY_FIELDS = defineFields({
  name: text('Name', LONGEST_CONDITION_NAME, { default: '' }),
  timing: choice(
    'Window',
    forEachTiming((timing) => upperFirst(WINDOWS[timing])),
    {
      key: 'when',
      aliases: ['timing', 'window'],
      default: 'before-action',
      blank: 'before action',
      wide: true,
    },
  ),
  /** Null where it can be played any number of times. */
  uses: int('Uses', 1, 99, { default: null, blank: 'any number' }),
  per: choice('Uses are per', capitalised(['round', 'fight', 'rest']), { default: 'fight', blank: 'fight' }),
  damage: dice('Damage', { ...NONE, default: '', help: 'A number or dice. It needs no attack roll.' }),
  healing: dice('Healing', { ...NONE, key: 'heal', default: '', help: 'A number or dice.' }),
  bonuses: group({
    'to hit': int('Bonus to hit', -99, 99, { ...NONE, key: 'hit' }),
    AC: int('Bonus to AC', -99, 99, { ...NONE, key: 'ac' }),
    damage: int('Bonus to damage', -99, 99, { ...NONE, key: 'bonus' }),
    initiative: int('Bonus to initiative', -99, 99, { ...NONE, key: 'init' }),
  }),
  condition: text('Condition', LONGEST_CONDITION_NAME, { ...NONE, default: '' }),
  lasts: choice(
    'Lasts',
    { turn: 'Next turn', fight: 'The fight', lasting: 'For good' },
    { blank: 'by rounds', help: 'How long a bonus or a condition stays on its bearer.' },
  ),
  rounds: int('Rounds', 1, 99, {
    blank: '1',
    help: 'The round in which it is played is the first. It ends in the last one’s Resolution.',
  }),
  self: toggle('On itself only', { default: false }),
  text: text('Anything else that it does', 300, { default: '', blank: 'nothing', wide: true }),
});
type AbilityValues = Read<typeof ABILITY_FIELDS>;

export interface Ability extends Omit<AbilityValues, 'bonuses' | 'lasts' | 'rounds'> {
  modifiers: { what: Modified; amount: number }[];
  /** A number of rounds, this one included, or another end. */
  lasts: number | NonNullable<AbilityValues['lasts']>;
}

function readCondition(name: string): string {
  const status = findStatus(STATUSES, normalized(name));
  if (status?.derived)
    refuse(`${upperFirst(status.name)} follows from hit points, so no ability can give it.`);
  return status?.name ?? name;
}

function parse(raw: RawFields): Ability {
  const { bonuses, lasts, rounds, ...values } = ABILITY_FIELDS.read(raw);
  for (const amount of [values.damage, values.healing]) if (amount) readAmount(amount);
  if (lasts && rounds) refuse('Give it a number of rounds or another end, not both.');
  return {
    ...values,
    name: values.name || refuse('An ability needs a name.'),
    modifiers: MODIFIED.map((what) => ({ what, amount: bonuses[what] ?? 0 })).filter(({ amount }) => amount),
    condition: readCondition(values.condition),
    lasts: lasts ?? rounds ?? 1,
  };
}

/** Each ability is read only once, because the round's machine asks what everyone could play at every step. */
export const readAbility = onceFor(parse);

export const knownAbilities = ({ sheet }: Combatant): Ability[] => sheet.abilities.map(readAbility);
