// How a name, its icons and a figure share one line. The name gives way last.

import { kindOf } from '#shared/model/names';

/** In pixels: one icon, or the "+2" that stands for more. */
const SLOT = 16;

export interface RowFit {
  name: string;
  /** How many icons there is room for. */
  slots: number;
  /** Whether the figure's optional part, such as the maximum of hit points, is shown. */
  showsExtra: boolean;
}

/** Ever shorter forms of a name, in whole words and initials: "Elite Goblin Archer 2", "E. Goblin Archer 2", "E. G. Archer 2". */
export function shorterNames(name: string, keepsFirstWord: boolean): string[] {
  const kind = kindOf(name);
  const number = name.slice(kind.length);
  const words = kind.split(' ');
  const initial = (word: string): string => `${[...word][0] ?? ''}.`;
  const forms = words.slice(1).map((_, cut) => {
    // A person is known by the first word, and so is "Priest of Orm".
    if (keepsFirstWord || /^\S+( of| the|[,:])/.test(kind)) return words.slice(0, -cut - 1);
    return words.map((word, at) => (at <= cut ? initial(word) : word));
  });
  return [name, ...forms.map((form) => form.join(' ').replace(/( of| the)+$|[,:]$/, '') + number)];
}

/** `room` is what is left beside the figure's main part, and `extra` the width of its optional part. */
export function fitRow(
  names: readonly string[],
  marks: number,
  room: number,
  extra: number,
  widthOf: (text: string) => number,
): RowFit {
  const name = names.find((each) => widthOf(each) + Math.min(marks, 1) * SLOT <= room) ?? names.at(-1) ?? '';
  const left = room - widthOf(name);
  const showsExtra = left - extra >= Math.min(marks, 2) * SLOT;
  return { name, showsExtra, slots: Math.max(1, Math.floor((left - (showsExtra ? extra : 0)) / SLOT)) };
}
