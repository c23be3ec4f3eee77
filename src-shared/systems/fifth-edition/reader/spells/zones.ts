/** Reads what a spell leaves in its area, and how it is used again while it lasts. */

import type { Shape } from '../../../../grid/areas';
import type { Part } from '../../../../model/activity';
import { ownPart, valuesOf } from '../../words/own-parts';
import { tiles } from '../sentences/aims';
import { readEnding } from '../sentences/durations';
import { CONDITION, COUNT, countOf, DAMAGE_TYPE, DICE } from '../sentences/phrases';
import { conditionPart } from '../sentences/predicates';
import { anywhere, Scanner, whole } from '../sentences/scanner';
import { isHarmless, SOMEONE, takeOpening } from './describing';
import { addOccasion, occasionIn } from './saves';
import type { SpellDraft, SpellReader } from './spell-draft';
import { adds, gives, readerOf, sets } from './whole-sentences';

const GROUND: readonly (readonly [RegExp, Part])[] = [
  [anywhere('(is |are |becomes |into |making it |and )difficult terrain'), { kind: 'rough' }],
  [anywhere('is heavily obscured'), conditionPart('heavily obscured')],
];

/** Difficult terrain and thick fog, in a sentence that otherwise only describes. */
export const readGround: SpellReader = ({ text }, draft) => {
  const found = GROUND.filter(([pattern]) => pattern.test(text));
  if (found.length === 0) return undefined;
  const [, words = '', until] = /^(.*?)( until the (?:start|end) of your next turn)?$/.exec(text) ?? [];
  const others = found
    .reduce((all, [pattern]) => all.replace(pattern, ''), words)
    .replace(/\bturns? (?=the|ground|it)/, '');
  const isWhole = draft.isPlayed ? isHarmless(others) : takeOpening(draft, others);
  if (!isWhole || !draft.shape || SOMEONE.test(others)) return undefined;
  draft.add('zone', ...found.map(([, part]) => part));
  draft.zoneLasts ??= until ? readEnding(new Scanner(until.trim()))?.lasts : undefined;
  draft.isInArea = true;
  return 'whole';
};

/** A zone that harms with no save. */
export const readZoneDamage: SpellReader = (scanner, draft) => {
  const [before = '', damage = '', isByStep] =
    scanner.take(`<.+?> <takes ${DICE} ${DAMAGE_TYPE} damage>< for every 5 feet it travels>?$`) ?? [];
  const occasion = occasionIn(before);
  if (!occasion || draft.activity.test || !(occasion.shape ?? draft.shape)) return undefined;
  if (occasion.moments.includes('step') !== !!isByStep) return undefined;
  addOccasion(draft, occasion);
  return draft.readInto('zone', new Scanner(damage));
};

/** What holds for whoever is in the area, for as long as they are. */
export const readInside: SpellReader = (scanner, draft) => {
  if (!draft.shape || draft.activity.test) return undefined;
  if (draft.isInArea && scanner.take('casting a spell that includes a verbal component is impossible there$'))
    return (draft.add('zone', conditionPart('silenced')), 'whole');
  const [what] = scanner.take('any creature entirely inside the [a-z]+ <.+> while entirely inside it$') ?? [];
  const understood = what
    ? draft.readInto('zone', new Scanner(what.replace(/ and creatures /, ' and ')))
    : undefined;
  draft.isInArea ||= !!understood;
  return understood;
};

export const readZoneRule: SpellReader = (scanner, draft) => {
  if (
    scanner.take(
      'when you cast the spell you can designate (any number of )?creatures( you can see)? to be unaffected by it$',
    )
  )
    return (draft.aimAt({ catches: 'foes' }), 'whole');
  const [feet] =
    scanner.take(
      'the [a-z]+ moves # feet (directly )?away from you( in a direction (that )?you choose)? at the start of each of your turns( rolling along [a-z ]+)?$',
    ) ?? [];
  if (!feet || !draft.isInArea) return undefined;
  draft.add('zone', ownPart('drifts', feet));
  return 'whole';
};

function layAreas(draft: SpellDraft, count: string, shape?: Shape): boolean {
  draft.shape = shape ?? draft.shape;
  return !draft.isPlayed && sets(draft, { areas: countOf(count) });
}

/** A creature that the zone holds already takes its damage as its turn starts, in place of a save. */
function hurtTheHeld(draft: SpellDraft, name: string, dice: string, type: string): boolean {
  if (!draft.isOnlyZone || !gives(draft, name)) return false;
  draft.aimAt({ only: `unless ${name} by you` });
  return adds(draft, draft.line, ownPart('hurts while held', dice, type));
}

const isZone = ({ moments }: SpellDraft): boolean => moments.length > 0;

export const readMoreOfZone = readerOf([
  [
    `the area of the [a-z]+ consists of up to <${COUNT}> # feet cubes which you (can )?arrange as you (wish|like)`,
    (draft, count, feet) =>
      layAreas(draft, count, { kind: 'blast', width: tiles(feet), length: tiles(feet) }),
  ],
  [
    'each cube must (have at least one face adjacent to the face of another|be contiguous with at least one other) cube',
    (draft) => !!draft.settings.areas && sets(draft, { areasTouch: true }),
  ],
  [`[a-z ]{1,50} at <${COUNT}> different points within range`, (draft, count) => layAreas(draft, count)],
  [
    'a creature in the area of more than one [a-z ]{1,20} is affected only once',
    ({ settings }) => !!settings.areas,
  ],
  [
    `a creature that starts its turn in the area and is already <${CONDITION}> by the [a-z]+ takes <${DICE}> <${DAMAGE_TYPE}> damage`,
    hurtTheHeld,
  ],
  [
    'if you (ram|move) the [a-z]+ into (a creature|a creatures space) that creature (must make|makes) the save against the [a-z]+( damage)? and the [a-z]+ stops moving (this|for the) turn',
    (draft) => isZone(draft) && adds(draft, 'zone', ownPart('rams')),
  ],
  [
    'the [a-z]+ vanishes when it has dealt a total of # damage',
    (draft, total) => isZone(draft) && adds(draft, 'zone', ownPart('zone is spent', total)),
  ],
  [
    'if a creature (is concentrating in the spells area|starts its turn in the spells area and is concentrating on a spell) the creature must succeed on a con save against your spell save dc or lose concentration',
    (draft) => isZone(draft) && adds(draft, 'zone', ownPart('shakes concentration')),
  ],
  [
    'on each of your turns for the duration you can use an action to target another creature but cant target a creature again if it has succeeded on a save against this casting of [a-z ]+',
    (draft) =>
      draft.activity.test === 'save' &&
      adds(draft, 'miss', { ...ownPart('immune to this'), lasts: draft.header.lasts }) &&
      sets(draft, { again: 'action' }),
  ],
]);

const WHEN = '(for the duration|on (each of )?your turns?( after you cast the spell)?|on any turn|on turns)';
const COST = anywhere('(as|use) (a <bonus>|an) action');
const NEARBY = 'a creature within 5 feet of it';

const REPEATS = whole(
  [
    'make the attack again( targeting the same creature or a different one)?',
    `(move|teleport) the [a-z]+ (up to \\d+ feet( to a spot)?|to an unoccupied space within \\d+ feet of the space it left) and (repeat|make) (the|this) attack against (${NEARBY}|the same target or a different one)`,
    '[a-z ]{1,30} in (this|that) way again( targeting the same point or a different one)?',
    'create a new line of [a-z]+',
    '(cause|deal) this damage again',
    'take that action again',
  ].join('|'),
);
const MOVES_ZONE = whole(
  'move the [a-z]+ (up to )?\\d+ feet( in any direction( to a space)?| rolling it along the ground)?',
);
const MOVES_MARK = whole('(mark|curse|move the mark to) a new creature( within range)?');
const FILLER = new RegExp(anywhere(`${WHEN}|on a (subsequent|later) turn( of yours)?|you can`), 'g');

function isAgain(draft: SpellDraft, deed: string, isAfterKill: boolean): boolean {
  if (isAfterKill) return MOVES_MARK.test(deed) && draft.parts.some((part) => valuesOf(part, 'marked'));
  return (
    (REPEATS.test(deed) && draft.isPlayed) ||
    (MOVES_ZONE.test(deed) && !!draft.shape && (draft.moments.length > 0 || !draft.isPlayed))
  );
}

/** "Until the spell ends, you can make the attack again on each of your turns as an action." */
export const readAgain: SpellReader = (scanner, draft) => {
  const isAfterKill = !!scanner.take('if the target drops to 0 hp for the duration');
  scanner.take('for the duration (bright|dim) light fills the [a-z]+ and');
  const found = COST.exec(scanner.rest);
  const deed = scanner.rest.replace(COST, '').replace(FILLER, '').trim().replace(/^to /, '');
  if (!found || !draft.header.lasts || !isAgain(draft, deed, isAfterKill)) return undefined;
  draft.settings.again = found[1] ? 'bonus' : 'action';
  return 'whole';
};
