/** The inputs of one part. */

import { compact, mapValues, omit, range, upperFirst } from 'es-toolkit';
import type { Choice } from '../../forms/fields';
import { capitalised, choice, dice, int, text, toggle, type FieldSpec } from '../../forms/specs';
import type { Value } from '../../forms/values';
import type { Activity, Part, PartOf } from '../../model/activity';
import { EARLY_END_TEXTS } from '../../model/duration';
import type { Modifier } from '../../model/modifier';
import { LONGEST_TEXT } from '../activity-text/check';
import { lastsText } from '../activity-text/durations';
import { ownPartOf } from '../activity-text/part-text';
import { figuresOf, provisosOf, readLine } from '../activity-text/phrases';
import { lastsOf } from '../activity/parts';
import { LONGEST_COUNTER_NAME, MOST_OF_A_COUNTER } from '../common-sheet';
import { LONGEST_CONDITION_NAME } from '../effects';
import type { Terms } from '../system/terms';
import { isTypedPhrases } from './blank-parts';
import { lastsSlots } from './lasts';
import {
  asName,
  followedBy,
  inUnit,
  namesIn,
  slotAt,
  slotFor,
  withValue,
  type Slot,
  type Variant,
} from './slots';

type Slots = (Slot<Part> | false | undefined)[];

export const MOST_BONUS = 999;

const named = (values: readonly string[]): Choice[] =>
  values.map((value) => ({ value, label: upperFirst(value) }));

/** Any word names a save in a game that has no kinds of save. */
export const saveSpec = ({ saves }: Terms, blank: string): FieldSpec =>
  saves.length > 0 ? choice('Save', saves, { blank }) : text('Save', 20, { blank });

const conditionSpec = ({ conditions }: Terms, label: string): FieldSpec =>
  text(label, LONGEST_CONDITION_NAME, { suggestions: conditions });

const timesOver = (most: number, first: number = 1): Choice[] =>
  range(first, most + 1).map((times) => ({ value: String(times), label: `× ${times}` }));

/** An amount that is only a weapon's damage or a stat has the formula 0, which the form shows as empty. */
function amountSlots({ stats }: Terms, part: PartOf<'damage' | 'heal' | 'temp'>, hasUser: boolean): Slots {
  const { formula, weapons, stat } = part.amount;
  const hasMore = (weapons ?? stat) !== undefined;
  const shown = { ...part, amount: { ...part.amount, formula: hasMore && formula === '0' ? '' : formula } };
  const at = (key: string, spec: FieldSpec, stored?: (value: Value) => unknown): Slot<Part> =>
    followedBy(slotAt(shown, `amount.${key}`, spec, stored), ({ amount, ...rest }) => ({
      ...rest,
      amount: { ...amount, formula: amount.formula || ((amount.weapons ?? amount.stat) ? '0' : '') },
    }));
  const help = 'Dice or a number, such as 2d6+3.';
  return [
    at('formula', dice('Dice', { help, ...(hasMore && { blank: 'none' }) })),
    part.kind === 'damage' && slotAt<Part>(part, 'type', text('Type', 20, { blank: 'any' }), asName),
    ((hasUser && part.kind === 'damage') || weapons !== undefined) &&
      at('weapons', choice('Plus weapon', timesOver(Math.max(5, weapons ?? 0)), { blank: 'no' }), Number),
    hasUser && stats && at('stat', choice('Plus stat', stats, { blank: 'no' })),
  ];
}

const WAYS: Record<string, { label: string; start: Partial<Modifier> }> = {
  amount: { label: 'A number', start: { amount: 1 } },
  dice: { label: 'Dice', start: { dice: '1d4' } },
  advantage: { label: 'Advantage', start: { edge: 'advantage' } },
  disadvantage: { label: 'Disadvantage', start: { edge: 'disadvantage' } },
  floor: { label: 'A lowest roll', start: { floor: 10 } },
};

const MOST_WITHOUT_HEADINGS = 30;

function figureChoices(terms: Terms): Choice[] {
  const { attack, save, damage } = terms.figures;
  const choices = named(figuresOf(terms));
  if (choices.length <= MOST_WITHOUT_HEADINGS) return choices;
  return choices.map((each) => ({
    ...each,
    group: upperFirst([attack, save, damage, 'checks'].find((word) => each.value.includes(word)) ?? 'other'),
  }));
}

function modifierSlots(terms: Terms, part: PartOf<'modifier'>): Slots {
  const { modifier } = part;
  const way =
    modifier.edge ??
    (modifier.floor !== undefined ? 'floor' : modifier.dice !== undefined ? 'dice' : 'amount');
  const ways = Object.entries(WAYS).map(([value, { label }]) => ({ value, label }));
  const at = (key: string, spec: FieldSpec): Slot<Part> => slotAt<Part>(part, `modifier.${key}`, spec);
  return [
    at('what', choice('Changes', figureChoices(terms))),
    slotFor<Part>('way', choice('With', ways), way, (chosen) => ({
      ...part,
      modifier: { ...omit(modifier, ['dice', 'edge', 'floor']), amount: 0, ...WAYS[chosen]?.start },
    })),
    way === 'amount' && at('amount', int('By', -MOST_BONUS, MOST_BONUS)),
    way === 'dice' && at('dice', dice('Dice', { help: 'Start with a minus to take them off.' })),
    way === 'floor' && at('floor', int('At least', -MOST_BONUS, MOST_BONUS)),
  ];
}

const SHARES = {
  half: { label: 'Takes half', resistance: { by: 'half' } },
  all: { label: 'Takes none', resistance: { by: 'all' } },
  less: { label: 'Takes less', resistance: { by: 5 } },
  double: { label: 'Takes double', resistance: { by: 'double', weakness: true } },
  more: { label: 'Takes more', resistance: { by: 5, weakness: true } },
} as const;

function resistanceSlots(part: PartOf<'resistance'>): Slots {
  const { type, by, weakness } = part.resistance;
  const share = by === 'half' || by === 'all' || by === 'double' ? by : weakness ? 'more' : 'less';
  const shares = Object.entries(SHARES).map(([value, { label }]) => ({ value, label }));
  return [
    slotAt<Part>(part, 'resistance.type', text('Type', 20), asName),
    slotFor<Part>('share', choice('Its bearer', shares), share, (chosen) => ({
      ...part,
      resistance: { type, ...SHARES[chosen as keyof typeof SHARES].resistance },
    })),
    (share === 'less' || share === 'more') && slotAt<Part>(part, 'resistance.by', int('By', 0, 9999)),
  ];
}

function ownSlots(terms: Terms, part: PartOf<'own'>): Slots {
  if (isTypedPhrases(part)) {
    const check = (typed: string): void => void readLine(terms, typed);
    const spec = text('Phrases', LONGEST_TEXT, { blank: '2d6 fire damage, push 2', wide: true, check });
    return [
      slotFor<Part>('phrases', spec, part.values?.[0] ?? '', (typed) => ({ ...part, values: [typed] })),
    ];
  }
  return (ownPartOf(terms, part)?.values?.fields ?? []).map((field, place) =>
    followedBy(slotAt(part, `values.${place}`, field, String), (changed) => ({
      ...changed,
      values: Array.from(changed.values ?? [], (value: string | undefined) => value ?? ''),
    })),
  );
}

function coreSlots(terms: Terms, part: Part, hasUser: boolean): Slots {
  switch (part.kind) {
    case 'damage':
    case 'heal':
    case 'temp':
      return amountSlots(terms, part, hasUser);
    case 'condition':
    case 'clear':
      return [slotAt<Part>(part, 'name', conditionSpec(terms, 'Condition'), asName)];
    case 'modifier':
      return modifierSlots(terms, part);
    case 'resistance':
      return resistanceSlots(part);
    case 'push':
    case 'pull':
    case 'shift':
      return [inUnit(terms, slotAt<Part>(part, 'tiles', int('Tiles', 0, 99)))];
    case 'counter':
      return [
        slotAt<Part>(part, 'name', text('Counter', LONGEST_COUNTER_NAME), asName),
        slotAt<Part>(part, 'by', int('Goes up by', -MOST_OF_A_COUNTER, MOST_OF_A_COUNTER)),
      ];
    case 'note':
      return [slotAt<Part>(part, 'text', text('Shown to the DM', LONGEST_TEXT, { wide: true }))];
    case 'own':
      return ownSlots(terms, part);
    default:
      return [];
  }
}

function endingSlots(terms: Terms, activity: Activity, part: Part, hasUser: boolean): Slots {
  const usual = lastsOf(omit(part, ['lasts']), activity.concentration);
  const blank =
    usual.kind === 'lasting' ? 'until something ends it' : hasUser ? lastsText(usual) : 'as usual';
  return [
    ...lastsSlots(part.lasts, blank, hasUser).map((slot) =>
      followedBy(slot, (lasts) => withValue(part, 'lasts', lasts)),
    ),
    slotFor('saveEnds', toggle('Save ends'), part.saveEnds ? 'on' : '', (typed) =>
      withValue(part, 'saveEnds', typed === 'on' ? {} : undefined),
    ),
    part.saveEnds && slotAt(part, 'saveEnds.against', saveSpec(terms, 'as above'), asName),
    part.saveEnds &&
      slotAt(part, 'saveEnds.dc', int('Difficulty', -MOST_BONUS, MOST_BONUS, { blank: 'as above' })),
    hasUser && slotAt(part, 'whileUserStands', toggle('Until you drop')),
  ];
}

const ENDURING: readonly Part['kind'][] = ['condition', 'modifier', 'resistance'];

const earlyEndSlots = ({ hasEscapes }: Terms, part: Part): Slots => [
  slotAt(
    part,
    'endsOn',
    choice(
      'Ends early',
      mapValues(EARLY_END_TEXTS, (each) => upperFirst(each)),
      { blank: 'no' },
    ),
  ),
  part.saveEnds && slotAt(part, 'saveEnds.onDamage', toggle('Damage repeats the save')),
  part.saveEnds &&
    slotFor(
      'saveEnds.worse',
      text('A failed save makes it', LONGEST_CONDITION_NAME, { blank: 'no worse' }),
      part.saveEnds.worse?.name ?? '',
      (name) => withValue(part, 'saveEnds.worse', name ? { ...part.saveEnds?.worse, name } : undefined),
    ),
  (hasEscapes || part.escapeDc !== undefined) &&
    slotAt(part, 'escapeDc', int('Escape DC', 0, MOST_BONUS, { blank: 'no escape' })),
];

/** A game whose provisos have blanks to fill takes them as text. */
export const provisoSpec = (terms: Terms, label: string): FieldSpec =>
  terms.provisoPattern
    ? text(label, 200, { blank: 'always', suggestions: provisosOf(terms), wide: true })
    : choice(label, capitalised(provisosOf(terms)), { blank: 'always' });

function rareSlots(terms: Terms, { keywords }: Activity, part: Part, hasUser: boolean): Slots {
  if (isTypedPhrases(part) || part.kind === 'note') return [];
  const under = compact([...new Set([...(keywords ?? []), part.under])]);
  return [
    hasUser && part.kind !== 'shift' && slotAt(part, 'self', toggle('On you instead')),
    slotAt(part, 'only', provisoSpec(terms, 'Only'), asName),
    part.kind === 'damage' && slotAt<Part>(part, 'true', toggle('Ignores armour')),
    part.kind === 'damage' &&
      slotAt<Part>(part, 'times', choice('Multiplied', timesOver(3, 2), { blank: 'no' }), Number),
    part.kind === 'condition' && slotAt<Part>(part, 'ongoing', dice('Damage each turn', { blank: 'none' })),
    part.kind === 'condition' &&
      part.ongoing !== undefined &&
      slotAt<Part>(part, 'ongoingType', text('Of type', 20, { blank: 'by its name' }), asName),
    part.kind === 'condition' &&
      slotFor<Part>(
        'implies',
        text('Also', 200, { blank: 'nothing', help: 'Conditions that come with it, parted by commas.' }),
        part.implies?.join(', ') ?? '',
        (typed) => withValue(part, 'implies', namesIn(asName(typed))),
      ),
    ...(ENDURING.includes(part.kind) ? earlyEndSlots(terms, part) : []),
    part.kind === 'modifier' &&
      slotAt<Part>(
        part,
        'modifier.while',
        { ...conditionSpec(terms, 'Only while'), blank: 'always' },
        asName,
      ),
    under.length > 0 && slotAt(part, 'under', choice('Under keyword', named(under), { blank: 'none' })),
  ];
}

/** The inputs that a part always shows, and those that are folded away. */
export function partSlots(
  terms: Terms,
  activity: Activity,
  part: Part,
  variant: Variant,
): { usual: Slot<Part>[]; rare: Slot<Part>[] } {
  const hasUser = variant !== 'trap';
  const endures = ENDURING.includes(part.kind) && !activity.passive;
  const hasEnding = endures || !!(part.lasts ?? part.saveEnds ?? part.whileUserStands);
  const mayEnd = part.kind === 'own' && !isTypedPhrases(part) && !activity.passive;
  const ending = endingSlots(terms, activity, part, hasUser);
  return {
    usual: compact([...coreSlots(terms, part, hasUser), ...(hasEnding && !mayEnd ? ending : [])]),
    rare: compact([...rareSlots(terms, activity, part, hasUser), ...(mayEnd ? ending : [])]),
  };
}
