/** The clauses that spells have and stat blocks do not. */

import type { Amount, Part } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import { SCORES } from '../../words/scores';
import type { ClauseReader } from '../sentences/clauses';
import { damagePart, readDamage } from '../sentences/damage';
import { modifierPart, readRolls } from '../sentences/modifiers';
import { AMOUNT, CONDITION, DAMAGE_TYPE, DICE, IT, ITS, several, wordsIn } from '../sentences/phrases';
import { conditionPart } from '../sentences/predicates';
import type { Rule, Scanner } from '../sentences/scanner';

/** No creature has more, so healing this much heals it wholly. */
const ALL_HIT_POINTS = '9999';

const TYPES = several(DAMAGE_TYPE, 'or');
const CONDITIONS = several(CONDITION);
const WHOSE = `((${ITS}|your) )?`;
const EACH_TURN = `at the start of each of (${ITS}|your) turns`;
export const LIGHT =
  '(sheds?|shedding|emits?|radiat(es?|ing)) (bright|dim) light in a \\d+ feet radius( and dim light for an additional \\d+ feet)?';

const amountOf = (formula: string, modifier: string): Amount => ({
  formula,
  ...(modifier && { stat: 'casting' }),
});
const WITH_MODIFIER = `<${AMOUNT}>< plus your modifier>?`;

const conditions =
  (...names: string[]) =>
  (): Part[] =>
    names.map(conditionPart);

/** One part for each word, of which the caster chooses one. */
export const oneOf = (words: readonly string[], partOf: (word: string) => Part): Part[] =>
  words.map((word) => ({ ...partOf(word), only: `if chosen ${word}` }));

const firstType = (list: string): string | undefined => wordsIn(list, DAMAGE_TYPE)[0];
export const resistance = (type: string, by: 'half' | 'all' = 'half'): Part => ({
  kind: 'resistance',
  resistance: { type, by },
});
const edgeAgainst = (edge: string): Part[] => [
  modifierPart('attacks against it', { edge: edge === 'advantage' ? edge : 'disadvantage' }),
];

const HARM: readonly Rule<Part[]>[] = [
  [
    `takes? <${DICE}> plus your modifier <${DAMAGE_TYPE}> damage`,
    (formula, type) => [{ ...damagePart(formula, type), amount: { formula, stat: 'casting' } }],
  ],
  [
    `(takes? )?(another )?<${DICE}> <${DAMAGE_TYPE}> damage at the end of its next turn`,
    (dice, type) => [ownPart('hurts later', dice, type)],
  ],
  [
    `takes? <${DICE}> <${DAMAGE_TYPE}> damage if you are [a-z ]{1,20} or ${DICE} ${DAMAGE_TYPE} damage if you are (good|evil|neutral)`,
    (dice, type) => [damagePart(dice, type)],
  ],
  [
    `(takes?|taking) <${DICE}> damage of (a|the|one) type (you choose|of your choice) <${TYPES}>`,
    (dice, types) => [damagePart(dice, firstType(types))],
  ],
  [
    `(takes?|taking) <${DICE}> <${DAMAGE_TYPE}>( ${DAMAGE_TYPE})* or ${DAMAGE_TYPE} damage( your choice( when you cast the spell)?)?`,
    (dice, type) => [damagePart(dice, type)],
  ],
  [
    `takes? an extra <${DICE}> <${DAMAGE_TYPE}> damage from the attack`,
    (dice, type) => [damagePart(dice, type)],
  ],
  [
    `deal an extra <${DICE}> (<${DAMAGE_TYPE}> )?damage to the target whenever you hit it with (a weapon attack|an attack( roll)?)`,
    (dice, type) => [ownPart('marked', dice, type || 'weapon')],
  ],
  [
    `${WHOSE}hp maximum is reduced by an amount equal to the <${DAMAGE_TYPE}> damage it took`,
    (type) => [ownPart('drain', type)],
  ],
];

const HELP: readonly Rule<Part[]>[] = [
  [`(each )?regains? # hp ${EACH_TURN}( \\d+ hp each minute)?`, (hp) => [ownPart('heals each turn', hp)]],
  [`gains? temporary hp equal to your modifier ${EACH_TURN}`, () => [ownPart('shields each turn')]],
  [
    `(each )?regains? ${WITH_MODIFIER} hp(?! at)`,
    (formula, modifier) => [{ kind: 'heal', amount: amountOf(formula, modifier) }],
  ],
  ['regains? the maximum number of hp possible from any healing', conditions('best healing')],
  ['regains? all (of )?(its|your) hp', () => [{ kind: 'heal', amount: { formula: ALL_HIT_POINTS } }]],
  [
    `gains? ${WITH_MODIFIER} temporary hp( for the duration)?(?! at)`,
    (formula, modifier) => [{ kind: 'temp', amount: amountOf(formula, modifier) }],
  ],
  [`${WHOSE}hp maximum and current hp increase by #`, (hp) => [ownPart('raise maximum', hp)]],
  ['(returns to life|revives) with # hp', (hp) => [ownPart('revives', hp)]],
  ['(returns to life|revives) with all its hp', () => [ownPart('revives', ALL_HIT_POINTS)]],
  ['(becomes|is) stable', () => [ownPart('stabilises')]],
  [
    `(has|have|gains?) resistance to one damage type of your choice <${TYPES}>`,
    (types) => oneOf(wordsIn(types, DAMAGE_TYPE), (type) => resistance(type)),
  ],
  [`((is|are) immune|(has|have) immunity) to <${DAMAGE_TYPE}> damage`, (type) => [resistance(type, 'all')]],
  [
    `((is|are|becomes?) immune|(has|have) immunity) to (being|the) <${CONDITIONS}>( conditions?)?`,
    (list) => [ownPart('immune to', wordsIn(list, CONDITION).join(' or '))],
  ],
  [
    `${WHOSE}(weapon attacks|attacks with weapons) deal an extra <${DICE}> (<${DAMAGE_TYPE}> )?damage( on a hit)?`,
    (dice, type) => [ownPart('empowered', dice, type || 'weapon')],
  ],
  [
    `${WHOSE}ac cant be less than #( regardless of what kind of armor it is wearing)?|has an ac of # if its ac is lower than that`,
    (least, same) => [ownPart('least ac', least || same)],
  ],
  [`${WHOSE}base ac becomes # plus (its|your) dex modifier`, (base) => [ownPart('base ac', base)]],
  ['(takes?) no damage from magic missile', () => [ownPart('stops magic missile')]],
  [
    '(has|have|gains?) a <\\+\\d> bonus to ac including against the triggering attack',
    (by) => [modifierPart('ac', { amount: Number(by) })],
  ],
  ['(has|have|gains?) the invisible condition', conditions('invisible')],
];

const HINDRANCE: readonly Rule<Part[]>[] = [
  [
    `((is|be) either|(has|have) the|is|be|becomes?) <${CONDITION}> or <${CONDITION}>( condition)? your choice`,
    (first, second) => oneOf([first, second], conditionPart),
  ],
  [
    `(is|be|becomes?) <${CONDITION}> (of you|by the ([a-z]+ing )?[a-z]+(?= for the duration))`,
    (name) => [conditionPart(name)],
  ],
  ['(be|is) (banished|transported to a harmless demiplane)', conditions('banished')],
  ['((has|have) )?a speed of 0', conditions('no speed')],
  ['cant cast spells or take the magic action', conditions('no spells')],
  ['cant (make|take) opportunity attacks', conditions('no parting blows')],
  ['cant take an action or a bonus action', conditions('no actions')],
  ['cant (benefit from (being invisible|the invisible condition)|become invisible)', conditions('revealed')],
  ['unable to stand up|cant end the prone condition on itself', conditions('held down')],
  [
    'must use its reaction if available to move as far away from you as it can( using the safest route)?',
    () => [ownPart('flees')],
  ],
  [
    `subtracts? <${DICE}> from all its damage rolls`,
    (dice) => [modifierPart('damage', { dice: `-${dice}` })],
  ],
  [
    'must (use|spend) all its movement to [a-z]+ (in place|without leaving its space)',
    conditions('no speed'),
  ],
  ['becoming incapacitated', conditions('incapacitated')],
  ['deals half damage with weapon attacks that use str', conditions('half damage dealt')],
  [
    '(on its turns? it )?can (take|use) either an action or a bonus action not both',
    conditions('one action'),
  ],
  ['can make only one attack if it takes the attack action', conditions('one attack')],
  ['loses? concentration|its concentration is broken', () => [ownPart('loses concentration')]],
  [
    '(has|have) disadvantage on (ability )?checks made with the chosen ability',
    () => oneOf(SCORES, (score) => modifierPart(`${score} checks`, { edge: 'disadvantage' })),
  ],
  [
    `(other creatures have|any creature has) <advantage|disadvantage> on attack rolls against (${IT}|you|them)`,
    edgeAgainst,
  ],
  [
    `(any )?attack rolls? against ${IT} (has|have) <advantage|disadvantage>( if the attacker can see it)?`,
    edgeAgainst,
  ],
  [
    'the next attack roll made against (this target|it) before the end of your next turn has advantage( thanks to [a-z ]+)?',
    () =>
      edgeAgainst('advantage').map((part) => ({
        ...part,
        endsOn: 'attacked',
        lasts: { kind: 'turn', edge: 'end', whose: 'your' },
      })),
  ],
  [
    '(be|is) pushed # feet away from you in a direction following the line',
    (feet) => [{ kind: 'push', tiles: Math.floor(Number(feet) / 5) }],
  ],
];

/** These only describe, or are of use only once the fight is over. */
const IDLE = [
  LIGHT,
  '(is|be|becomes?) (outlined( in light)?|affected by the spell)( for the duration)?',
  'laughs uncontrollably if it is capable of laughter',
  'dances comically',
  'as its flesh begins to harden',
  'is unaware of its surroundings though it can (still )?hear you',
  'any severed body parts regrow after \\d+ minutes',
  'have advantage on any wis [a-z ]{1,40} check you make to find it',
  'with both you and the [a-z]+ as the source of the fear',
  `${ITS} skin (has|assumes) an? [a-z ]{1,30} appearance`,
].join('|');

/** The shared reader of damage would take a later amount for part of the first. */
function readDamageNow(scanner: Scanner): Part[] | undefined {
  const isLaterToo = scanner.sees(
    `takes? ${DICE} ${DAMAGE_TYPE} damage and (another )?${DICE} ${DAMAGE_TYPE} damage at the end`,
  );
  return isLaterToo && scanner.take('takes?') ? readDamage(scanner) : undefined;
}

function readGrant(scanner: Scanner): Part[] | undefined {
  const [by] = scanner.take('granting (it|you) a <\\+\\d{1,2}> bonus') ?? [];
  return by ? readRolls(scanner)?.map((what) => modifierPart(what, { amount: Number(by) })) : undefined;
}

export const readSpellClause: ClauseReader = (scanner, subject) => {
  if (scanner.take(IDLE)) return [];
  const isAboutYou = subject === 'you' && !scanner.sees('deal an extra|the (targets|next)|its');
  const parts =
    scanner.first(HARM) ??
    scanner.first(HELP) ??
    scanner.first(HINDRANCE) ??
    scanner.attempt(() => readDamageNow(scanner)) ??
    scanner.attempt(() => readGrant(scanner));
  return isAboutYou ? parts?.map((part) => ({ ...part, self: true })) : parts;
};
