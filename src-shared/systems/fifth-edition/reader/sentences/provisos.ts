/** Reads "if the target is Large or smaller" and its like into provisos. */

import { compact } from 'es-toolkit';
import type { Part } from '../../../../model/activity';
import { CONDITION, COUNT, countOf, IT, KIND, several, SIZE, wordsIn, YOU } from './phrases';
import type { Rule, Scanner } from './scanner';

/** Joins provisos. An empty one always holds. */
export const allOf = (...provisos: (string | undefined)[]): string =>
  [...new Set(compact(provisos).flatMap((each) => each.split(' and ')))].join(' and ');

export const provided = <Kind extends { only?: string | undefined }>(
  thing: Kind,
  only: string | undefined,
): Kind => (only ? { ...thing, only: allOf(only, thing.only) } : thing);

export const allProvided = (parts: readonly Part[], only: string | undefined): Part[] =>
  parts.map((part) => provided(part, only));

/** Only a single proviso has an opposite. */
export function oppositeOf(only: string): string | undefined {
  if (!only || only.includes(' and ')) return undefined;
  return only.startsWith('if ') ? `unless ${only.slice(3)}` : `if ${only.slice(7)}`;
}

export const KINDS = several(`(an? )?${KIND}s?`, 'and|or|nor');
export const kindsIn = (list: string): string => wordsIn(list, KIND).join(' or ');
const upTo = (size: string): string => (size === 'gargantuan' ? '' : `if ${size} or smaller`);

/** What stands before "creature". */
export const ADJECTIVES: readonly Rule<string>[] = [
  [`<${SIZE}> (size |sized )?or smaller`, upTo],
  ['medium or small|small or medium', () => upTo('medium')],
  [`non ?<${KIND}>`, (kind) => `unless ${kind}`],
  ['living', () => 'unless undead or construct'],
  [`<${several(CONDITION, 'or')}>`, (list) => `if ${wordsIn(list, CONDITION).join(' or ')}`],
];

export const KIND_NOUN: Rule<string> = [`<${KINDS}>( creatures?)?`, (list) => `if ${kindsIn(list)}`];

/** What is said of a creature, after "that" or "if the target". */
export const QUALITIES: readonly Rule<string>[] = [
  [`(isnt|arent|is neither|(is )?other than) <${KINDS}>`, (list) => `unless ${kindsIn(list)}`],
  [`(is |are )?(already )?grappled by ${YOU}|(you|it) (is|are) grappling`, () => 'if grappled by you'],
  [`(is |are )?<charmed|frightened|poisoned|restrained|paralyzed> by ${YOU}`, (name) => `if ${name} by you`],
  [
    `is <restrained|poisoned|charmed> by (its|your) [a-z]+( [a-z]+)?(?= up to| must|$)`,
    (name) => `if ${name} by you`,
  ],
  [`(is |are )?not grappled by ${YOU}|isnt grappled by ${YOU}`, () => 'unless grappled by you'],
  [
    `(is|has the) (already )?<${several(CONDITION, 'or')}>( condition)?(?! by)`,
    (list) => `if ${wordsIn(list, CONDITION).join(' or ')}`,
  ],
  [`isnt (already )?<${CONDITION}>(?! by)`, (name) => `unless ${name}`],
  ['is (already )?bloodied|has half (of )?its hp or (fewer|less)', () => 'if bloodied'],
  ['doesnt have all (of )?its hp|is missing any (of its )?hp|is below its hp maximum', () => 'if wounded'],
  ['has # hp or (fewer|less)', (hp) => `if at most ${hp} hp`],
  ['has # or (fewer|less) hp', (hp) => `if at most ${hp} hp`],
  ['has 0 hp', () => 'if at most 0 hp'],
  ['can hear(?= within| must| takes?| makes?)', () => 'unless deafened'],
  [`(can|able to) see and hear ${YOU}`, () => 'unless blinded or deafened'],
  [`(can|able to) see (${YOU}|your (eyes|face)|the (light|flash))(?! or hear)`, () => 'unless blinded'],
  [`(can|able to) hear (${YOU}|(the|its|your|this) (magical )?[a-z]+)`, () => 'unless deafened'],
];

/** Such as "a Large or smaller creature that isn't an undead". */
function readDescription(scanner: Scanner): string | undefined {
  scanner.take('an?');
  const adjectives = scanner.list(() => scanner.first(ADJECTIVES), 'and') ?? [];
  const noun = scanner.take(
    'creature( or (a flammable |an )?object( that isnt being worn or carried)?)?|target',
  )
    ? ''
    : scanner.first([KIND_NOUN]);
  if (noun === undefined)
    return adjectives.length > 0 && !scanner.sees('by') ? allOf(...adjectives) : undefined;
  const quality = scanner.attempt(() => (scanner.take('that|who'), scanner.first(QUALITIES)));
  return allOf(...adjectives, noun, quality);
}

const CIRCUMSTANCES: readonly Rule<string>[] = [
  [
    '((it is )?(used|wielded|held) (with|in) (two|both) hands|(used |wielded )?two handed)( (to make|for) (a )?melee attack| in melee)?',
    () => 'if two-handed',
  ],
  [
    `${YOU} (has|have) half (of )?(its|your) hp or (fewer|less)|you (is|are) bloodied|you has half or fewer of its hp`,
    () => 'if you are bloodied',
  ],
  [
    'you (had|has|have) advantage on the attack( roll)?|the attack( roll)? (had|has|was made with|is made with) advantage',
    () => 'if with advantage',
  ],
  [
    `${YOU} move[ds] (at least )?# (or more )?feet (straight )?toward ${IT} before (the (hit|attack)|attacking|hitting)`,
    (feet) => `if you charged ${feet} feet`,
  ],
  [`${YOU} isnt (already )?grappling (an?|another) (creature|target)`, () => 'unless you hold 1'],
  [
    `${YOU} doesnt (already )?have <${COUNT}> (other )?creatures? grappled`,
    (count) => `unless you hold ${countOf(count)}`,
  ],
  [`you (is|are|has the) <${CONDITION}>( condition)?`, (name) => `if you are ${name}`],
  [
    `((the|its) save|${IT}) (fails|failed|is failed)( (the|this|its) save)? by # or more`,
    (margin) => `if failed by ${margin}`,
  ],
];

function readFact(scanner: Scanner): string | undefined {
  return (
    scanner.first(CIRCUMSTANCES) ??
    scanner.attempt(() => {
      if (!scanner.take(IT)) return undefined;
      return scanner.first(QUALITIES) ?? (scanner.take('is') && readDescription(scanner));
    })
  );
}

/** Reads a clause that starts with "if" or "unless". One that every creature meets is empty. */
export function readProviso(scanner: Scanner): string | undefined {
  return scanner.attempt(() => {
    const [word] = scanner.take('<if|when|unless>') ?? [];
    const first = word === undefined ? undefined : readFact(scanner);
    if (first === undefined) return undefined;
    const second = scanner.attempt(
      () => scanner.take('and') && (scanner.first(QUALITIES) ?? readFact(scanner)),
    );
    const only = allOf(first, second);
    return word === 'unless' ? oppositeOf(only) : only;
  });
}

/** Reads the start of "a Medium or smaller target is grappled", and leaves the noun. */
export const readSizeLimit = (scanner: Scanner): string | undefined =>
  scanner.first([[`an? <${SIZE}> or smaller(?= target (is|must|takes|makes) )`, upTo]]);
