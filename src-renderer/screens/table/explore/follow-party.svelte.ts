import { sum } from 'es-toolkit';
import { untrack } from 'svelte';
import { explorersOf, type Standing } from '#shared/features/exploration/party';
import type { Battlefield } from '#shared/grid/battlefield';
import { centreOf, type Tile } from '#shared/grid/geometry';
import type { Room } from '#shared/model/dungeon';
import { memoryKey } from '#shared/model/exploration';
import { clamp } from '#shared/util/clamp';
import { getCamera, type Camera } from '../../../map/camera.svelte';
import { getSession } from '../../../state/contexts';
import { currentRoom } from './party-location';

/** In pixels. If fitting a level to the window makes its tiles smaller than this, the camera zooms in. */
const SMALLEST_TILE = 24;
/** The same limit for a battlefield. It is lower, because a battlefield is better seen whole. */
const SMALLEST_FIELD_TILE = 16;
const NEAR_TILE = 30;
/** The share of the window, on each side, that the leader is kept out of. */
const MARGIN = 0.25;
/** In pixels, the most that is shown beyond the map's edge. */
const EDGE = 30;

/** In tiles, how far the view's centre moves from a hero toward the middle of a room that was just entered. */
const ROOM_SHIFT = 4;

function shiftedIntoRoom(from: Tile, { rects }: Room): Tile {
  const toward = (place: number, along: 'x' | 'y'): number => {
    const middle = sum(rects.map((rect) => centreOf(rect)[along])) / rects.length;
    return place + clamp(middle - place, -ROOM_SHIFT, ROOM_SHIFT);
  };
  return { x: toward(from.x, 'x'), y: toward(from.y, 'y') };
}

/** Centres a tile that is near the window's edge, or any tile where `always`, but shows little beyond the map. */
function keepInView(camera: Camera, { width, height }: Battlefield, at: Tile, always: boolean): void {
  const shift = (origin: number, place: number, window: number, tiles: number): number => {
    const pixel = origin + (place + 0.5) * camera.tile;
    const length = tiles * camera.tile;
    const isCramped =
      (pixel < window * MARGIN && origin < 0) || (pixel > window * (1 - MARGIN) && origin + length > window);
    const centred = clamp(origin + window / 2 - pixel, window - length - EDGE, EDGE);
    return isCramped || (always && length > window) ? centred - origin : 0;
  };
  const dx = shift(camera.x, at.x, camera.width, width);
  const dy = shift(camera.y, at.y, camera.height, height);
  if (dx !== 0 || dy !== 0) camera.pan(dx, dy);
}

/** Keeps the party in view as it goes, and shows each new level or prepared field from where the party stands. */
export function followParty(): void {
  const session = getSession();
  const camera = getCamera();
  const isFramed = $derived(camera.width > 0);
  let shown: { place?: string; room?: string; heroes: Standing[] } = { heroes: [] };

  $effect(() => {
    const { state } = session;
    const { field } = state;
    const { visit } = state.exploration;
    const place = visit ? memoryKey(visit.dungeon.id, visit.level.id) : state.encounter?.origin;
    if (place === undefined) shown = { heroes: [] };
    if (!isFramed || place === undefined || !field || (!visit && place === shown.place)) return;
    untrack(() => {
      const room = currentRoom(state);
      const heroes = explorersOf(state);
      const isNew = place !== shown.place;
      const reached = room?.id === shown.room || session.active ? undefined : room;
      const moved = heroes.find(({ id, at }) => shown.heroes.find((hero) => hero.id === id)?.at !== at);
      const at = ((isNew && session.active) || moved || (isNew || reached ? heroes[0] : undefined))?.at;
      shown = { place, room: room?.id, heroes };
      if (isNew) camera.fit();
      if (isNew && camera.tile < (visit ? SMALLEST_TILE : SMALLEST_FIELD_TILE))
        camera.zoom(NEAR_TILE / camera.tile);
      if (at) keepInView(camera, field, reached ? shiftedIntoRoom(at, reached) : at, isNew);
    });
  });
}
