/** Lifting and throwing: the weights that Strength allows, and the objects of Throw Improvised. */

import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { giveEffect } from '../../rules/effects';
import type { Sheet } from './sheet';
import { statOf } from './stats';
import { BARE_HANDS, type Weapon } from './weapons';

const SLOWING_EXTRA_POUNDS = 50;

/** In pounds. At Strength 2 or less the book lets a creature carry more than it can lift overhead. */
export function liftingLimits(sheet: Sheet): Record<'oneHand' | 'twoHands' | 'slowed' | 'overhead', number> {
  const strength = statOf(sheet, 'strength');
  const twoHands = 125 + 15 * strength;
  return {
    oneHand: 60 + 7 * strength,
    twoHands,
    slowed: twoHands + SLOWING_EXTRA_POUNDS,
    overhead: 100 + 25 * strength,
  };
}

const THROWN_OBJECTS = {
  light: { die: '1d8', scaling: 'dexterity', accuracy: 0, range: 6, rangeBy: 'prowess' },
  medium: { die: '1d10', scaling: 'prowess', accuracy: -1, range: 5, rangeBy: 'prowess' },
  heavy: { die: '1d12', scaling: 'strength', accuracy: -2, range: 4, rangeBy: 'strength' },
} as const;
export type Heft = keyof typeof THROWN_OBJECTS;

export function thrownObject(sheet: Sheet, heft: Heft): Weapon {
  const { range, rangeBy, ...rest } = THROWN_OBJECTS[heft];
  return {
    ...BARE_HANDS,
    ...rest,
    name: `${heft} object`,
    range: range + Math.floor(statOf(sheet, rangeBy) / 2),
  };
}

export function lift(ctx: StepContext<Sheet>, { id, name, sheet }: Creature<Sheet>, pounds: number): void {
  const { oneHand, twoHands, slowed, overhead } = liftingLimits(sheet);
  const most = Math.max(slowed, overhead);
  if (pounds > most) ctx.forbid(`${name} can lift at most ${most} pounds.`);
  const how =
    pounds <= oneHand
      ? 'in one hand'
      : pounds <= slowed
        ? 'in both hands'
        : 'a short way, but cannot carry it';
  ctx.tell({ text: `${name} lifts ${pounds} pounds ${how}`, about: [id] });
  if (pounds > twoHands && pounds <= slowed)
    giveEffect(ctx, id, { name: 'slowed', source: id, ongoing: null, duration: { kind: 'lasting' } });
}
