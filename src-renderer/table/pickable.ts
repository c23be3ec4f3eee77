import type { HTMLButtonAttributes } from 'svelte/elements';
import type { Desk } from './desk.svelte';

/** The attributes of a button that stands for a creature. */
export const pickable = (desk: Desk, id: string): HTMLButtonAttributes => ({
  'aria-pressed': desk.selectedIds.includes(id),
  // An open panel keeps the focus, so that the DM can click a target and type on.
  onmousedown: (event) => desk.panel && event.preventDefault(),
  onclick: ({ shiftKey, ctrlKey, metaKey }) => desk.pick(id, shiftKey || ctrlKey || metaKey),
});
