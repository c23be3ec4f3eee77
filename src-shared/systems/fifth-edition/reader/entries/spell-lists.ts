/** Reads a list of spells: by slot, at will, or so often a day. */

import type { Resource } from '../../../../model/resource';
import { itemsIn, readListed, type Listed } from './spell-copies';

export interface SpellGroup {
  spells: Listed[];
  /** The level of the slots that they are cast with, and how many there are. */
  slot?: number;
  slots?: number;
  uses?: Resource;
  /** The spells have their uses between them. */
  isShared?: boolean;
}

const LABELS = [
  String.raw`(?<cantrips>cantrips?)(?: ?\([^()]{0,30}\))?`,
  String.raw`(?:\d(?:st|nd|rd|th) ?[-–] ?)?(?<level>\d)(?:st|nd|rd|th)[ -](?:level|circle|ring)(?: ?\((?<slots>\d{1,2})?[^()]{0,30}\))?`,
  String.raw`level (?<plainLevel>\d) ?\((?<plainSlots>\d{1,2})[^()]{0,30}\)`,
  String.raw`at[ -]will|constant`,
  String.raw`(?<times>\d{1,2})(?<slip>e)? ?(?:/|per) ?(?<period>day|(?:short |long )?rest)(?<each> each| ea\.?)?`,
];
const LABEL = new RegExp(`(?:${LABELS.join('|')}) ?:`, 'gi');

export const hasSpellList = (text: string): boolean => text.search(LABEL) >= 0;

function groupOf(label: Partial<Record<string, string>>, list: string): SpellGroup {
  const {
    cantrips,
    level = label.plainLevel,
    slots = label.plainSlots,
    times,
    period = '',
    each = label.slip,
  } = label;
  const spells = itemsIn(list).map(readListed);
  if (cantrips) return { spells, slot: 0 };
  if (level) return { spells, slot: Number(level), ...(slots && { slots: Number(slots) }) };
  if (!Number(times)) return { spells };
  const back = /day|long/i.test(period) ? 'long rest' : 'rest';
  return { spells, uses: { max: Number(times), back }, isShared: !each && spells.length > 1 };
}

/** Gives the groups, the words before them, and any lines between or after them. */
export function readSpellList(text: string): { opening: string; groups: SpellGroup[]; remarks: string[] } {
  const labels = [...text.matchAll(LABEL)];
  const remarks: string[] = [];
  const groups = labels.map((label, place) => {
    const body = text.slice(label.index + label[0].length, labels[place + 1]?.index);
    const [list = '', ...after] = body.split(/\n|(?<=\.) (?=[A-Z])| (?=\* ?[A-Z])/);
    remarks.push(...after.map((line) => line.trim()).filter((line) => /\p{L}/u.test(line)));
    return groupOf(label.groups ?? {}, list.replace(/ [-•] ?$/, ''));
  });
  return { opening: text.slice(0, labels[0]?.index), groups, remarks };
}
