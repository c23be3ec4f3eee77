import { isInside } from '../../field/battlefield';
import type { Ruling } from '../ruling';
import { fieldOf } from '../space';
import type { PlayState } from '../state';
import { layTraps } from '../traps/laying';
import type { TrapChanges } from './facts';
import { trapsOf } from './room-foes';
import { visitOf } from './state';

/** How the traps on the field differ from those of the level's copy. */
export function trapChangesIn(state: PlayState): TrapChanges {
  const own = new Set(trapsOf(visitOf(state)).map(({ id }) => id));
  const there = new Set(state.traps.map(({ id }) => id));
  return {
    laid: state.traps.flatMap(({ id, written, rect, on }) => (own.has(id) ? [] : { id, written, rect, on })),
    removed: [...own].filter((id) => !there.has(id)),
  };
}

/** Lays a level's traps as the party left them. One from the Table goes where the editor has taken away what it lay on. */
export function layLevelTraps<Sheet>(ruling: Ruling<Sheet>): void {
  const visit = visitOf(ruling.state);
  const field = fieldOf(ruling.state);
  const { traps, trapChanges } = visit.memory;
  const own = trapsOf(visit).filter(({ id }) => !trapChanges?.removed.includes(id));
  const things = new Set([...field.doors, ...field.scenery].map(({ id }) => id));
  const laid = (trapChanges?.laid ?? []).filter(
    ({ id, rect, on }) =>
      isInside(field, rect) && (on === null || things.has(on)) && !own.some((trap) => trap.id === id),
  );
  layTraps(ruling, [...own, ...laid], traps);
}
