import type { Hit } from '#shared/search/hit';
import { layout } from './layout.svelte';

/** What the DM has opened to read in the Table's side panel. Reading leaves any form, question or replay as it is. */
export class Reader {
  /** The hit that is open in the Notes tab, and the text that found it. */
  found: { hit: Hit; search: string } | null = $state.raw(null);
  /** The id of the room that was asked for in the Room tab. Otherwise that tab follows the party. */
  room: string | null = $state(null);

  open(hit: Hit, search: string = ''): void {
    this.found = { hit, search };
    layout.show('notes');
  }

  showRoom(id: string | null): void {
    this.room = id;
    layout.show('room');
  }
}
