/** Reads what happens to a target, or what its user does: a clause from its verb on. */

import type { Part } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import { tilesIn } from '../../words/scores';
import { tiles } from './aims';
import { readDamage } from './damage';
import { modifierPart, readModifiers } from './modifiers';
import {
  AMOUNT,
  CONDITION,
  COUNT,
  countOf,
  DAMAGE_TYPE,
  IT,
  ITS,
  SEEN,
  several,
  wordsIn,
  YOU,
} from './phrases';
import type { Rule, Scanner } from './scanner';

/** The user's speeds in feet, by "walk", "fly" and so on, as far as they are known. */
export type Speeds = Readonly<Partial<Record<string, number>>>;

export const conditionPart = (name: string): Part => ({ kind: 'condition', name });
const conditions =
  (...names: string[]) =>
  (): Part[] =>
    names.map(conditionPart);

const BE = '((is|are|be|becomes?|falls?|turns?|being|falling|becoming) )?(permanently )?';
const CANT = '(cant|(is |be )?unable to)';
const OWN = `((have|has) )?(${ITS} )?`;
const FAR = '(up to )?# feet';
const AWAY = `(straight |directly )?(away|back|backward)( from ${YOU})?`;
const NEARER = `((straight |directly )?toward ${YOU}|closer( to ${YOU})?)`;
const LIMB = '( from (one of (its )?[a-z]+|both( of your)?( front)?|all [a-z]+) [a-z]+)?';

const forced =
  (kind: 'push' | 'pull') =>
  (feet: string): Part[] => [{ kind, tiles: tiles(feet) }];

const grapple = (dc: string): Part[] => [{ kind: 'condition', name: 'grappled', escapeDc: Number(dc) }];

const AILMENTS: Readonly<Record<string, string>> = {
  poison: 'poisoned',
  blindness: 'blinded',
  deafness: 'deafened',
  paralysis: 'paralyzed',
  curse: 'cursed',
  disease: 'diseased',
};
const AILMENT = `(${Object.keys(AILMENTS).join('|')}|${CONDITION})`;

const GAINS: readonly Rule<Part[]>[] = [
  [`(regains?|heals?) <${AMOUNT}> hp`, (formula) => [{ kind: 'heal', amount: { formula } }]],
  [`(gains? )?<${AMOUNT}> temporary hp`, (formula) => [{ kind: 'temp', amount: { formula } }]],
  [
    `(has|have|gains?) resistance to <${several(DAMAGE_TYPE, 'and')}> damage`,
    (list) =>
      wordsIn(list, DAMAGE_TYPE).map((type) => ({ kind: 'resistance', resistance: { type, by: 'half' } })),
  ],
];

const ON_A_TARGET: readonly Rule<Part[]>[] = [
  [`(${BE}grappled( by ${YOU})?|has the grappled condition) escape dc #${LIMB}`, grapple],
  [`(grapples|grappling)( ${IT})? escape dc #`, grapple],
  [
    `(has|have|gains?) the <${several(CONDITION, 'and')}> conditions?`,
    (list) => wordsIn(list, CONDITION).map(conditionPart),
  ],
  [
    `${BE}(knocked )?<${CONDITION}>( by (you|webbing|the (webs?|webbing|vines|net)))?`,
    (name) => [conditionPart(name)],
  ],
  [`${BE}<cursed|diseased>`, (name) => [conditionPart(name)]],
  [
    `(${BE}vulnerable|(has|have|gains?) vulnerability) to <${DAMAGE_TYPE}> damage`,
    (type) => [{ kind: 'resistance', resistance: { type, by: 'double', weakness: true } }],
  ],
  ['contracts? a disease', conditions('diseased')],
  ['(as it )?begins to turn to stone', () => []],
  ['falls? asleep( and is unconscious)?', conditions('unconscious')],
  [
    `${BE}(pushed|knocked|thrown|flung|shoved|hurled) (back |away )?${FAR}( ${AWAY})?(?! (in|away|from|back))`,
    forced('push'),
  ],
  [`${BE}(pulled|dragged) ${FAR} ${NEARER}`, forced('pull')],
  [`${CANT} (take|use) (a reaction|reactions)`, conditions('no reactions')],
  [`${CANT} (regain|recover) hp`, conditions('no healing')],
  [`${CANT} (speak or )?cast spells with (a )?verbal components?`, conditions('silenced')],
  [`${CANT} cast spells`, conditions('no spells')],
  [`${CANT} make more than one attack( on its turn)?`, conditions('one attack')],
  [
    'can (take|use) (either )?an action or a bonus action( on (its turn|each of its turns))? (but )?not both',
    conditions('one action'),
  ],
  [`${OWN}(movement )?speed (is )?(halved|reduced by half)`, conditions('half speed')],
  [`${OWN}speed (is|becomes|drops to|(is )?reduced to) 0( feet)?`, conditions('no speed')],
  [`(have|has) its speed reduced by # feet`, (feet) => [modifierPart('speed', { amount: -Number(feet) })]],
  [
    `${OWN}hp maximum (is reduced|reduced|decreases) by (an amount equal to )?the (<${DAMAGE_TYPE}> )?damage( taken| dealt| it takes| it took)?`,
    (type) => [ownPart('drain', type || 'all')],
  ],
  [
    `${OWN}hp maximum (is reduced|reduced|decreases) by <${AMOUNT}>`,
    (dice) => [ownPart('lower maximum', dice)],
  ],
  [
    `(gains?|suffers?|takes?) <${COUNT}> (levels? of (exhaustion|fatigue)|exhaustion levels?)`,
    (count) => [ownPart('exhaustion', countOf(count))],
  ],
  ['(drops?|(is|be) reduced) to 0 hp', () => [ownPart('drops to 0')]],
  ['dies?', () => [ownPart('dies')]],
  ['starts? burning', () => [{ kind: 'condition', name: 'burning', ongoing: '1d4', ongoingType: 'fire' }]],
  [
    `(is (freed from|cured of)|of) (any|all|the) <${several(`${AILMENT}s?`)}>( conditions?)?( (afflicting|affecting) it)?`,
    (list) =>
      wordsIn(list, AILMENT).map((ailment) => ({ kind: 'clear', name: AILMENTS[ailment] ?? ailment })),
  ],
  ...GAINS,
];

/** Damage as each of the bearer's turns starts. It takes its name from its type, unless it comes with a condition. */
function readHarm(scanner: Scanner): Part[] | undefined {
  const ongoing = (formula: string, type: string): Part[] => [
    {
      kind: 'condition',
      name: `ongoing ${type || 'damage'}`,
      ongoing: formula,
      ...(type && { ongoingType: type }),
    },
  ];
  const EACH_TURN = `at the start of each of ${ITS} turns`;
  const once = (formula: string, type: string): Part[] =>
    ongoing(formula, type).map((part) => ({ ...part, lasts: { kind: 'turn', edge: 'end', whose: 'its' } }));
  const atTheEnd = (formula: string, type: string): Part[] => [ownPart('hurts each turn', formula, type)];
  return (
    scanner.first([
      [
        `(takes?|suffers?) <${AMOUNT}> <${DAMAGE_TYPE}>( damage)? at the end of each of ${ITS} turns`,
        atTheEnd,
      ],
      [`(takes?|suffers?) <${AMOUNT}> <${DAMAGE_TYPE}>( damage)? ${EACH_TURN}`, ongoing],
      [`${EACH_TURN} ${IT} takes <${AMOUNT}> <${DAMAGE_TYPE}> damage`, ongoing],
      [`(takes?|suffers?) <${AMOUNT}> <${DAMAGE_TYPE}> damage at the start of ${ITS} next turn`, once],
      [
        `(takes?|suffers?) <${AMOUNT}> <${DAMAGE_TYPE}> damage at the end of ${ITS} next turn`,
        (formula, type) => [ownPart('hurts later', formula, type)],
      ],
      // The books that say "ongoing" deal it as the turn ends.
      [`(takes?|suffers?|taking) <${AMOUNT}> ongoing <${DAMAGE_TYPE}> damage`, atTheEnd],
      [`loses? <${AMOUNT}> hp ${EACH_TURN}`, (formula) => ongoing(formula, '')],
    ]) ??
    scanner.attempt(
      () => (scanner.take('takes?|taking|suffers?|(the|this) attack deals'), readDamage(scanner)),
    )
  );
}

export const readWhatBefalls = (scanner: Scanner): Part[] | undefined =>
  scanner.first(ON_A_TARGET) ?? readHarm(scanner) ?? readModifiers(scanner);

/** What the user does to its target. */
const TO_A_TARGET: readonly Rule<Part[]>[] = [
  [`(pushes|push|shoves?) ${IT} ${FAR}( ${AWAY})?`, forced('push')],
  [`(pulls?|moves?|drags?) ${IT} ${FAR} ${NEARER}`, forced('pull')],
  [`grapples? ${IT} escape dc #`, grapple],
  [`knocks? ${IT} prone`, conditions('prone')],
  [
    `regains? (a number of )?hp equal to <half >?(the (amount of )?)?(<${DAMAGE_TYPE}> )?damage( dealt| taken| ${IT} takes)?`,
    (half, type) => [ownPart(half ? 'leech half' : 'leech', type || 'all')],
  ],
];

const ACTION = '(dash|disengage|dodge|hide|help|search)';
const GEAR = '(along )?with any (equipment|items) ((it is|they are) wearing or carrying|worn or carried)';
const SAFELY =
  '(without provoking|and doesnt provoke) (an |any )?(opportunity attacks?|attacks of opportunity)';
const shift = (feet: number): Part[] => [{ kind: 'shift', tiles: Math.min(99, tilesIn(feet)) }];

const BY_THE_USER: readonly Rule<Part[]>[] = [
  [
    `teleports?( itself)?( ${GEAR})? ${FAR}( ${GEAR})?( to an unoccupied (space|spot|location)( ${SEEN})?)?`,
    (feet) => shift(Number(feet)),
  ],
  [
    `teleports?( ${GEAR})? to an unoccupied space( ${SEEN})? within # feet( of ${YOU})?( ${SEEN})?`,
    (feet) => shift(Number(feet)),
  ],
  [
    `(takes?|uses?) the <${several(ACTION, 'or')}> action`,
    (list) => [ownPart('takes', wordsIn(list, ACTION).join(' or '))],
  ],
  [
    `takes? the <${several(ACTION, 'and')}> actions`,
    (list) => wordsIn(list, ACTION).map((name) => ownPart('takes', name)),
  ],
  [`(jumps?|leaps?) ${FAR} ${SAFELY}`, (feet) => shift(Number(feet))],
  [
    `(jumps?|leaps?) ${FAR} by spending # feet of (its )?movement`,
    (feet, cost) => [ownPart('spends movement', cost), ownPart('moves', feet)],
  ],
  [`(jumps?|leaps?) ${FAR}`, (feet) => [ownPart('moves', feet)]],
  ['makes? a (wis )?perception check', () => [ownPart('takes', 'search')]],
  ['(turns?|becomes?) invisible|(has|have) the invisible condition', conditions('invisible')],
  ...GAINS,
];

const MODES: Readonly<Record<string, string>> = { fl: 'fly', sw: 'swim', bu: 'burrow', cl: 'climb' };

function readMove(scanner: Scanner, speeds: Speeds): Part[] | undefined {
  const [verb = '', feet, half, named] =
    scanner.take(
      '<moves?|fly|flies|swims?|burrows?|climbs?> (up to )?(# feet|<half >?(of )?(its|their|your) (<fly|swim|burrow|climb|walk>(m?ing)? )?(speed|movement))',
    ) ?? [];
  if (!verb) return undefined;
  const [other] = (!feet && scanner.take('or (its )?<fly|swim|burrow|climb> speed')) || [];
  // The DM chooses where it goes in any case.
  scanner.take(`(straight )?toward (an enemy|a hostile creature)( ${SEEN}( or hear)?)?`);
  const isSafe = scanner.take(SAFELY);
  const mode = MODES[(named || verb).slice(0, 2)] ?? 'walk';
  if (!feet && !isSafe && !other && mode === 'walk')
    return [ownPart(half ? 'moves half its speed' : 'moves its speed')];
  const speed = Math.max(speeds[mode] ?? 0, speeds[other ?? mode] ?? 0);
  const far = feet ? Number(feet) : Math.floor(speed / (half ? 2 : 1));
  if (far === 0) return undefined;
  return isSafe ? shift(far) : [ownPart('moves', far)];
}

export function readWhatYouDo(scanner: Scanner, speeds: Speeds): Part[] | undefined {
  return scanner.attempt(() => {
    const onTarget = scanner.first(TO_A_TARGET);
    if (onTarget) return onTarget;
    scanner.take('can');
    const parts =
      scanner.first(BY_THE_USER) ??
      scanner.attempt(() => readMove(scanner, speeds)) ??
      readModifiers(scanner);
    return parts?.map((part) => (part.kind === 'shift' ? part : { ...part, self: true }));
  });
}
