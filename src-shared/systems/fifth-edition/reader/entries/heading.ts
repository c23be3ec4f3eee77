/** Reads what an entry's name says in brackets: its recharge, its uses, its cost, and any other limit. */

import type { Resource } from '../../../../model/resource';
import { LONGEST_ACTIVITY_NAME } from '../../../../rules/activity-text/check';
import type { Cost } from '../../words/settings';
import { plainOf } from '../sentences/plain';
import { Scanner, type Rule } from '../sentences/scanner';

export interface Heading {
  name: string;
  uses?: Resource;
  /** How many legendary actions it takes. */
  price?: number;
  cost?: Cost;
  concentration?: true;
  /** What is not played, such as "Bear Form Only". */
  limits: string[];
  /** More uses that it has in its lair, which are left to the DM. */
  inLair?: string;
}

const PERIODS: Readonly<Record<string, Resource['back']>> = {
  day: 'long rest',
  'long rest': 'long rest',
  turn: 'turn',
  round: 'round',
  encounter: 'fight',
};

const limited = (max: number, back: Resource['back']): Partial<Heading> | undefined =>
  max > 0 ? { uses: { max, back } } : undefined;

const REST = '(short( or |/| )long|short) rest';

const REMARKS: readonly Rule<Partial<Heading>>[] = [
  [
    'recharges? (on )?(a )?<[1-6]>( ?- ?6| 6| or 6| or more)?',
    (on) => ({ uses: { max: 1, back: 'recharge', rechargeOn: Number(on) } }),
  ],
  [`recharges? (after |on |with )?(a )?${REST}`, () => limited(1, 'rest')],
  ['recharges? (after |on |with )?(a )?long rest', () => limited(1, 'long rest')],
  [`# ?(/|per) ?(${REST}|rest)`, (max) => limited(Number(max), 'rest')],
  [
    '# ?(/|per) ?<day|long rest|turn|round|encounter>( each)?',
    (max, period) => limited(Number(max), PERIODS[period]),
  ],
  ['(costs? )?<[1-9]>( (legendary )?actions?)?$', (price) => ({ price: Number(price) })],
  ['or # ?/ ?day in (its )?lair', (uses) => ({ inLair: `In its lair, it has ${uses} uses a day.` })],
  ['bonus action', () => ({ cost: 'bonus' })],
  ['concentration', () => ({ concentration: true })],
  ['psionics?|cantrip|at will|[vsm]', () => ({})],
];

/** Cuts a name at a word, so that `suffix` still fits. */
export function fitted(name: string, suffix: string = ''): string {
  const room = LONGEST_ACTIVITY_NAME - suffix.length;
  return (
    (name.length > room
      ? name
          .slice(0, room + 1)
          .replace(/ \S*$/, '')
          .slice(0, room)
      : name) + suffix
  );
}

const BRACKETS = /\(([^()]{0,200})\)/g;

export function readHeading(printed: string): Heading {
  const tidy = printed.slice(0, 400).replace(/\s+/g, ' ');
  const name = tidy
    .replace(BRACKETS, ' ')
    .replace(/ +/g, ' ')
    .replace(/[ .:]+$/, '')
    .trim();
  const heading: Heading = { name: fitted(name), limits: [] };
  for (const [, remark = ''] of tidy.matchAll(BRACKETS)) {
    const scanner = new Scanner(plainOf(remark));
    Object.assign(heading, ...(scanner.list(() => scanner.first(REMARKS), 'and') ?? []));
    if (!scanner.isDone) heading.limits.push(`${remark.trim()}.`);
  }
  return heading;
}
