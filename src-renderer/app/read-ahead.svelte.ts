import { untrack } from 'svelte';
import { notesOf } from '#shared/prep/notes';
import { readAhead } from '#shared/search/note-search';
import type { Session } from '../state/session.svelte';

/** The first search reads fewer notes than this without being noticed. */
const BATCH = 200;
/** Opening a campaign, or showing an import, comes first. */
const WAIT_MS = 500;
const SLICE_MS = 4;

/** Makes the notes searchable in idle moments, after a launch or a large import. Call it during a component's setup. */
export function readNotesWhenIdle(session: Session): void {
  const batches = $derived(Math.floor(notesOf(session.prep.campaign).changedIds.length / BATCH));
  $effect(() => {
    if (batches === 0) return;
    const pieces = readAhead(untrack(() => session.holdings));
    let idle = 0;
    function readSlice(): void {
      const end = performance.now() + SLICE_MS;
      while (performance.now() < end) if (pieces.next().done) return;
      idle = requestIdleCallback(readSlice);
    }
    const wait = setTimeout(readSlice, WAIT_MS);
    return () => (clearTimeout(wait), cancelIdleCallback(idle));
  });
}
