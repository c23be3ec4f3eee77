/** Finds where each stat block and spell starts in a long text. */

import { checkCount } from '../draft/limits';
import { blockLabelsIn, isKindLine, isLevelLine, spellLabelsIn } from './labels';
import { endsSentence, type Line } from './lines';
import { titleBefore, type Title } from './title';

export interface Start extends Title {
  kind: 'block' | 'spell';
  /** The place of its line of size and type or of level, or else of its first label. */
  opening: number;
}

/** How far apart the lines by which a block is known may stand. */
const REACH = 8;
/** An object's figures are given in passing, as in "AC 15 and 30 hit points". */
const IN_A_SENTENCE = /^\d+(?:[,;]? (?:and|or|but|for|until|per)\b|[.;] [a-z]|[,;]$)/i;

export function startsIn(lines: readonly Line[]): Start[] {
  const textAt = (at: number): string => lines[at]?.text ?? '';
  const labels = {
    block: lines.map(({ text }) => blockLabelsIn(text)),
    spell: lines.map(({ text }) => spellLabelsIn(text)),
  };
  const has = (kind: Start['kind'], at: number, ...keys: string[]): boolean =>
    labels[kind][at]?.some(({ key }) => keys.includes(key)) ?? false;
  function near(kind: Start['kind'], at: number, ...keys: string[]): number | undefined {
    for (let place = at; place < at + REACH; place++) if (has(kind, place, ...keys)) return place;
    return undefined;
  }

  /** Where a block's figures have surely begun, if they begin here. One that lacks a figure is found too, to be named. */
  function blockAt(at: number): number | undefined {
    const found = labels.block[at]?.find(({ key }) => key === 'ac' || key === 'hp');
    if (!found) return undefined;
    const isFigure = /^\d+(?!\d|\. )/.test(found.value || textAt(at + 1));
    const isProse = labels.block[at]?.some(({ value }) => IN_A_SENTENCE.test(value));
    if ((!isFigure || isProse) && !isKindLine(textAt(at - 1))) return undefined;
    return near('block', at, found.key === 'ac' ? 'hp' : 'ac') ?? near('block', at, 'speed');
  }

  function spellAt(at: number): number | undefined {
    const isLabelNext = (labels.spell[at + 1]?.length ?? 0) > 0;
    if (!has('spell', at, 'castingTime') && !(isLabelNext && isLevelLine(textAt(at)))) return undefined;
    const other = near('spell', at, 'range', 'duration', 'components');
    return other && Math.max(other, near('spell', at, 'castingTime') ?? 0);
  }

  /** Goes back to the line of size and type or of level, or else over any labels that come first. */
  function openingOf(at: number, floor: number, kind: Start['kind']): number {
    const isOpening =
      kind === 'block' ? isKindLine : (text: string) => isLevelLine(text) || /^level$/i.test(text);
    const isLabelled = (place: number): boolean => (labels[kind][place]?.length ?? 0) > 0;
    let first = at;
    for (let place = at; place > Math.max(floor, at - REACH); place--) {
      const line = lines[place];
      if (!line) break;
      if (isOpening(line.text)) {
        first = place;
        break;
      }
      if (place < at && (line.heading || (endsSentence(line.text) && !line.isMargin && !isLabelled(place))))
        break;
    }
    while (
      first > floor + 1 &&
      at - first < REACH &&
      isLabelled(first - 1) &&
      /[\d:|]/.test(textAt(first - 1))
    )
      first--;
    return first;
  }

  const starts: Start[] = [];
  let floor = 0;
  for (let at = 0; at < lines.length; at++) {
    const block = blockAt(at);
    const sure = block ?? spellAt(at);
    if (sure === undefined) continue;
    const kind = block === undefined ? 'spell' : 'block';
    const opening = openingOf(at, floor, kind);
    starts.push({ kind, opening, ...titleBefore(lines, opening, floor) });
    checkCount(starts.length);
    at = sure;
    floor = sure + 1;
  }
  return starts;
}
