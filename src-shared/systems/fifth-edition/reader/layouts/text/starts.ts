/** Finds where each stat block and spell starts in a long text. */

import { blockLabelsIn, isKindLine, isLevelLine, sectionHeaded, spellLabelsIn } from './labels';
import { endsSentence, isHeadline, type Line } from './lines';

export interface Start {
  kind: 'block' | 'spell';
  name: string;
  /** The places of its first line, and of the first after its name. */
  from: number;
  afterName: number;
  /** What stood beside the name, such as "CR 3". */
  beside: string;
}

/** How far apart the lines by which a block is known may stand. */
const REACH = 8;
const LONGEST_NAME_LINE = 90;

const isName = ({ text, heading }: Line): boolean =>
  text.length <= LONGEST_NAME_LINE &&
  /\p{L}/u.test(text) &&
  (heading > 0 || !/[.,;:]$/.test(text)) &&
  !sectionHeaded(text);

/** The name is the line before `first`, unless a page ended between them or the name took two lines. */
function named(lines: readonly Line[], first: number, floor: number, kind: Start['kind']): Start {
  const candidates = [1, 2, 3, 4].map((back) => first - back).filter((at) => at >= floor);
  const nearest = candidates.find((at) => !lines[at]?.isMargin);
  const isTitled = nearest !== undefined && (nearest === first - 1 || isHeadline(lines[nearest]?.text ?? ''));
  const near = isTitled ? nearest : candidates.find((at) => /\p{L}/u.test(lines[at]?.text ?? ''));
  // A picture's caption or a line of description may stand under a heading.
  const at = [near, ...candidates.filter((each) => lines[each]?.heading)].find((each) => {
    const line = lines[each ?? -1];
    return line && isName(line);
  });
  const line = lines[at ?? -1];
  if (at === undefined || !line) return { kind, name: '', from: first, afterName: first, beside: '' };
  const before = at > floor ? lines[at - 1] : undefined;
  const isWrapped =
    before &&
    !line.isApart &&
    !line.heading &&
    !endsSentence(before.text) &&
    /^\p{Lu}.*(?:,| of| the)$/iu.test(before.text) &&
    isHeadline(`${before.text} ${line.text}`);
  const whole = isWrapped ? `${before.text} ${line.text}` : line.text;
  const [, name = whole, beside = ''] =
    /^(.+?)[ ,(–—-]+((?:CR|Challenge) [\d/]+[^a-z]*?)\)?$/.exec(whole) ?? [];
  return {
    kind,
    name: name.replace(/^name: ?/i, ''),
    from: isWrapped ? at - 1 : at,
    afterName: at + 1,
    beside,
  };
}

export function startsIn(lines: readonly Line[]): Start[] {
  const labels = lines.map(({ text }) => blockLabelsIn(text));
  const hasFigure = (at: number, key: string): boolean =>
    (labels[at] ?? []).some(
      (each) =>
        each.key === key &&
        /^\d/.test(each.value || (lines[at + 1]?.text ?? '')) &&
        !/^\d+\. /.test(each.value),
    );
  const near = (at: number, test: (place: number) => boolean): number | undefined => {
    for (let place = at; place < Math.min(lines.length, at + REACH); place++) if (test(place)) return place;
    return undefined;
  };
  const hasLabel = (at: number, ...keys: string[]): boolean =>
    (labels[at] ?? []).some(({ key }) => keys.includes(key));
  const hasSpellLabel = (at: number, key: string): boolean =>
    spellLabelsIn(lines[at]?.text ?? '').some((each) => each.key === key);

  /** Where a block's figures have surely begun, if they begin here. One that lacks a figure is found too, to be named. */
  function blockAt(at: number): number | undefined {
    const key = ['ac', 'hp'].find((each) => hasFigure(at, each));
    if (!key) return undefined;
    const other = key === 'ac' ? 'hp' : 'ac';
    return near(at, (place) => hasLabel(place, other)) ?? near(at, (place) => hasLabel(place, 'speed'));
  }

  function spellAt(at: number): number | undefined {
    const isOpening =
      hasSpellLabel(at, 'castingTime') ||
      (isLevelLine(lines[at]?.text ?? '') && spellLabelsIn(lines[at + 1]?.text ?? '').length > 0);
    if (!isOpening) return undefined;
    const other = near(
      at,
      (place) =>
        hasSpellLabel(place, 'range') ||
        hasSpellLabel(place, 'duration') ||
        hasSpellLabel(place, 'components'),
    );
    return other && Math.max(other, near(at, (place) => hasSpellLabel(place, 'castingTime')) ?? 0);
  }

  /** Goes back to the line of size and type or of level, or else over any labels that come first. */
  function firstLineOf(at: number, floor: number, kind: Start['kind']): number {
    const isOpening = (text: string): boolean =>
      kind === 'block' ? isKindLine(text) : isLevelLine(text) || /^level$/i.test(text);
    if (isOpening(lines[at]?.text ?? '')) return at;
    for (let place = at - 1; place >= Math.max(floor, at - REACH); place--) {
      const line = lines[place];
      if (!line) break;
      // A name such as "Giant Plant" or "Huge Elemental" may look like that line, which then stands below it.
      if (isOpening(line.text) && place > floor)
        return hasLabel(place - 1, 'cr') &&
          /^C/.test(lines[place - 1]?.text ?? '') &&
          isHeadline(lines[place - 2]?.text ?? '')
          ? place - 1
          : place;
      if (line.heading || (endsSentence(line.text) && !line.isMargin && !labels[place]?.length)) break;
    }
    let first = at;
    const isLabelled = (place: number): boolean =>
      kind === 'block'
        ? hasLabel(place, 'initiative', 'speed', 'cr', 'other')
        : spellLabelsIn(lines[place]?.text ?? '').length > 0;
    while (first > floor + 1 && at - first < REACH && isLabelled(first - 1)) first--;
    return first;
  }

  const starts: Start[] = [];
  let floor = 0;
  for (let at = 0; at < lines.length; at++) {
    const block = blockAt(at);
    const sure = block ?? spellAt(at);
    if (sure === undefined) continue;
    const kind = block === undefined ? 'spell' : 'block';
    starts.push(named(lines, firstLineOf(at, floor, kind), floor, kind));
    at = sure;
    floor = sure + 1;
  }
  return starts;
}
