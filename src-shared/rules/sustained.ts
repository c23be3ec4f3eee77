/** Effects that last only while their source concentrates, or stays on its feet. */

import type { Creature } from '../model/creature';
import type { Effect } from '../model/effect';
import { everyoneIn, type PlayState } from '../model/state';
import type { StepContext } from './context';
import { endEffectsWhere, requireRoomForEffect } from './effects';
import { incapacityOf } from './repertoire';

export const CONCENTRATING = 'concentrating';

export const concentrationOf = ({ effects }: Creature): Effect | undefined =>
  effects.find(({ concentration }) => concentration !== undefined);

function isHeld(state: PlayState, { creature, effect }: NonNullable<Effect['heldBy']>): boolean {
  const holder = everyoneIn(state).find(({ id }) => id === creature);
  return effect === undefined ? holder?.life === 'up' : !!holder?.effects.some(({ id }) => id === effect);
}

/** Ends whatever has lost its hold. Concentration ends too once nothing depends on it. */
export function endUnsustained<Sheet>(ctx: StepContext<Sheet>): void {
  const isLoose = ({ id, heldBy, concentration }: Effect, bearer: Creature): boolean => {
    if (heldBy) return !isHeld(ctx.state, heldBy);
    if (concentration === undefined) return false;
    const holdsAny = everyoneIn(ctx.state).some(({ effects }) =>
      effects.some((each) => each.heldBy?.effect === id),
    );
    return !holdsAny || incapacityOf(ctx.system, bearer as Creature<Sheet>) !== undefined;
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
  if (old?.concentration === what) return { creature: id, effect: old.id };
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
