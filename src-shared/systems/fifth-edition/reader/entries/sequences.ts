/** Reads Multiattack, and any other entry that plays the creature's other abilities. */

import { MOST_IN_A_SEQUENCE, type Activity } from '../../../../model/activity';
import type { Draft, SentenceReader, Understood } from '../sentences/draft';
import { COUNT, countOf } from '../sentences/phrases';
import { readWhatYouDo } from '../sentences/predicates';
import { Scanner } from '../sentences/scanner';
import type { Context } from './context';
import { attacksOf, readAlternatives, readNames, sequenceOf, totalOf, type Step } from './steps';

interface Swap {
  /** What may be put in. */
  by: string[];
  /** The steps that may give way. Undefined for any attack. */
  of: string[] | undefined;
  times: number;
}

function readReplaced(scanner: Scanner, context: Context): Omit<Swap, 'by'> | undefined {
  const [count = ''] =
    scanner
      .take(
        `<${COUNT}|any|each>( one)?( of (its|their|the|those|these))?( other)?|(its|their|the)( <${COUNT}>)?`,
      )
      ?.filter(Boolean) ?? [];
  const times = count === 'any' || count === 'each' ? Infinity : countOf(count) || 1;
  const [kind] = scanner.take('(<melee|ranged> )?(weapon )?attacks?') ?? [];
  if (kind !== undefined) return { of: kind ? attacksOf(context, kind) : undefined, times };
  const of = readNames(scanner, context);
  scanner.take('attacks?');
  return of && { of, times };
}

function readReplacement(scanner: Scanner, context: Context): string[] | undefined {
  scanner.take('(a|one) use of|one|an?(?! [^ ]+( [^ ]+){0,8} or b )');
  const by = readNames(scanner, context);
  scanner.take('attack');
  return by;
}

const CAN = '(when (its )?[a-z ]{1,40} is available )?((you|it|they) )?can';

function readSwap(scanner: Scanner, context: Context): Swap | undefined {
  const inOrder = (lead: string, joint: string, isReplacedFirst: boolean): Swap | undefined =>
    scanner.attempt(() => {
      if (!scanner.take(lead)) return undefined;
      const early = isReplacedFirst ? readReplaced(scanner, context) : undefined;
      const first = isReplacedFirst ? undefined : readReplacement(scanner, context);
      if (!(early ?? first) || !scanner.take(joint)) return undefined;
      const replaced = early ?? readReplaced(scanner, context);
      const by = first ?? readReplacement(scanner, context);
      return replaced && by && { ...replaced, by };
    });
  const INSTEAD = 'in place of|instead of';
  return (
    inOrder(`${CAN} replace`, 'with', true) ??
    inOrder(`${CAN} (use|make|cast)`, INSTEAD, false) ??
    inOrder(INSTEAD, `${CAN}( use| make| cast)?`, true) ??
    scanner.attempt(() => {
      const by = scanner.take('(each|any) of which it can replace with') && readReplacement(scanner, context);
      return by && { by, of: undefined, times: Infinity };
    })
  );
}

/** Gives the alternatives with a swap allowed: one for each step that may give way, so that only one of them does. One thing in place of several attacks is a whole alternative. */
function swapped(
  alternatives: readonly Step[][],
  { by, of, times }: Swap,
  attacks: readonly string[],
): Step[][] | undefined {
  const mayGo = ({ names }: Step): boolean => names.some((name) => (of ?? attacks).includes(name));
  if (!alternatives.flat().some(mayGo)) return undefined;
  return alternatives.flatMap((steps) => {
    if (times === Infinity)
      return [steps.map((each) => (mayGo(each) ? { ...each, names: [...each.names, ...by] } : each))];
    const changed = steps.flatMap((step, place) => {
      if (!mayGo(step) || step.times < times) return [];
      const kept = step.times > times ? [{ ...step, times: step.times - times }] : [];
      return [
        steps.toSpliced(place, 1, ...kept, { names: times === 1 ? [...step.names, ...by] : by, times: 1 }),
      ];
    });
    return times === 1 && changed.length > 0 ? changed.toReversed() : [steps, ...changed];
  });
}

/** Alternatives of one step each, played as often, are one step with a choice. */
function merged(alternatives: readonly Step[][]): readonly Step[][] {
  const isChoice = alternatives.every((steps) => steps.length === 1 && steps[0]?.times === 1);
  return isChoice ? [[{ names: alternatives.flat().flatMap(({ names }) => names), times: 1 }]] : alternatives;
}

/** "One with its pike and one with its hooves or two with its longbow" is two ways. "A and B or C" with less in C is one. */
function regrouped(alternatives: Step[][]): Step[][] {
  const [first = [], second = []] = alternatives;
  const [last, other] = [first.at(-1), second[0]];
  if (
    alternatives.length !== 2 ||
    first.length < 2 ||
    second.length > 1 ||
    !last ||
    other?.times !== last.times
  )
    return alternatives;
  return [first.with(-1, { ...last, names: [...last.names, ...other.names] })];
}

const MOST_SEARCHED = 100;

/** "As many bite attacks as it has heads", by the number that a trait gives. The DM keeps count of any that it loses. */
function readAsMany(scanner: Scanner, context: Context): Step | undefined {
  return scanner.attempt(() => {
    const names = scanner.take('(you )?makes as many') && readNames(scanner, context);
    const [limbs] = scanner.take('attacks as it has <[a-z]+>$') ?? [];
    const [times] = context.traits.slice(0, MOST_SEARCHED).flatMap((plain) => {
      const [count = '', noun] = new Scanner(plain).take(`you has <${COUNT}> <[a-z]+>`) ?? [];
      return limbs && noun === limbs ? countOf(count) : [];
    });
    return names && times ? { names, times } : undefined;
  });
}

const MOST_ALTERNATIVES = 6;

/** Keeps the alternatives of one entry while its sentences are read. */
export class Sequences {
  #alternatives: readonly Step[][] = [];

  constructor(private readonly context: Context) {}

  /** The draft's activity is the first alternative. These are the others. */
  get others(): NonNullable<Activity['sequence']>[] {
    return this.#alternatives.slice(1).map(sequenceOf);
  }

  readonly read: SentenceReader = (scanner, draft) => {
    if (
      draft.activity.test ||
      (draft.isUnsure &&
        this.#alternatives.length > 0 &&
        !scanner.sees('or|alternatively|(you|it) (makes|can replace)'))
    )
      return undefined;
    const swap = this.#alternatives.length > 0 ? readSwap(scanner, this.context) : undefined;
    if (swap) return scanner.isDone && this.#swap(draft, swap) ? this.#mark : undefined;

    const asMany = this.#alternatives.length === 0 ? readAsMany(scanner, this.context) : undefined;
    if (asMany) return this.#keep(draft, [[asMany]]) ? 'part' : undefined;

    const isOther = !!scanner.take('or|alternatively');
    const form = scanner.take('in [a-z]+( or [a-z]+)? form');
    const move = scanner.attempt(() => {
      scanner.take('you|it');
      const parts = scanner.sees('(can )?(moves?|fl(y|ies)|teleports?|swims?)')
        ? readWhatYouDo(scanner, draft.speeds)
        : undefined;
      return parts && scanner.take('and') && parts;
    });
    const found = readAlternatives(scanner, this.context);
    if (!found) return undefined;
    const late = readSwap(scanner, this.context);
    if (draft.activity.cost === 'reaction')
      scanner.take('against (it|the attacker|that creature|the (triggering )?creature|the target)$');
    // Whatever is left may be a condition, which would be about the last alternative or about all of the sentence.
    const isConditional = /^(?:if|unless|when|while|instead|in place|provided)\b/.test(scanner.rest);
    const ways = regrouped(isConditional ? found.slice(0, -1) : found);
    const before = this.#alternatives;
    if (ways.length === 0 || (!scanner.isDone && before.length > 0 && !isOther && !form)) return undefined;
    const joined =
      before.length === 0 || isOther || form
        ? [...before, ...ways]
        : before.flatMap((steps) => ways.map((more) => [...steps, ...more]));
    if (!this.#keep(draft, joined)) return undefined;
    if (move) draft.add('first', ...move);
    return scanner.isDone && !form && (!late || this.#swap(draft, late)) ? this.#mark : 'part';
  };

  /** A step has room for only so many choices, and the rest are left to the DM. */
  get #mark(): Understood {
    return this.#alternatives.flat().some(({ names }) => names.length > MOST_IN_A_SEQUENCE + 1)
      ? 'part'
      : 'whole';
  }

  #swap(draft: Draft, swap: Swap): boolean {
    const alternatives = swapped(this.#alternatives, swap, attacksOf(this.context, ''));
    return !!alternatives && this.#keep(draft, alternatives);
  }

  #keep(draft: Draft, given: readonly Step[][]): boolean {
    const alternatives = merged(given);
    const [first] = alternatives;
    if (
      !first ||
      alternatives.length > MOST_ALTERNATIVES ||
      alternatives.some((steps) => totalOf(steps) > MOST_IN_A_SEQUENCE)
    )
      return false;
    this.#alternatives = alternatives;
    draft.activity = { ...draft.activity, sequence: sequenceOf(first) };
    return true;
  }
}
