/** Parses the lines of an ability, such as “2d6 fire damage, prone”, into the parts that the rules apply. */

import { parseFormula } from '../../../dice/parser';
import type { Formula } from '../../../dice/terms';
import { findChoice, readNumber } from '../../../forms/fields';
import { listed } from '../../../forms/lists';
import { refuse } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import { STATUSES } from '../statuses';
import { SCALING_CHOICES, SCALINGS, STAT_PARTS, type Offensive, type Scaling } from '../terms';

/** "Your" is the user's, and "its" is the bearer's. */
export type Lasts =
  | { kind: 'fight' | 'this-turn' }
  | { kind: 'rounds'; count: number }
  | { kind: 'turn'; edge: 'start' | 'end'; whose: 'your' | 'its' };

interface Amount {
  /** How many times the weapon's hit die is rolled. */
  weapons: number;
  formula: Formula;
  /** The stat that the phrase names. Without one, dice that are not true damage add the attack's stat. */
  stat: Scaling | null;
}

const MANOEUVRES = [
  'grapple',
  'release',
  'break free',
  'disarm',
  'stumble',
  'charge',
  'leap',
  'climb',
  'fall',
  'lift',
  'vacate',
  'half damage',
  'difficult terrain',
] as const;
export type Manoeuvre = (typeof MANOEUVRES)[number];

type Core =
  | { kind: 'damage'; amount: Amount; type: string | null; true: boolean; times: number }
  | { kind: 'heal'; amount: Amount }
  | { kind: 'status'; name: string; ongoing: string | null }
  | { kind: 'modifier'; what: string; amount: number }
  /** Without a number, a push goes by the user's Strength. */
  | { kind: 'push' | 'pull' | 'shift'; tiles: number | null }
  | { kind: 'opportunity'; ability: string }
  /** A lasting trait that a passive or a piece of gear gives its owner. */
  | { kind: 'trait'; what: 'resist' | 'vulnerable' | 'unarmed die'; text: string }
  /** A class feature, by which `stat` joins every roll that involves `to`. */
  | { kind: 'added stat'; stat: Offensive; to: Offensive }
  | { kind: 'reminder'; text: string }
  | { kind: 'manoeuvre'; name: Manoeuvre };

type Proviso = 'if advantage' | 'if bloodied' | 'if strong' | 'unless solid';

export type Part = Core & {
  /** The part applies to the user, and not to the target. */
  self: boolean;
  lasts: Lasts | null;
  proviso: Proviso | null;
};

/** Offered under the ability form. Between them they use every form of phrase that a DM needs. */
export const EXAMPLE_PHRASES = [
  '1[W] damage',
  '2d6 fire damage',
  '1d4 true damage',
  'half damage',
  'heal 1d6 + cunning',
  'prone',
  'dazed',
  'slowed',
  'stunned',
  'marked',
  'ongoing 2 bleeding',
  'condition staggered',
  'push 2',
  'pull 1',
  'you shift 1',
  'you +2 armor evasion',
  '-2 accuracy',
  '+1 trickery',
  'resist fire 5',
  'unarmed die 1d6',
  'add strength to intelligence rolls',
  'difficult terrain',
  'disarm as an attack of opportunity',
  'note: anything else',
  '… for 2 rounds',
  '… until the end of your next turn',
  '… until the end of its next turn',
  '… until the end of the fight',
  '… if advantage',
  '… if bloodied',
];

const MODIFIABLE =
  /^(accuracy|damage|speed|initiative|interpersonality|trickery|survival|education|((armor|fortitude|reflex|willpower|melee|ranged) )?(evasion|mitigation))$/;
const PROVISO = / (if advantage|if bloodied|if strong|unless solid)$/;
const DURATION =
  / (?:for (\d+) rounds?|until (?:the )?(start|end) of (?:the )?(your next turn|its next turn|your turn|fight|encounter))$/;
const AMOUNT_TERM = /^(\d*)\[w\]$/;

export function readLasts(text: string): Lasts {
  const [whole, rounds, edge, what] = DURATION.exec(` ${normalized(text)}`) ?? [];
  if (whole?.trim() !== normalized(text))
    refuse(`“${text}” is not a duration such as “for 3 rounds” or “until the end of your next turn”.`);
  if (rounds) return { kind: 'rounds', count: readNumber('The number of rounds', rounds, 1, 999) };
  if (what === 'your turn') return { kind: 'this-turn' };
  if (!what?.endsWith('turn')) return { kind: 'fight' };
  return {
    kind: 'turn',
    edge: edge === 'start' ? 'start' : 'end',
    whose: what.startsWith('your') ? 'your' : 'its',
  };
}

function scalingCalled(word: string): Scaling | undefined {
  const found = findChoice(SCALING_CHOICES, word);
  return SCALINGS.find((scaling) => scaling === found?.value);
}

function readAmount(text: string): Amount {
  const amount: Amount = { weapons: 0, formula: { dice: [], flat: 0 }, stat: null };
  const rest = text
    .split(/\+(?![^(]*\))/)
    .map((term) => term.trim())
    .filter((term) => {
      const weapons = AMOUNT_TERM.exec(term);
      const stat = scalingCalled(term);
      if (weapons) amount.weapons += readNumber('The number of [W]', weapons[1] || '1', 1, 20);
      if (stat) amount.stat = stat;
      return !weapons && !stat;
    });
  return rest.length > 0 ? { ...amount, formula: parseFormula(rest.join('+')) } : amount;
}

function readDamage(text: string): Core {
  const words = text.split(' ');
  const times = words[0] === 'triple' ? 3 : words[0] === 'double' ? 2 : 1;
  if (times > 1) words.shift();
  const isAdjective = (): boolean =>
    words.length > 1 && /^\p{L}+$/u.test(words.at(-1) ?? '') && !words.at(-2)?.endsWith('+');
  const adjectives: string[] = [];
  while (isAdjective()) adjectives.push(words.pop() ?? '');
  const type = adjectives.find((word) => word !== 'true') ?? null;
  return {
    kind: 'damage',
    amount: readAmount(words.join(' ')),
    type,
    true: adjectives.includes('true'),
    times,
  };
}

function readOffensive(word: string): Offensive {
  const scaling = scalingCalled(word);
  const [stat, ...more] = scaling ? STAT_PARTS[scaling] : [];
  return stat && more.length === 0 ? stat : refuse(`“${word}” is not Strength, Dexterity or Intelligence.`);
}

function readAddedStat(added: string, involved: string): Core {
  const stat = readOffensive(added);
  const to = readOffensive(involved);
  return stat === to ? refuse('A stat cannot be added to its own rolls.') : { kind: 'added stat', stat, to };
}

const READERS: [RegExp, (...groups: string[]) => Core | undefined][] = [
  [
    /^([+-]\d{1,3}) (.+)$/,
    (amount, what) =>
      MODIFIABLE.test(what) ? { kind: 'modifier', what, amount: Number(amount) + 0 } : undefined,
  ],
  [/^(?:heal|regain) (.+)$/, (amount) => ({ kind: 'heal', amount: readAmount(amount) })],
  [
    /^ongoing (\S+) (.{1,40})$/,
    (ongoing, name) => parseFormula(ongoing) && { kind: 'status', name, ongoing },
  ],
  [/^condition (.{1,40})$/, (name) => ({ kind: 'status', name, ongoing: null })],
  [
    /^(push|pull|shift)(?:ed)? (\d{1,2})(?: tiles?)?$/,
    (kind, tiles) => ({ kind: kind as 'push', tiles: Number(tiles) }),
  ],
  [/^push by strength$/, () => ({ kind: 'push', tiles: null })],
  [/^(.+) as an attack of opportunity$/, (ability) => ({ kind: 'opportunity', ability })],
  [
    /^(resist|vulnerable) (?:to )?(\p{L}+ (?:\d{1,4}|half|all|double))$/u,
    (what, text) => ({ kind: 'trait', what: what as 'resist', text }),
  ],
  [/^unarmed die (.+)$/, (text) => parseFormula(text) && { kind: 'trait', what: 'unarmed die', text }],
  [/^adds? (?:your |its )?(\p{L}+) to (?:all )?(?:rolls involving )?(\p{L}+)(?: rolls)?$/u, readAddedStat],
  [/^(.+) damage$/, readDamage],
];

function readCore(text: string): Core {
  const manoeuvre = MANOEUVRES.find((name) => name === text);
  if (manoeuvre) return { kind: 'manoeuvre', name: manoeuvre };
  if (STATUSES.some(({ name, derived }) => name === text && !derived))
    return { kind: 'status', name: text, ongoing: null };
  for (const [pattern, read] of READERS) {
    const groups = pattern.exec(text)?.slice(1);
    const core = groups && read(...groups);
    if (core) return core;
  }
  return refuse(
    `Retcon cannot play “${text}”. Word it like “1[W] damage”, “prone” or “push 2”, or put “note:” before it to keep it as a reminder.`,
  );
}

function readPhrase(phrase: string): Part {
  let text = normalized(phrase).replace(/\.$/, '').replace(/[−–]/g, '-').replaceAll('armour', 'armor');
  const take = (pattern: RegExp): string | null => {
    const [found] = pattern.exec(text) ?? [];
    text = text.replace(pattern, '');
    return found?.trim() ?? null;
  };
  take(/^and /);
  const self = take(/^you (are |take |gain )?/) !== null;
  take(/^knocked /);
  const proviso = take(PROVISO) as Proviso | null;
  const lasts = take(DURATION);
  return { ...readCore(text), self, proviso, lasts: lasts === null ? null : readLasts(lasts) };
}

/** Reads one line of an ability: phrases parted by commas. "note:" takes the rest of the line as a reminder. */
export function readLine(line: string): Part[] {
  const [phrases = '', ...note] = line.split(/\bnote:/i);
  const text = note.join('note:').trim();
  const reminder: Part[] = text ? [{ kind: 'reminder', text, self: false, lasts: null, proviso: null }] : [];
  return [...listed(phrases).map(readPhrase), ...reminder];
}

export const hasManoeuvre = (parts: readonly Part[], name: Manoeuvre): boolean =>
  parts.some((part) => part.kind === 'manoeuvre' && part.name === name);
