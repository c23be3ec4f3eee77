/** Reads whom an effect is for: a target or an area, its range, and who is left out. */

import type { Shape } from '../../../../grid/areas';
import type { Activity } from '../../../../model/activity';
import { tilesIn } from '../../words/scores';
import { ANY_NUMBER } from '../../words/settings';
import { COUNT, countOf, SEEN, YOU } from './phrases';
import { ADJECTIVES, allOf, KIND_NOUN, QUALITIES } from './provisos';
import type { Rule, Scanner } from './scanner';

export interface Aim extends Pick<Activity, 'range' | 'area' | 'catches' | 'only' | 'trigger' | 'target'> {
  /** The most creatures that can be named, where there is no area. */
  targets?: number;
  /** How far away the point may be on which an area is placed. */
  point?: number;
}

export const tiles = (feet: string): number => Math.max(1, tilesIn(Number(feet)));

const line = (length: string, width: string): Shape => ({
  kind: 'line',
  length: tiles(length),
  width: tiles(width || '5'),
});
const circle = (radius: string): Shape => ({ kind: 'circle', size: tiles(radius) });
const around = (radius: string): Shape => ({ kind: 'radius', size: tiles(radius) });

const TALL = '\\d+ feet (high|tall)';

const SHAPES: readonly Rule<Shape>[] = [
  ['# feet (long )?cone', (length) => ({ kind: 'cone', length: tiles(length) })],
  ['# feet (long )?(by )?# feet (wide )?line', line],
  ['# feet wide # feet (long )?line', (width, length) => line(length, width)],
  ['# feet (long )?line( (that is )?# feet wide)?', line],
  ['line (of [a-z]+ )?(that is )?# feet long( and # feet wide)?', line],
  ['# feet emanation', around],
  [`(${TALL} )?# feet radius( ${TALL})?( sphere| cylinder| circle)?`, circle],
  ['# feet sphere', circle],
  ['# feet (cube|square)', (side) => ({ kind: 'blast', width: tiles(side), length: tiles(side) })],
];

const SPOT = `(a|one) (point|spot|location)( on the ground)?( (you|it) chooses?| of (your|its) choice)?( ${SEEN})?`;

/** Reads "a point it can see within 60 feet", and gives that range. */
export const readPoint = (scanner: Scanner): number | undefined =>
  scanner.first([[`${SPOT} (within|up to) # feet( away| of ${YOU})?( ${SEEN})?`, tiles]]);

/** An area that is put down anywhere within a range. */
export function placed(shape: Shape, within: number): Shape {
  if (shape.kind === 'blast') return { kind: 'area', size: shape.width, within };
  return shape.kind === 'circle' || shape.kind === 'radius'
    ? { kind: 'circle', size: shape.size, within }
    : shape;
}

export function readArea(scanner: Scanner): Shape | undefined {
  return scanner.attempt(() => {
    scanner.take('an?');
    const shape = scanner.first(SHAPES);
    if (!shape) return undefined;
    const FROM = 'centered (on|at)|originating from|around|from';
    const within = scanner.attempt(() => scanner.take(FROM) && readPoint(scanner));
    if (within) return placed(shape, within);
    scanner.take(`(${FROM}|of) ${YOU}`);
    return shape;
  });
}

const STARTS_NEAR = { on: 'starts-near', timing: 'automatic' } as const;

const AREA_NOUN =
  '(area|line|cone|sphere|cube|cylinder|radius|emanation|cloud|blast|burst|path|gas|ring|circle|square|zone)( of effect)?';

const qualifiers = (isMany: boolean): readonly Rule<Aim>[] => [
  ['of (your|its) choice|(you|it) chooses?|hostile to you', () => ({ catches: 'foes' })],
  [
    `${SEEN}|(is )?aware of ${YOU}|(other than|except|but) ${YOU}|each object that isnt being worn or carried`,
    () => ({}),
  ],
  [
    `(starts|begins) (its|their) turn within # feet( of ${YOU})?(?! of | or )`,
    (feet) => ({ range: tiles(feet), trigger: STARTS_NEAR }),
  ],
  [
    `(starts|begins) its turn in an? # feet emanation originating from ${YOU}`,
    (feet) => ({ range: tiles(feet), trigger: STARTS_NEAR }),
  ],
  [
    `(touches ${YOU} or )?hits ${YOU} with a melee (weapon )?attack( roll)?( while within # feet( of ${YOU})?)?`,
    (feet) => ({ ...(feet && { range: tiles(feet) }), trigger: { on: 'struck', timing: 'automatic' } }),
  ],
  [
    '(is )?within # feet of (that|the|this) (point|spot|location|impact|flash|explosion)',
    (feet) => ({ area: circle(feet) }),
  ],
  [
    `(is |are )?within # feet( of ${YOU})?(?! of (the|an?|that|each|its|one|another) )`,
    (feet) => (isMany ? { area: around(feet) } : { range: tiles(feet) }),
  ],
  [`(in|within|caught in) ((that|the|this) )?${AREA_NOUN}`, () => ({})],
  // No creature is affected twice by effects of one name.
  ['isnt (already )?affected by this [a-z]+', () => ({})],
  ['in (your|its) space', () => ({ range: 1 })],
  ['within range', () => ({})],
];

const QUALIFIERS = { one: qualifiers(false), many: qualifiers(true) };

export const joinedAims = (aim: Aim, more: Aim): Aim => {
  const only = allOf(aim.only, more.only);
  return { ...aim, ...more, ...(only && { only }) };
};

function readQualifier(scanner: Scanner, isMany: boolean): Aim | undefined {
  scanner.take('and');
  scanner.take('that|who|which');
  const only = scanner.first(QUALITIES);
  if (only !== undefined) return { only };
  const area = scanner.attempt(() => scanner.take('in|within') && readArea(scanner));
  if (area) return { area };
  const nearPoint = scanner.attempt(() => {
    const [feet] = scanner.take('within # feet of') ?? [];
    const within = feet === undefined ? undefined : readPoint(scanner);
    return feet && within ? { area: placed(circle(feet), within) } : undefined;
  });
  return nearPoint ?? scanner.first(QUALIFIERS[isMany ? 'many' : 'one']);
}

const SIDES: readonly Rule<Aim>[] = [
  ['(hostile|enemy) creatures?|enemy|enemies|foes?|opponents?', () => ({ catches: 'foes' })],
  ['(friendly|allied) creatures?|ally|allies', () => ({ catches: 'allies', target: 'ally' })],
  ['creatures?|targets?', () => ({})],
];

/** Reads such as "each creature in a 30-foot cone that isn't undead" or "one Large or smaller creature within 5 feet". */
export function readAim(scanner: Scanner): Aim | undefined {
  return scanner.attempt(() => {
    const [many, count] =
      scanner.take(`<each|every|all|any|one or more>|(up to )?<${COUNT}|another>`) ??
      (scanner.sees('(creatures|targets|enemies|allies) (within|in|that|who)') ? ['all'] : []);
    if (many === undefined) return undefined;
    scanner.take('other|single');
    const adjectives = scanner.list(() => scanner.first(ADJECTIVES), 'and') ?? [];
    const kind = scanner.first([KIND_NOUN]);
    const side = kind === undefined ? scanner.first(SIDES) : {};
    if (!side) return undefined;
    const targets = many ? ANY_NUMBER : countOf(count ?? '');
    let aim = joinedAims({ ...side, ...(targets > 1 && { targets }) }, { only: allOf(...adjectives, kind) });
    if (many === 'one or more') aim.catches = 'foes';
    for (;;) {
      const more = scanner.attempt(() => readQualifier(scanner, !!many));
      if (!more) return aim;
      aim = joinedAims(aim, more);
    }
  });
}
