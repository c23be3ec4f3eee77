import type { Rect } from '#shared/grid/geometry';
import type { Camera } from '../../../map/camera.svelte';

const BLOCK = 8;

/**
 * The visible tiles, with a margin. The rectangle changes only when the map has moved by `BLOCK` tiles, to
 * save redraws.
 */
export function viewOf(camera: Camera): () => Rect {
  const x = $derived(Math.floor(-camera.x / camera.tile / BLOCK) * BLOCK);
  const y = $derived(Math.floor(-camera.y / camera.tile / BLOCK) * BLOCK);
  const w = $derived(Math.ceil(camera.width / camera.tile) + BLOCK);
  const h = $derived(Math.ceil(camera.height / camera.tile) + BLOCK);
  const view = $derived({ x, y, w, h });
  return () => view;
}
