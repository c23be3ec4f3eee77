/** The short keys with which an ability can be typed, such as `hit=2 rounds=3`, and the usual keys that they stand for. */

import { compact, omit, pick } from 'es-toolkit';
import { defineFields, type Read } from '../../forms/define';
import { choicesOf, findChoice, type FormField } from '../../forms/fields';
import { capitalised, choice, dice, int, text, toggle } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { TIMINGS as IMMEDIATE } from '../../model/activity';
import { readLasts } from '../../rules/activity-text/durations';
import { nameText } from '../../rules/activity-text/quoted-names';
import { LONGEST_CONDITION_NAME } from '../../rules/effects';
import { readAmount } from '../../rules/health';
import type { Terms } from '../../rules/system/terms';
import { refuse } from '../../util/refusal';
import { normalized, signed } from '../../util/text';
import { TIMINGS } from './timing';

const NONE = { blank: 'none', group: 'Short cuts' };

const SHORT = defineFields({
  per: choice('Uses are per', capitalised(['round', 'fight', 'rest']), { ...NONE, blank: 'fight' }),
  damage: dice('Damage', { ...NONE, help: 'A number or dice. It needs no attack roll.' }),
  heal: dice('Healing', { ...NONE, help: 'A number or dice.' }),
  toHit: int('Bonus to hit', -99, 99, NONE),
  ac: int('Bonus to AC', -99, 99, NONE),
  bonus: int('Bonus to damage', -99, 99, NONE),
  init: int('Bonus to initiative', -99, 99, NONE),
  condition: text('Condition', LONGEST_CONDITION_NAME, NONE),
  rounds: int('Rounds', 1, 99, {
    ...NONE,
    blank: '1',
    help: 'The round in which it is played is the first. It ends in the last one’s Resolution.',
  }),
  turn: toggle('Lasts for its next turn', { group: NONE.group, rare: true }),
  lasting: toggle('Lasts for good', { group: NONE.group, rare: true }),
  self: toggle('On itself only', { group: NONE.group }),
  text: text('Anything else that it does', 300, { ...NONE, wide: true }),
});

const ENDS = choicesOf({
  turn: 'until the end of its next turn',
  fight: 'until the end of the fight',
  lasting: 'until removed',
});

/** These are usual keys that have a short meaning too. What is typed says which is meant. */
const TWOFOLD: readonly FormField[] = defineFields({
  hit: text('Hit', 2000, {
    group: 'What it does',
    aliases: ['failed', 'fail'],
    blank: '1[W] damage, prone',
    wide: true,
    phrased: true,
    help: 'Also for a failed save. A number alone is a bonus to hit.',
  }),
  lasts: text('Lasts', 80, {
    ...NONE,
    blank: 'by rounds',
    help: 'For a bonus or a condition: turn, fight or lasting. For a zone, such as “for 3 rounds”.',
    check: (typed: string) => void (findChoice(ENDS, typed) ?? readLasts(typed)),
  }),
  timing: choice('Immediate', capitalised([...IMMEDIATE, ...TIMINGS]), { group: 'When', blank: 'reaction' }),
});

function phrasesOf(short: Read<typeof SHORT>, ending: string): string[] {
  const { damage, heal, toHit, ac, bonus, init, condition } = short;
  for (const amount of compact([damage, heal])) readAmount(amount);
  const bonuses = Object.entries({ 'to hit': toHit, AC: ac, damage: bonus, initiative: init });
  return compact([
    damage && `${damage} damage`,
    heal && `heal ${heal}`,
    ...bonuses.map(([what, amount]) => amount && `${signed(amount)} ${what} ${ending}`),
    condition && `condition ${nameText(condition)} ${ending}`,
  ]);
}

function expand(typed: RawFields): RawFields {
  const { hit, timing, lasts: end, ...rest } = typed;
  const isBonus = /^[-+−–]?\d+$/.test(hit ?? '');
  const isWindow = TIMINGS.some((each) => each === normalized(timing ?? ''));
  const keys = SHORT.map(({ key }) => key);
  const short = SHORT.read({
    ...pick(rest, keys),
    ...(hit && isBonus && { 'to-hit': hit }),
  });
  const usual: Record<string, string | undefined> = {
    ...omit(rest, keys),
    ...(!isBonus && { hit }),
    ...(timing && { [isWindow ? 'when' : 'timing']: timing }),
  };
  const lasts = end ?? (short.turn ? 'turn' : short.lasting ? 'lasting' : undefined);
  const named = lasts && findChoice(ENDS, lasts)?.label;
  const rounds = short.rounds && `for ${short.rounds} rounds`;
  if (lasts && rounds && !usual.zone) refuse('Give it a number of rounds or another end, not both.');
  const phrases = phrasesOf(short, rounds || named || lasts || 'for 1 round');
  if ((rounds || named) && phrases.length === 0 && !usual.zone && (usual.effect ?? usual.hit))
    refuse('Say how long in the line itself, as in effect="+2 AC for 3 rounds".');
  const isRolled = ['attack', 'vs', 'save', 'dc', 'hit'].some((key) => usual[key]);
  const line = isRolled ? 'hit' : 'effect';
  usual[line] = compact([...phrases, usual[line]]).join(', ');
  if (short.text) usual.effect = compact([usual.effect, `note: ${short.text}`]).join(', ');
  if (usual.zone) usual.lasts = named || lasts || rounds || undefined;
  else if (!named && phrases.length === 0) usual.lasts = lasts;
  if (usual.uses && short.per) usual.usage ??= short.per;
  if (short.self) usual.target = 'self';
  else if ((short.damage ?? short.condition) && !isRolled && !usual.trigger) usual.target ??= 'anyone';
  return Object.fromEntries(Object.entries(usual).flatMap(([key, value]) => (value ? [[key, value]] : [])));
}

export const SHORTHAND: Terms['shorthand'] = { fields: [...TWOFOLD, ...SHORT], expand };
