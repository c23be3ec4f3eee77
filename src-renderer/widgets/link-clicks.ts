/** What a click on a link does, for each kind of target. */

import { splitKind, type WikiLink } from '#shared/markdown/wiki-links';
import { notesOf, startNote } from '#shared/prep/notes';
import { noteHit } from '#shared/search/hits';
import { targetOf, type LinkSource, type Target, type TargetKind } from '#shared/search/links';
import type { Hit } from '#shared/search/hit';
import { cards } from '../state/cards.svelte';
import { getExhibitor, getFocus, getReview, getTableUi, type Exhibitor } from '../state/contexts';
import type { Focus } from '../state/focus.svelte';
import type { Review } from '../state/review/review.svelte';
import type { TableUi } from '../state/table-ui.svelte';
import { menus } from '../ui/menu.svelte';
import { goToHit } from './go-to-hit';
import { runEncounter } from './running';
import { toggleHandout } from './showing';
import { rollOnTable } from './tables/roll-table';

/** The parts of the window that a click can act on. */
export interface Reach {
  table: TableUi;
  focus: Focus;
  review: Review;
  display: Exhibitor;
}

/** Call it during a component's setup. */
export const getReach = (): Reach => ({
  table: getTableUi(),
  focus: getFocus(),
  review: getReview(),
  display: getExhibitor(),
});

/** Opens something in the side panel while the Table is up, and otherwise on its own screen. */
export function openHit({ table, focus, review }: Reach, hit: Hit): void {
  if (cards.current) cards.close();
  if (table.reader.isAtHand) table.reader.follow(hit);
  else goToHit(hit, { session: table.session, focus, review });
}

/** Away from the Table it opens on a card, so that the text that links to it stays in view. */
function glance(reach: Reach, hit: Hit, button: HTMLElement): void {
  if (reach.table.reader.isAtHand) openHit(reach, hit);
  else cards.open(button, { hit });
}

interface LinkClick {
  help: string;
  /** It changes the game, so it is drawn as a button. A click with Shift only opens its target. */
  plays?: true;
  run(reach: Reach, target: Target, button: HTMLElement): void;
}

const LINK_CLICKS: Record<TargetKind, LinkClick> = {
  note: { help: 'Open this note', run: openHit },
  hero: { help: 'Open the sheet', run: openHit },
  dungeon: { help: 'Open this dungeon', run: openHit },
  foe: { help: 'Open its block', run: glance },
  item: { help: 'Open its card', run: glance },
  room: { help: 'Open its key', run: glance },
  ruling: { help: 'Read this ruling', run: glance },
  table: {
    help: 'Roll on this table in secret',
    plays: true,
    run: ({ table }, { id }) => rollOnTable(table, id),
  },
  encounter: {
    help: 'Run this encounter',
    plays: true,
    run: ({ table, focus }, { id }) => runEncounter(table, focus, id),
  },
};

export function clickFor({ table }: Reach, { kind, id }: Pick<Target, 'kind' | 'id'>): LinkClick {
  const note = kind === 'note' ? notesOf(table.session.prep.campaign).get(id) : undefined;
  if (note?.kind !== 'handout') return LINK_CLICKS[kind];
  return {
    help: 'Show this handout to the players, or take it down',
    plays: true,
    run: (reach) => toggleHandout(reach, note),
  };
}

/** The note that a dead link asks for. */
function wantedBy({ name }: WikiLink, from: LinkSource): { title: string; folder: string | undefined } {
  const path = splitKind(name)
    .rest.replace(/\.md$/i, '')
    .split(/(?<!\d)\/|\/(?!\d)/);
  const title = path.pop()?.trim() || name;
  return { title, folder: path.length > 0 ? path.join('/') : from.folder };
}

export function startLinkedNote(reach: Reach, link: WikiLink, from: LinkSource): void {
  const { session, notices } = reach.table;
  let id = '';
  notices.say(session.prep.change((campaign) => void (id = startNote(campaign, wantedBy(link, from)))));
  const note = notesOf(session.prep.campaign).get(id);
  if (note) openHit(reach, noteHit(note));
}

function offerToStart(reach: Reach, link: WikiLink, from: LinkSource, button: HTMLElement): void {
  menus.openBy(button, {
    title: `Nothing is called “${wantedBy(link, from).title}”`,
    groups: [[{ label: 'Start a note of that name', run: () => startLinkedNote(reach, link, from) }]],
  });
}

export function followLink(
  reach: Reach,
  link: WikiLink,
  from: LinkSource,
  button: HTMLElement,
  isOnlyRead: boolean,
): void {
  const { session, reader } = reach.table;
  const target = targetOf(session.holdings, link.name, from);
  if (!target) return offerToStart(reach, link, from, button);
  reader.heading = target.kind === 'note' && link.heading ? { note: target.id, text: link.heading } : null;
  if (isOnlyRead) openHit(reach, target);
  else clickFor(reach, target).run(reach, target, button);
}
