/** Whether an attack follows a charge. Only a creature that gains by one has its run followed. */

import { LARGEST_SIDE, stepsApart, type Tile } from '../../../grid/geometry';
import type { Creature } from '../../../model/creature';
import { findCreature, type PlayState } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import { abilitiesOn, partsOf } from '../../../rules/repertoire';
import { onceFor } from '../../../util/memo';
import type { Activity } from '../../../model/activity';
import type { Sheet } from '../sheet/sheet';
import { tilesIn } from '../words/scores';
import type { Blow } from './blow';

/** Each of these counters holds a tile: where its straight run began, and how far that has come. */
const FROM = 'run from';
const TO = 'run to';

const ROW = LARGEST_SIDE + 1;
const countFor = ({ x, y }: Tile): number => y * ROW + x + 1;
const tileOf = (count: number): Tile => ({ x: (count - 1) % ROW, y: Math.floor((count - 1) / ROW) });

export const provisosOf = (activity: Activity): string =>
  [activity.only, activity.thenSave?.only, ...partsOf(activity).map(({ only }) => only)].join();

const canCharge = onceFor((sheet: Sheet): boolean =>
  abilitiesOn(sheet).some((each) => provisosOf(each).includes('charged')),
);

export function beginRun(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  if (!canCharge(creature.sheet)) return;
  for (const key of [FROM, TO]) ctx.setCounter(creature, key, creature.at ? countFor(creature.at) : 0);
}

/** A move that does not go on from the last one in the same direction starts a new run. */
export function followRun(ctx: StepContext<Sheet>): void {
  const runner = findCreature(ctx.state, ctx.state.fight.active);
  const from = runner?.counters[FROM];
  const to = runner?.counters[TO];
  if (!runner?.at || !from || !to) return;
  const steps = (a: Tile, b: Tile): number => stepsApart(a, 1, b, 1);
  const isStraight =
    steps(tileOf(from), runner.at) === steps(tileOf(from), tileOf(to)) + steps(tileOf(to), runner.at);
  if (!isStraight) ctx.setCounter(runner, FROM, to);
  ctx.setCounter(runner, TO, countFor(runner.at));
}

/** Whether an attacker has come so many feet nearer to its target in one run of this turn. Without a map, the DM says so. */
export function hasCharged(
  { fight }: PlayState,
  { actor, options }: Blow,
  target: Creature,
  feet: number,
): boolean {
  if (options.charged !== undefined) return options.charged === true;
  const from = actor.counters[FROM];
  const { at: goal, size } = target;
  if (!from || !actor.at || !goal || fight.active !== actor.id) return false;
  const stepsFrom = (at: Tile): number => stepsApart(at, actor.size, goal, size);
  return stepsFrom(tileOf(from)) - stepsFrom(actor.at) >= tilesIn(feet);
}
