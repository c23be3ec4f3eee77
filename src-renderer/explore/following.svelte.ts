import { untrack } from 'svelte';
import { explorersOf } from '../../src-shared/play/exploration/party';
import type { Desk } from '../table/desk.svelte';

/** A level that fits the window only with smaller tiles than this is shown from nearer. */
const SMALLEST_TILE = 24;
const NEAR_TILE = 30;
/** The share of the window, on each side, that the leader is kept out of. */
const MARGIN = 0.25;
/** In pixels, the most that is shown beyond the map's edge. */
const EDGE = 30;

/** Keeps the party in view as it goes, and shows each new level from where the party stands. */
export function followParty(desk: Desk): void {
  const { camera, session } = desk;
  const level = $derived(session.state.exploration.visit?.level.id);
  const dungeon = $derived(session.state.exploration.visit?.dungeon.id);
  const isFramed = $derived(camera.width > 0);
  const heroes = $derived(level === undefined ? [] : explorersOf(session.state));
  let shown = { place: '', heroes: untrack(() => heroes) };

  $effect(() => {
    const now = { place: `${dungeon} ${level}`, heroes };
    if (!isFramed) return;
    untrack(() => {
      const isNew = now.place !== shown.place;
      const moved = now.heroes.find(({ id, at }) => shown.heroes.find((hero) => hero.id === id)?.at !== at);
      const at = ((isNew && desk.active) || moved || (isNew ? now.heroes[0] : undefined))?.at;
      shown = now;
      if (!at || level === undefined || !session.state.field) return;
      if (isNew) camera.fit();
      if (isNew && camera.tile < SMALLEST_TILE) camera.zoom(NEAR_TILE / camera.tile);
      const shift = (origin: number, place: number, window: number, tiles: number): number => {
        const [pixel, length] = [origin + (place + 0.5) * camera.tile, tiles * camera.tile];
        const isCramped =
          (pixel < window * MARGIN && origin < 0) ||
          (pixel > window * (1 - MARGIN) && origin + length > window);
        const centred = Math.max(window - length - EDGE, Math.min(EDGE, origin + window / 2 - pixel));
        return isCramped || (isNew && length > window) ? centred - origin : 0;
      };
      const { width, height } = session.state.field;
      const [dx, dy] = [
        shift(camera.x, at.x, camera.width, width),
        shift(camera.y, at.y, camera.height, height),
      ];
      if (dx !== 0 || dy !== 0) camera.pan(dx, dy);
    });
  });
}
