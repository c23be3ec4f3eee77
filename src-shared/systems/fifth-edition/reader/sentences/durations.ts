/** Reads how long an effect lasts, and what ends it early. */

import type { Part } from '../../../../model/activity';
import type { Edge, Lasts } from '../../../../model/duration';
import type { OwnPartName } from '../../words/own-parts';
import { CONDITION, COUNT, countOf, IT, ITS, SCORE } from './phrases';
import type { Rule, Scanner } from './scanner';

export type Ending = Pick<Part, 'lasts' | 'saveEnds' | 'endsOn' | 'whileUserStands'>;

const SECONDS: Readonly<Record<string, number>> = { minute: 60, hour: 3600, day: 86_400, week: 604_800 };

export function lengthOfTime(count: number, unit: string): Lasts | undefined {
  if (count < 1) return undefined;
  return unit === 'round'
    ? { kind: 'rounds', count }
    : { kind: 'time', seconds: count * (SECONDS[unit] ?? 0) };
}

const turn = (edge: string, whose: string): Ending => ({
  lasts: { kind: 'turn', edge: edge as Edge, whose: whose === 'your' ? 'your' : 'its' },
});

const CURE = '(the |an? )?((lesser|greater) restoration|remove curse)( spell)?( or (similar|other) magic)?';

const ENDINGS: readonly Rule<Ending>[] = [
  [
    `(for )?(up to )?(the next )?<${COUNT}> <round|minute|hour|day|week>s?(?! later)`,
    (count, unit) => {
      const lasts = lengthOfTime(countOf(count), unit);
      return lasts && { lasts };
    },
  ],
  [`(until|before) the <start|end> of <your|${ITS}> next turn`, turn],
  ['(until|before) the end of (this|the|the current|that) turn', () => ({ lasts: { kind: 'this-turn' } })],
  [`until ${IT} (finishes|completes) a short or long rest`, () => ({ lasts: { kind: 'rest' } })],
  [`until ${IT} takes (any )?damage`, () => ({ endsOn: 'damage' })],
  ['until your side harms it', () => ({ endsOn: 'betrayal' })],
  ['until (it|you) (attacks|makes an attack( roll)?)', () => ({ endsOn: 'attack' })],
  [
    'until initiative count 20 (on|of) the (next|following) round',
    () => ({ lasts: { kind: 'rounds', count: 1 } }),
  ],
  ['permanently', () => ({ lasts: { kind: 'lasting' } })],
  ['until you (dies?|is destroyed)', () => ({ whileUserStands: true })],
  [
    `until (it is )?(removed|freed|cured|lifted|ended) (by|with) ${CURE}`,
    () => ({ lasts: { kind: 'lasting' } }),
  ],
  // Whatever a spell gives lasts that long unless it says otherwise, so this adds nothing.
  ['for the duration', () => ({})],
  ['save ends( at (the )?end of turn)?', () => ({ saveEnds: {} })],
];

/** Such as "for 1 minute or until it takes damage". Two lengths of time cannot both be kept, so the second is left unread. */
export function readEnding(scanner: Scanner): Ending | undefined {
  let ending = scanner.first(ENDINGS);
  while (ending) {
    const known = ending;
    const more = scanner.attempt(() => {
      scanner.take('or');
      const next = scanner.first(ENDINGS);
      return next && !Object.keys(next).some((key) => key in known) ? next : undefined;
    });
    if (!more) break;
    ending = { ...known, ...more };
  }
  return ending;
}

const NOUNS: Readonly<Record<string, string>> = { grapple: 'grappled', poison: 'poisoned', curse: 'cursed' };

const HELD = `(${CONDITION}|cursed|burning)`;

/** Reads "until this grapple ends" or "while poisoned in this way", and gives the condition. */
export const readWhile = (scanner: Scanner): string | undefined =>
  scanner.first([
    ['until (this|the) <grapple|poison|curse> ends', (noun) => NOUNS[noun]],
    [`until (this|the) <${CONDITION}> condition ends`, (name) => name],
    [`while (${IT} is )?<${HELD}>( in this (way|manner)| this way| by you)?`, (name) => name],
    [`while ${IT} has the <${HELD}> condition`, (name) => name],
    [`(?=(a|the) ${HELD} (target|creature) (is|has|cant|takes) )(a|the) <${HELD}>`, (name) => name],
  ]);

const EACH_TURN = `at the ends? of (each of ${ITS} turns|its turns?|each of its subsequent turns|each turn)`;
const WHEN_HURT = `(whenever|each time|when) ${IT} takes damage`;
const ENDING_IT =
  '((ending|and ends) (the|this) (effect|poison|([a-z]+ )?condition|paralysis|blindness)( on (itself|themselves))?( early)? (on a success|with a (successful save|success)|if it succeeds)|success ends (the )?effect( on itself)?)';

/** Reads a repeated save, from its verb on. */
export const readRepeat = (scanner: Scanner): Ending['saveEnds'] =>
  scanner.first<NonNullable<Ending['saveEnds']>>([
    [
      `(can |must )?repeats? (the|this|its) save ${EACH_TURN} (and|or) ${WHEN_HURT}( ${ENDING_IT})?`,
      () => ({ onDamage: true }),
    ],
    [
      `(can |must )?(repeats? (the|this|its)|makes? another( ${SCORE})?) save ${EACH_TURN}( ${ENDING_IT})?`,
      () => ({}),
    ],
    [
      `${EACH_TURN} ${IT} (can |must )?(repeats? the|makes? another( ${SCORE})?) save( ${ENDING_IT})?`,
      () => ({}),
    ],
    [
      `(can |must )?makes? a dc # <${SCORE}> save ${EACH_TURN} ${ENDING_IT}`,
      (dc, against) => ({ against, dc: Number(dc) }),
    ],
  ]);

const LASTING_PARTS: readonly string[] = [
  'marked',
  'empowered',
  'immune to',
  'raise maximum',
  'stops magic missile',
  'hurts each turn',
  'hurts on a failed save',
  'heals each turn',
  'shields each turn',
  'least ac',
  'base ac',
  'burns attackers',
  'blinds attackers',
  'blinds attackers briefly',
  'rouses',
] satisfies OwnPartName[];

/** Whether a part stays on its bearer, so that a duration can be meant for it. One gets up from prone, and escapes a grapple. */
export const isLasting = (part: Part): boolean =>
  part.kind === 'modifier' ||
  part.kind === 'resistance' ||
  (part.kind === 'own' && LASTING_PARTS.includes(part.name)) ||
  (part.kind === 'condition' && part.name !== 'prone' && part.escapeDc === undefined);
