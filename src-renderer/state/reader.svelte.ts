import type { Hit } from '#shared/search/hit';
import { layout, type SideTab } from './layout.svelte';

interface Found {
  hit: Hit;
  /** The text that found it. */
  search: string;
  /** What was showing when a link led here. */
  before?: { found: Found | null; tab: SideTab; room: string | null };
}

/** What the DM has opened to read in the Table's side panel. Reading leaves any form, question or replay as it is. */
export class Reader {
  /** What is open in the Notes tab. */
  found: Found | null = $state.raw(null);
  /** Whether the side panel is on the screen, folded or not. */
  isAtHand = false;
  /** Set when what is opened has just been written, until the Notes tab has taken Undo for it. */
  isJustWritten = false;
  /** The heading that a link has asked for, until its note has been drawn. */
  heading: { note: string; text: string } | null = $state.raw(null);
  /** The id of the room that was asked for in the Room tab. Otherwise that tab follows the party. */
  room: string | null = $state(null);

  /** How far each page was scrolled, for Back. The list of pinned notes is under the reader itself. */
  readonly scrolled = new WeakMap<Found | Reader, number>();

  open(hit: Hit, search: string = ''): void {
    this.found = { hit, search };
    layout.show('notes');
  }

  /** Opens what a link stands for, so that `back` returns to the link. */
  follow(hit: Hit): void {
    const { found, room } = this;
    const { tab } = layout.values;
    const isOpen = tab === 'notes' && found?.hit.id === hit.id && found.hit.place === hit.place;
    if (!isOpen) this.found = { hit, search: '', before: { found, tab, room } };
    layout.show('notes');
  }

  back(): void {
    const { found = null, tab = 'notes', room = null } = this.found?.before ?? {};
    this.found = found;
    this.room = room;
    layout.show(tab);
  }

  showRoom(id: string | null): void {
    this.room = id;
    layout.show('room');
  }
}
