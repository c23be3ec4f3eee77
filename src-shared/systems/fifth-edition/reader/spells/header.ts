/** Reads the lines above a spell's text: its casting time, its range and its duration. */

import type { Shape } from '../../../../grid/areas';
import type { Activity } from '../../../../model/activity';
import type { Lasts } from '../../../../model/duration';
import { LONGEST_TIME, ROUND } from '../../../../model/time';
import { readArea, tiles } from '../sentences/aims';
import { lengthOfTime } from '../sentences/durations';
import { plainOf } from '../sentences/plain';
import { Scanner } from '../sentences/scanner';
import type { Cost } from '../../words/settings';
import type { PrintedSpell } from '../printed';

export interface Header {
  cost: Cost;
  trigger: Activity['trigger'];
  /** The words of a trigger that was not understood. */
  unread: string | undefined;
  isOnSelf: boolean;
  /** In tiles. There is none for a spell that is on its caster, or that has no limit. */
  range: number | undefined;
  /** For a spell that is cast on a hit in melee, the longest reach of a weapon. */
  reach: number | undefined;
  /** An area that is printed with the range, as in "Self (15-foot cone)". */
  area: Shape | undefined;
  /** Nothing for a spell that is over at once. */
  lasts: Lasts | undefined;
  seconds: number | undefined;
  concentration: boolean;
  ritual: boolean;
}

const LONGEST_LINE = 400;
const LONGEST_REACH = 2;
/** In tiles, as the editor allows. No map is as wide. */
const LONGEST_RANGE = 999;
const MOST_ROUNDS = 999;
const FEET_A_MILE = 5280;

/** Some publishers name their ranges. */
const NAMED_RANGES: Readonly<Record<string, number>> = { touch: 5, short: 30, medium: 60, long: 120 };

const TRIGGERS: readonly (readonly [RegExp, Activity['trigger']])[] = [
  [/\bafter (?:hitting|you hit) an? (?:target|creature) with\b/, { on: 'hits', timing: 'reaction' }],
  [
    /\bwhen you are hit(?: by an attack(?: roll)?(?: or targeted by .*)?)?$/,
    { on: 'is-hit', timing: 'action' },
  ],
  [
    /\bwhen (?:you are hit (?:by|with)|an? \w+ hits you with) a melee attack$/,
    { on: 'struck', timing: 'reaction' },
  ],
  [
    /\bwhen (?:you are (?:attacked|targeted by an attack)|an? \w+ attacks you)$/,
    { on: 'attacked', timing: 'action' },
  ],
  [
    /\b(?:(?:taking|you take) damage|being damaged|damages you)(?:$| (?:from|by) a creature)/,
    { on: 'damaged', timing: 'reaction' },
  ],
];

function costIn(time: string): Cost {
  if (/^(?:1 |one )?bonus\b/.test(time)) return 'bonus';
  if (/^(?:1 |one )?reaction\b/.test(time)) return 'reaction';
  return /^(?:\d+ |one )(?:round|minute|hour|day)/.test(time) ? 'long' : 'action';
}

function rangeIn(range: string): number | undefined {
  const [, count, unit] = /^(?:[a-z]+ (?<!self ))?(\d{1,5}) (feet|mile)/.exec(range) ?? [];
  const feet = count ? Number(count) * (unit === 'mile' ? FEET_A_MILE : 1) : NAMED_RANGES[range];
  return feet ? Math.min(LONGEST_RANGE, tiles(String(feet))) : undefined;
}

function lastsIn(duration: string): Lasts | undefined {
  const [, count, unit = ''] = /\b(\d{1,4}) (round|minute|hour|day|week)/.exec(duration) ?? [];
  if (!count) return /^(?:instant|$)/.test(duration) ? undefined : { kind: 'lasting' };
  const lasts = lengthOfTime(Number(count), unit);
  const isTooLong =
    (lasts?.kind === 'time' && lasts.seconds > LONGEST_TIME) ||
    (lasts?.kind === 'rounds' && lasts.count > MOST_ROUNDS);
  return isTooLong ? { kind: 'lasting' } : lasts;
}

const plainLine = (line: string): string =>
  plainOf(line.slice(0, LONGEST_LINE).replace(/(?<=\d),(?=\d)/g, ''));

export function headerOf(printed: PrintedSpell): Header {
  const time = plainLine(printed.castingTime);
  const range = plainLine(printed.range);
  const duration = plainLine(printed.duration);
  const lasts = lastsIn(duration);
  const cost = costIn(time);
  const trigger = TRIGGERS.find(([pattern]) => pattern.test(time))?.[1];
  const hasTrigger = cost === 'reaction' || /\b(?:which|when)\b/.test(time);
  const ranged = new Scanner(range);
  const isOnSelf = !!ranged.take('self');
  ranged.take('# feet(?= \\d)');
  return {
    cost,
    trigger,
    unread:
      hasTrigger && !trigger ? `Casting time: ${printed.castingTime.slice(0, LONGEST_LINE)}.` : undefined,
    isOnSelf,
    range: rangeIn(range),
    reach: trigger?.on === 'hits' && time.includes('melee') ? LONGEST_REACH : undefined,
    area: readArea(ranged),
    lasts,
    seconds:
      lasts?.kind === 'time' ? lasts.seconds : lasts?.kind === 'rounds' ? lasts.count * ROUND : undefined,
    concentration: printed.concentration || duration.includes('concentration'),
    ritual: printed.ritual || time.includes('ritual'),
  };
}
