/** What every game's sheet has, since the kernel reads it: abilities, resistances and counters. */

import { z } from 'zod';
import { sharing } from '../forms/define';
import { readNumber } from '../forms/fields';
import { listed } from '../forms/lists';
import { text } from '../forms/specs';
import { activitySchema, type Activity } from '../model/activity';
import type { WornGear } from '../model/item';
import type { Resistance } from '../model/modifier';
import { counterSchema, type Counter, type Recovery, type Resource, type Track } from '../model/resource';
import { reasonAgainst, refuse } from '../util/refusal';
import { normalized } from '../util/text';

export interface CommonSheet {
  abilities?: readonly Activity[];
  resists?: string;
  vulnerable?: string;
  counters?: readonly Counter[];
  /** More counters, in a game that has a field of its own for spell slots. */
  slots?: readonly Counter[];
  /** The counters that a game gives every sheet. They are worked out, and never typed. */
  tracks?: readonly Track[];
  gear?: WornGear;
}

export const commonOf = (sheet: unknown): CommonSheet => sheet as CommonSheet;

/** Reads one such entry as "fire 5" or "cold half". */
export function readResistance(entry: string): Resistance {
  const [, type, by] = /^(\p{L}+)[ :=]*?(\d{1,4}|(?<=[ :=])(?:half|all|double))$/u.exec(entry) ?? [];
  if (!type || !by)
    refuse(`“${entry}” needs a type and then a number, half, all or double, as in “fire 5” or “fire half”.`);
  return { type, by: by === 'half' || by === 'all' || by === 'double' ? by : Number(by) };
}

export const readResistances = (typed: string): Resistance[] =>
  listed(typed).map(normalized).map(readResistance);

export const MOST_OF_A_COUNTER = 9999;
export const LONGEST_COUNTER_NAME = 40;

const RECOVERY_WORDS: Readonly<Record<string, Recovery>> = {
  turn: 'turn',
  round: 'round',
  fight: 'fight',
  encounter: 'fight',
  rest: 'rest',
  'short rest': 'rest',
  'long rest': 'long rest',
  day: 'day',
  dawn: 'day',
};

/** Such as "a turn" or "recharge 5". Empty where only the DM gives it back. */
export const recoveryText = ({ back, rechargeOn }: Partial<Resource>): string =>
  back === 'recharge' ? `recharge ${rechargeOn}` : back ? `a ${back}` : '';

function readCounter(entry: string): Counter {
  const [, name = '', max, period, on] =
    /^(.+?)[ :=]+(\d+)(?:(?: a | per | each | every |\/| )((?:long |short )?\p{L}+)| recharges? (?:on )?(\d)(?:\+|[-–]6)?)?$/u.exec(
      entry,
    ) ?? [];
  const back = period && Object.hasOwn(RECOVERY_WORDS, period) ? RECOVERY_WORDS[period] : undefined;
  if (!max || (period && !back) || name.length > LONGEST_COUNTER_NAME)
    refuse(
      `“${entry}” is not a counter. Write such as “legendary 3 a turn”, “rage 2 a rest” or “breath 1 recharge 5”.`,
    );
  return {
    name,
    max: readNumber('A counter', max, 1, MOST_OF_A_COUNTER),
    ...(back && { back }),
    ...(on && { back: 'recharge', rechargeOn: readNumber('A recharge', on, 1, 6) }),
  };
}

function readCounters(typed: string): Counter[] {
  const counters = listed(typed).map(normalized).map(readCounter);
  const twice = counters.find(
    ({ name }, place) => counters.findIndex((other) => other.name === name) < place,
  );
  return twice ? refuse(`Two counters are called “${twice.name}”.`) : counters;
}

export const countersText = (counters: readonly Counter[]): string =>
  counters.map((counter) => `${counter.name} ${counter.max} ${recoveryText(counter)}`.trim()).join(', ');

const BY_TYPE = {
  sparse: true,
  blank: 'none',
  check: readResistances,
  schema: z.string().refine((typed) => reasonAgainst(() => readResistances(typed)) === null),
} as const;

/** Each is left out of a sheet until it has something in it. A game spreads these into its own fields. */
export const COMMON_SHEET = {
  ...sharing(
    { group: 'Resistances and counters' },
    {
      resists: text('Resists', 200, {
        ...BY_TYPE,
        key: 'resist',
        aliases: ['resists'],
        help: 'Such as fire 5, cold half, poison all.',
      }),
      vulnerable: text('Vulnerable to', 200, { ...BY_TYPE, help: 'Such as fire 5, holy double.' }),
      counters: text('Counters', 2000, {
        sparse: true,
        blank: 'none',
        wide: true,
        help: 'Such as legendary 3 a turn, rage 2 a rest, breath 1 recharge 5, charges 7.',
        schema: z.array(counterSchema),
        check: readCounters,
        parse: readCounters,
        print: countersText,
      }),
    },
  ),
  abilities: { schema: z.array(activitySchema) },
};
