// The reactive state of an open campaign. Each part is a context of its own, so that a component takes only what it uses.

import { createContext } from 'svelte';
import type { Exhibit } from '#shared/ipc/display/message';
import type { Holdings } from '#shared/search/hit';
import type { Focus } from './focus.svelte';
import type { Notices } from './notices.svelte';
import type { Prep } from './prep.svelte';
import type { Review } from './review/review.svelte';
import type { Selection } from './selection.svelte';
import type { Session } from './session.svelte';
import type { TableUi } from './table-ui.svelte';

export const [getSession, setSession] = createContext<Session>();
export const [getPrep, setPrep] = createContext<Prep>();
export const [getNotices, setNotices] = createContext<Notices>();
export const [getFocus, setFocus] = createContext<Focus>();
export const [getSelection, setSelection] = createContext<Selection>();
export const [getTableUi, setTableUi] = createContext<TableUi>();
export const [getReview, setReview] = createContext<Review>();

/** The part of the player display that screens use. The presenter provides it. */
export interface Exhibitor {
  readonly exhibit: Exhibit | null;
  show(exhibit: Exhibit | (() => Exhibit), options: { fromPlay: boolean }): void;
  /** Shows an exhibit that is made again whenever play or prep changes. Null takes it down. */
  follow(exhibitOf: (holdings: Holdings) => Exhibit | null): void;
  takeDown(): void;
}

export const [getExhibitor, setExhibitor] = createContext<Exhibitor>();
