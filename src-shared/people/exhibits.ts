/** What the TV is sent of an NPC and of a region. Each is built from the few things that players may see. */

import type { Exhibit } from '../ipc/display/message';
import { playersText } from '../markdown/players-text';
import { knownMark } from '../model/story';
import { notesOf, noteTitle, type Note } from '../prep/notes';
import type { Holdings } from '../search/hit';
import { fieldOf } from './forms';
import { pictureIn } from './linked';
import { pinsOf } from './pins';
import { isKnown } from './places';

/** The name under which the party has met or reached it, since its own may be a secret. */
export const knownName = ({ state }: Pick<Holdings, 'state'>, note: Note): string =>
  knownMark(state, note.kind === 'npc' ? 'met' : 'reached', note.id)?.title ?? noteTitle(note);

/** Gives null once the note is gone. */
export function npcExhibit(holdings: Holdings, id: string): Exhibit | null {
  const npc = notesOf(holdings.campaign).get(id);
  if (!npc) return null;
  return {
    kind: 'person',
    name: knownName(holdings, npc),
    look: playersText(fieldOf(npc, 'look')).text,
    picture: pictureIn(npc, 'portrait') ?? null,
  };
}

/** Gives null once the note or its picture is gone. */
export function regionExhibit(holdings: Holdings, id: string): Exhibit | null {
  const region = notesOf(holdings.campaign).get(id);
  const picture = region && pictureIn(region, 'map');
  if (!region || !picture) return null;
  const pins = pinsOf(holdings, region)
    .filter(({ place }) => isKnown(holdings, place))
    .map(({ place, x, y }) => ({ name: knownName(holdings, place), x, y }));
  return {
    kind: 'region',
    title: isKnown(holdings, region) ? knownName(holdings, region) : '',
    picture,
    pins,
  };
}
