import { omit } from 'es-toolkit';
import { isInside } from '../../grid/battlefield';
import type { TrapChanges } from '../../model/level';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { fieldOf } from '../../rules/space';
import { trapsOf } from '../rooms/room-foes';
import { visitOf } from '../rooms/rooms';
import { layTraps } from '../traps/laying';

/** How the traps on the field differ from those of the level's copy. */
export function trapChangesIn(state: PlayState): TrapChanges {
  const own = new Set(trapsOf(visitOf(state)).map(({ id }) => id));
  const there = new Set(state.traps.map(({ id }) => id));
  return {
    laid: state.traps.flatMap((trap) => (own.has(trap.id) ? [] : omit(trap, ['status']))),
    removed: [...own].filter((id) => !there.has(id)),
  };
}

/** Lays a level's traps as the party left them. A trap laid at the Table is dropped if the editor has removed what it lay on. */
export function layLevelTraps(ctx: StepContext): void {
  const visit = visitOf(ctx.state);
  const field = fieldOf(ctx.state);
  const { traps, trapChanges } = visit.memory;
  const own = trapsOf(visit).filter(({ id }) => !trapChanges?.removed.includes(id));
  const things = new Set([...field.doors, ...field.scenery].map(({ id }) => id));
  const laid = (trapChanges?.laid ?? []).filter(
    ({ id, rect, on }) =>
      isInside(field, rect) && (on === null || things.has(on)) && !own.some((trap) => trap.id === id),
  );
  layTraps(ctx, [...own, ...laid], traps);
}
