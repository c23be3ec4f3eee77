/**
 * Phrases such as “2d6 fire damage, prone” are a way to type the parts of an activity. They are parsed once, here, and
 * `part-text.ts` words a part again. The rest of this folder does the same for a whole activity, and makes its card.
 */

import { formulaText, parseFormula } from '../../dice/notation';
import { findChoice, readField, readNumber } from '../../forms/fields';
import type { Amount, Part } from '../../model/activity';
import type { Modifier } from '../../model/modifier';
import { onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import { PROVISOS } from '../activity/plans';
import { readResistance } from '../common-sheet';
import { readSaveName } from '../saves';
import type { Terms } from '../system/terms';
import { splitLasts } from './durations';
import { QUOTED_NAME, unquoted } from './quoted-names';
import { readRemark, REMARK, type Remarks } from './remarks';

export const figuresOf = ({ figures: { attack, save, damage, rolls = [], others } }: Terms): string[] => [
  attack,
  damage,
  save,
  ...rolls,
  ...others,
];

export const provisosOf = ({ provisos = [] }: Terms): string[] => [...PROVISOS, ...provisos];

/** The source of a regular expression for one of a game's provisos, or several that are joined by " and ". */
export const provisoPatternOf = onceFor((terms: Terms): string => {
  const one = `(?:${[...provisosOf(terms), ...(terms.provisoPattern ? [terms.provisoPattern] : [])].join('|')})`;
  return `${one}(?: and ${one})*`;
});

/** Between them, these use every form of phrase that the game has. One that starts with "…" ends the phrase before it. */
export function examplePhrases(terms: Terms): string[] {
  const { attack, save } = terms.figures;
  return [
    '1[W] damage',
    '2d6 fire damage',
    '1d4 true damage',
    'half damage',
    'heal 1d6',
    '5 temporary HP',
    ...terms.conditions.slice(0, 5),
    'ongoing 2 bleeding',
    'condition staggered',
    'ends bleeding',
    'push 2',
    'pull 1',
    'you shift 1',
    `-2 ${attack}`,
    `+1d4 to ${save}`,
    `advantage on ${attack}`,
    'resist fire 5',
    'gains 1 stress',
    'difficult terrain',
    ...(terms.phrases ?? []),
    'note: anything else',
    '… for 2 rounds',
    '… for 1 minute',
    '… until the end of your next turn',
    '… until the end of its next turn',
    '… until the end of the fight',
    '… until you drop',
    '… (save ends)',
    '… (damage ends it)',
    '… (for one roll)',
    ...provisosOf(terms).flatMap((proviso) => (proviso.startsWith('if') ? `… ${proviso}` : [])),
  ];
}

const WEAPONS = /^(\d*)\[w\]$/;

function readAmount({ stats = [] }: Terms, text: string): Amount {
  let weapons = 0;
  let stat: string | undefined;
  const rest = text
    .split(/\+(?![^(]*\))/)
    .map((term) => term.trim())
    .filter((term) => {
      const [isWeapons, times] = WEAPONS.exec(term) ?? [];
      const named = findChoice(stats, term)?.value;
      if (isWeapons) weapons += readNumber('The number of [W]', times || '1', 1, 20);
      stat = named ?? stat;
      return !isWeapons && !named;
    });
  return {
    formula: rest.length > 0 ? formulaText(parseFormula(rest.join('+'))) : '0',
    ...(weapons > 0 && { weapons: Math.min(20, weapons) }),
    ...(stat && { stat }),
  };
}

function readDamage(terms: Terms, text: string): Part {
  const words = text.split(' ');
  const times = words[0] === 'triple' ? 3 : words[0] === 'double' ? 2 : 1;
  if (times > 1) words.shift();
  const isAdjective = (): boolean =>
    words.length > 1 && /^\p{L}+$/u.test(words.at(-1) ?? '') && !words.at(-2)?.endsWith('+');
  const adjectives: string[] = [];
  while (isAdjective()) adjectives.push(words.pop() ?? '');
  const type = adjectives.find((word) => word !== 'true');
  return {
    kind: 'damage',
    amount: readAmount(terms, words.join(' ')),
    ...(type && { type }),
    ...(adjectives.includes('true') && { true: true }),
    ...(times > 1 && { times }),
  };
}

function modifierPart(terms: Terms, typed: string, change: () => Partial<Modifier>): Part | undefined {
  const [named = '', condition] = typed.split(' while ');
  const what = figuresOf(terms).find((figure) => [named, `to ${named}`].includes(normalized(figure)));
  if (!what) return undefined;
  return {
    kind: 'modifier',
    modifier: { what, amount: 0, ...change(), ...(condition && { while: condition }) },
  };
}

const formula = (text: string): string => formulaText(parseFormula(text));

const READERS: [RegExp, (terms: Terms, ...groups: string[]) => Part | undefined][] = [
  [/^half damage$/, () => ({ kind: 'half' })],
  [/^difficult (?:terrain|ground)$/, () => ({ kind: 'rough' })],
  [
    /^([+-]\d{1,3}) (.+)$/,
    (terms, amount, what) => modifierPart(terms, what, () => ({ amount: Number(amount) + 0 })),
  ],
  [
    /^([+-]\d{1,3}) to (.+)$/,
    (terms, amount, what) => modifierPart(terms, what, () => ({ amount: Number(amount) + 0 })),
  ],
  // “+1d6 damage” is more damage now, so dice that add to later damage rolls need their “to”.
  [
    /^([+-]\d*d\d+) (?:to |(?!damage))(.+)$/,
    (terms, dice, what) => modifierPart(terms, what, () => ({ dice: formula(dice) })),
  ],
  [
    /^(advantage|disadvantage) (?:on |to )?(.+)$/,
    (terms, edge, what) =>
      modifierPart(terms, what, () => ({ edge: edge === 'advantage' ? edge : 'disadvantage' })),
  ],
  [
    /^(.+) at least (-?\d{1,3})((?: while .+)?)$/,
    (terms, what, floor, when) => modifierPart(terms, what + when, () => ({ floor: Number(floor) + 0 })),
  ],
  [
    /^(.+) (?:temp|temporary) (?:hp|hit points)$/,
    (terms, amount) => ({ kind: 'temp', amount: readAmount(terms, amount.replace(/^gains? /, '')) }),
  ],
  [/^(?:heal|regain)s? (.+)$/, (terms, amount) => ({ kind: 'heal', amount: readAmount(terms, amount) })],
  [
    /^ongoing (\S+) (.{1,40})$/,
    (_terms, ongoing, name) => ({ kind: 'condition', name, ongoing: formula(ongoing) }),
  ],
  [/^condition (.{1,40})$/, (_terms, name) => ({ kind: 'condition', name })],
  [/^(?:ends?|cures?) (.{1,40})$/, (_terms, name) => ({ kind: 'clear', name })],
  [
    /^(push|pull|shift)(?:ed)? (\d{1,2})(?: tiles?)?$/,
    (_terms, kind, tiles) => ({ kind: kind as 'push', tiles: Number(tiles) }),
  ],
  [
    /^(resist|vulnerable) (?:to )?(\p{L}+ (?:\d{1,4}|half|all|double))$/u,
    (_terms, what, entry) => ({
      kind: 'resistance',
      resistance: { ...readResistance(entry), ...(what === 'vulnerable' && { weakness: true }) },
    }),
  ],
  [/^(.+) damage$/, readDamage],
  [
    /^(gain|lose)s? (\d{1,4}) (.{1,40})$/,
    (_terms, how, by, name) => ({ kind: 'counter', name, by: (how === 'gain' ? Number(by) : -by) + 0 }),
  ],
];

function readOwn({ parts = [] }: Terms, text: string): Part | undefined {
  for (const { name, values } of parts) {
    if (!values && name === text) return { kind: 'own', name };
    const typed = values?.pattern.exec(text)?.slice(1);
    if (values && typed)
      return {
        kind: 'own',
        name,
        values: values.fields.map((field, at) => String(readField(field, typed[at] ?? ''))),
      };
  }
  return undefined;
}

function readCore(terms: Terms, text: string): Part {
  if (terms.conditions.includes(text)) return { kind: 'condition', name: text };
  const own = readOwn(terms, text);
  if (own) return own;
  for (const [pattern, read] of READERS) {
    const groups = pattern.exec(text)?.slice(1);
    const part = groups && read(terms, ...groups);
    if (part) return part;
  }
  return refuse(
    `Retcon cannot play “${text}”. Word it like “1[W] damage”, “prone” or “push 2”, or put “note:” before it to keep it as a reminder.`,
  );
}

const SAVE_ENDS = / (?:\((?:(\p{L}[\p{L} ]*) )?save(?: (?:dc )?(-?\d{1,3}))? ends\)|save ends)$/u;

function readPhrase(terms: Terms, phrase: string): Part {
  let text = normalized(phrase)
    .replace(/\.$/, '')
    .replace(/[−–]/g, '-')
    .replace(/armour(?= evasion| mitigation)/g, 'armor');
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const found = pattern.exec(text);
    text = text.replace(pattern, '');
    return found;
  };
  take(/^and /);
  const only = take(new RegExp(` (${provisoPatternOf(terms)})$`))?.[1];
  const remarks: Remarks = {};
  for (let remark; (remark = take(REMARK));) Object.assign(remarks, readRemark(remark[1] ?? ''));
  const { onDamage, worse, ongoingType, implies, ...ends } = remarks;
  // “You gain 2 rage” is a counter, where “you gain +2 speed” is not.
  const self = take(/^you (are |take |gain (?!\d+ (?!.*(?:damage|hp|hit points)\b)))?/);
  take(/^knocked /);
  const [savedAgainst, against, dc] = take(SAVE_ENDS) ?? [];
  const whileUserStands = take(/(?: or)? until you (?:drop|fall)$/);
  const { rest, lasts } = splitLasts(text);
  const core = readCore(terms, rest);
  if ((ongoingType ?? implies) && core.kind !== 'condition')
    refuse(`Only a condition brings others with it, or deals a type of damage each turn. “${rest}” is none.`);
  if (worse && !savedAgainst)
    refuse('Only a failed save makes something worse. Add “(save ends)” before that.');
  if (onDamage && !savedAgainst)
    refuse('Damage can only repeat a save that ends something. Add “(save ends)” before that.');
  return {
    ...core,
    ...(ongoingType && { ongoingType }),
    ...(implies && { implies }),
    ...ends,
    ...(self && { self: true }),
    ...(only && { only }),
    ...(lasts && { lasts }),
    ...(savedAgainst && {
      saveEnds: {
        ...(against && { against: readSaveName(terms, against) }),
        ...(dc && { dc: Number(dc) + 0 }),
        ...(onDamage && { onDamage }),
        ...(worse && { worse }),
      },
    }),
    ...(whileUserStands && { whileUserStands: true }),
  };
}

/** Holds the place of a quoted name while the rest of its phrase is read. */
const STAND_IN = '"…"';

function readWithName(terms: Terms, phrase: string): Part {
  const [quoted] = phrase.match(QUOTED_NAME) ?? [];
  if (!quoted) return readPhrase(terms, phrase);
  const part = readPhrase(terms, phrase.replace(quoted, STAND_IN));
  if ((part.kind !== 'condition' && part.kind !== 'clear') || part.name !== STAND_IN)
    return readPhrase(terms, phrase);
  const name = unquoted(quoted);
  return { ...part, name: terms.conditions.find((known) => known === normalized(name)) ?? name };
}

/** Reads one line of an activity: phrases parted by commas. "note:" takes the rest of the line as a reminder. */
export function readLine(terms: Terms, line: string): Part[] {
  // Quoted names are blanked out, since a comma or "note:" within one parts nothing.
  const [phrases = ''] = line.replace(QUOTED_NAME, (name) => '_'.repeat(name.length)).split(/\bnote:/i);
  const text = line.slice(phrases.length + 'note:'.length).trim();
  const parts = [...phrases.matchAll(/[^,;\s][^,;]*/g)].map(({ index, 0: { length } }) =>
    readWithName(terms, line.slice(index, index + length)),
  );
  return text ? [...parts, { kind: 'note', text }] : parts;
}
