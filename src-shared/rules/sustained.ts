/** Effects that last only while their source concentrates, or stays on its feet. */

import type { Creature } from '../model/creature';
import type { Effect } from '../model/effect';
import { everyoneAnywhereIn } from '../model/focus';
import { effectsWaitingIn } from '../model/location';
import { everyoneIn, type PlayState } from '../model/state';
import { normalized } from '../util/text';
import type { StepContext } from './context';
import { endEffectsWhere, requireRoomForEffect } from './effects';
import { incapacityOf } from './repertoire';

const CONCENTRATING = 'concentrating';

/** The DM may also have given the condition by its name, with nothing that depends on it. */
export const concentrationOf = ({ effects }: Creature): Effect | undefined =>
  effects.find(({ name }) => name === CONCENTRATING);

function isHeld(state: PlayState, { creature, effect }: NonNullable<Effect['heldBy']>): boolean {
  const holder = everyoneAnywhereIn(state).find(({ id }) => id === creature);
  return effect === undefined ? holder?.life === 'up' : !!holder?.effects.some(({ id }) => id === effect);
}

/** Time stands still in a paused fight, so whatever is held there goes on needing its holder's concentration. */
function holdsAnything(state: PlayState, concentration: string): boolean {
  const isOfIt = ({ heldBy }: Effect): boolean => heldBy?.effect === concentration;
  return (
    everyoneAnywhereIn(state).some(({ effects }) => effects.some(isOfIt)) ||
    state.elsewhere.some((location) =>
      location.departures.some((departure) => effectsWaitingIn(location, departure).some(isOfIt)),
    )
  );
}

function isAnythingSustained(state: PlayState): boolean {
  for (const { effects } of everyoneIn(state))
    for (const { heldBy, concentration } of effects) if (heldBy || concentration !== undefined) return true;
  return false;
}

/** Ends whatever has lost its hold. Concentration ends too once nothing depends on it. */
export function endUnsustained<Sheet>(ctx: StepContext<Sheet>): void {
  if (!isAnythingSustained(ctx.state)) return;
  const isLoose = ({ id, heldBy, concentration, standsAlone }: Effect, bearer: Creature): boolean => {
    if (heldBy) return !isHeld(ctx.state, heldBy);
    if (concentration === undefined) return false;
    const isIdle = !standsAlone && !holdsAnything(ctx.state, id);
    return isIdle || incapacityOf(ctx.system, bearer as Creature<Sheet>) !== undefined;
  };
  while (everyoneIn(ctx.state).some((bearer) => bearer.effects.some((effect) => isLoose(effect, bearer))))
    endEffectsWhere(ctx, isLoose);
}

export function stopConcentrating<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  const old = concentrationOf(ctx.creature(id));
  if (!old) return;
  endEffectsWhere(ctx, (effect) => effect.id === old.id);
  endUnsustained(ctx);
}

/** Has a creature concentrate on something, in place of anything else, and gives what an effect of that is held by. */
export function concentrateOn<Sheet>(
  ctx: StepContext<Sheet>,
  id: string,
  what: string,
): NonNullable<Effect['heldBy']> {
  const old = concentrationOf(ctx.creature(id));
  if (old?.concentration && normalized(old.concentration) === normalized(what))
    return { creature: id, effect: old.id };
  stopConcentrating(ctx, id);
  const holder = ctx.creature(id);
  requireRoomForEffect(holder);
  const effect: Effect = {
    id: ctx.ids.forConcentration(id),
    name: CONCENTRATING,
    source: id,
    ongoing: null,
    duration: { kind: 'lasting' },
    concentration: what,
  };
  ctx.emit({ type: 'effectBegan', creature: id, effect });
  ctx.tell({ text: `${holder.name} concentrates on ${what}`, about: [id] });
  return { creature: id, effect: effect.id };
}
