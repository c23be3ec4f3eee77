/** Reads damage: its dice and type, what is added to it, and what takes its place. */

import type { PartOf } from '../../../../model/activity';
import { AMOUNT, DAMAGE_TYPE, DICE, wordsIn } from './phrases';
import { oppositeOf, provided, readProviso } from './provisos';
import { anywhere, type Scanner } from './scanner';

export type Damage = PartOf<'damage'>;

export const damagePart = (formula: string, type?: string): Damage => ({
  kind: 'damage',
  amount: { formula },
  ...(type && { type }),
});

/** One amount of one type, such as "2d6+3 fire damage". */
const readOneDamage = (scanner: Scanner): Damage | undefined =>
  scanner.first([
    [
      `(an )?(extra |additional )?<${AMOUNT}> (points of )?(magical |nonmagical )?<${DAMAGE_TYPE}>( damage)?`,
      damagePart,
    ],
    [`(an )?(extra |additional )?<${AMOUNT}> damage`, damagePart],
    [`<${DICE}>$`, damagePart],
  ]);

const CHOICE = `<${AMOUNT}> <(${DAMAGE_TYPE}( damage)? (or )?){0,11}${DAMAGE_TYPE}( damage)? or ${DAMAGE_TYPE}>( damage)?( ([a-z]+ ){1,3}?choice)?`;
const A_CHOICE = anywhere(CHOICE);

/** One amount, which may be of a type that its user chooses, as in "2d6 cold or fire damage". */
function readTerm(scanner: Scanner): Damage[] | undefined {
  // One use has room for one choice.
  const isFirst = !A_CHOICE.test(scanner.text.slice(0, scanner.at));
  const [formula, types] = (isFirst && scanner.take(`${CHOICE}(?= and| plus| on a| or half|$)`)) || [];
  if (formula && types)
    return wordsIn(types, DAMAGE_TYPE).map((type) =>
      provided(damagePart(formula, type), `if chosen ${type}`),
    );
  const damage = readOneDamage(scanner);
  return damage && [damage];
}

const PLUS = 'plus|and';

/** Damage that comes later, or again and again, is no part of a sum. */
const LATER = 'at the (start|end)|(for )?(every|each)|per';

export function readAdded(scanner: Scanner): Damage[] {
  const added: Damage[] = [];
  for (;;) {
    const more = scanner.attempt(() => {
      const damage = scanner.take(PLUS) && readTerm(scanner);
      const only = damage && readProviso(scanner);
      return damage && !scanner.sees(`${LATER}|if|unless|when|while|to (an?|each|any)|against`)
        ? damage.map((part) => provided(part, only))
        : undefined;
    });
    if (!more) return added;
    added.push(...more);
  }
}

/** Such as "or 1d10+3 slashing damage if used with two hands". */
function readAlternative(scanner: Scanner, usual: readonly Damage[]): Damage[] | undefined {
  scanner.take('in melee|(if used )?(with|in) one hand');
  const first = scanner.take('or') && readOneDamage(scanner);
  if (!first) return undefined;
  // A proviso after these is about the whole alternative.
  const more = scanner.list(() => scanner.take(PLUS) && readOneDamage(scanner), '') ?? [];
  const others = [{ ...(usual[0]?.type && { type: usual[0].type }), ...first }, ...more];
  const only =
    scanner.first([
      ['at range', () => 'if at range'],
      ['(with|in) two hands', () => 'if two-handed'],
    ]) ?? readProviso(scanner);
  const otherwise = only && oppositeOf(only);
  if (!otherwise || scanner.sees('or|and (the target|you) is')) return undefined;
  // In "A plus B, or C with two hands", C stands for A alone.
  const replaced = others.length < usual.length ? others.length : usual.length;
  return [
    ...usual.slice(0, replaced).map((part) => provided(part, otherwise)),
    ...others.map((part) => provided(part, only)),
    ...usual.slice(replaced),
  ];
}

export function readDamage(scanner: Scanner): Damage[] | undefined {
  const first = readTerm(scanner);
  if (!first) return undefined;
  const usual = [...first, ...readAdded(scanner)];
  const either = scanner.attempt(() => readAlternative(scanner, usual));
  return either ? [...either, ...readAdded(scanner)] : usual;
}
