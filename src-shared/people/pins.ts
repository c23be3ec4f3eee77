/** A place keeps the pins on its picture in one field, with a line such as "[[Saltmarsh]] 42.5, 17" for each. */

import { round, uniqBy } from 'es-toolkit';
import { linksIn } from '../markdown/wiki-links';
import { noteTitle, type Note } from '../prep/notes';
import type { Holdings } from '../search/hit';
import { clamp } from '../util/clamp';
import { fieldOf } from './forms';
import { latest, linkedNote, linkTo, writeField } from './linked';

/** In percent of the picture's width and height, from its top left. */
export interface Spot {
  x: number;
  y: number;
}

export interface Pin extends Spot {
  place: Note;
}

const SPOT = /^[\s:]*(-?\d+(?:\.\d+)?)%?[\s,]+(-?\d+(?:\.\d+)?)/;

export const onPicture = ({ x, y }: Spot): Spot => ({
  x: round(clamp(x, 0, 100), 2),
  y: round(clamp(y, 0, 100), 2),
});

function pinOn(holdings: Holdings, line: string, region: Note): Pin | undefined {
  const [link] = linksIn(line);
  const [, x, y] = (link && SPOT.exec(line.slice(link.to))) ?? [];
  const place = x === undefined ? undefined : linkedNote(holdings, line, region);
  return place && { place, ...onPicture({ x: Number(x), y: Number(y) }) };
}

const linesOf = (region: Note): string[] => fieldOf(region, 'pins').split('\n').filter(Boolean);

export const pinsOf = (holdings: Holdings, region: Note): Pin[] =>
  uniqBy(
    linesOf(region).flatMap((line) => pinOn(holdings, line, region) ?? []),
    ({ place }) => place.id,
  );

/** Pins a place, moves its pin, or with null removes it. A deleted place's line stays, for when the place comes back. */
export function setPin(holdings: Holdings, given: Note, place: Note, spot: Spot | null): void {
  const region = latest(holdings, given);
  const lines = linesOf(region);
  const isOwn = (line: string): boolean => pinOn(holdings, line, region)?.place.id === place.id;
  const at = lines.findIndex(isOwn);
  const others = lines.filter((line) => !isOwn(line));
  if (spot) {
    const { x, y } = onPicture(spot);
    const link = linkTo(holdings, { kind: 'note', id: place.id }, region);
    others.splice(at < 0 ? others.length : at, 0, `${link} ${x}, ${y}`);
  }
  const verb = spot ? (at < 0 ? 'Pin' : 'Move') : 'Unpin';
  writeField(holdings, region, 'pins', others.join('\n'), `${verb} ${noteTitle(place)} on`);
}
