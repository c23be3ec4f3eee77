/** Tells the numbered headings that are rooms from chapters, steps and the entries of lists. */

import { RUN_IN, type Block } from './blocks';
import { labelIn, putsLevelFirst, type Label } from './labels';

interface Numbered {
  block: Block;
  label: Label;
  /** The nearest numbered heading that it stands under. */
  parent: Numbered | undefined;
  /** Its numbers carry on from its parent's, so it is a room whose heading is only smaller. */
  carriesOn: boolean;
}

export const CHAPTER =
  /^(?:the |adventure )?(?:introduction|background|overview|synopsis|summary|hooks?|conclusion|concluding .*|aftermath|epilogue|prologue|appendi(?:x|ces)\b.*|credits|running the .*|getting started|rewards)$/i;
const LIST =
  /\b(?:hooks|rumou?rs|wandering monsters?|random encounters?|tables|contents|handouts|timeline|endings)\b/i;
const DIE = /^D(?:4|6|8|10|12|20|66|100)$/;

function numberedIn(blocks: readonly Block[]): Numbered[] {
  const isLevelFirst = blocks.some(({ title }) => putsLevelFirst(title));
  const found: Numbered[] = [];
  let above: { block: Block; numbered?: Numbered }[] = [];
  for (const block of blocks.filter(({ title }) => title !== '')) {
    above = above.filter((each) => each.block.rank < block.rank);
    const label = labelIn(block.title, isLevelFirst);
    const over = above.at(-1);
    const isListed = over && !over.numbered && over.block.rank > 1 && LIST.test(over.block.title);
    // In bold, "3 ghouls" and "DC 12" start a sentence.
    const isProse = block.rank === RUN_IN && label?.isBare && !/^\p{Lu}/u.test(label.name);
    if (!label || isProse || label.first === 0 || (isListed && !label.isCertain)) {
      above.push({ block });
      continue;
    }
    const parent = above.findLast(({ numbered }) => numbered)?.numbered;
    const last = found.findLast((each) => each === parent || each.parent === parent);
    const follows = last?.label.series === label.series && label.first === last.label.last + 1;
    const carriesOn = parent !== undefined && follows && (last === parent || last.carriesOn);
    const numbered = { block, label, parent, carriesOn };
    found.push(numbered);
    above.push({ block, numbered });
  }
  return found;
}

const isPartOf = ({ label }: Numbered, { label: whole }: Numbered): boolean =>
  label.part !== '' && label.first === whole.first;

function areChapters(peers: readonly Numbered[], all: readonly Numbered[]): boolean {
  if (peers.some(({ label }) => label.isCertain)) return false;
  const rank = peers[0]?.block.rank;
  const inner = all.filter(
    (each) =>
      each.parent && each.parent.block.rank === rank && !each.carriesOn && !isPartOf(each, each.parent),
  );
  const named = peers.filter(({ label }) => CHAPTER.test(label.name)).length;
  if (inner.length === 0) return named * 2 >= peers.length;
  const headings = inner.filter(({ block }) => block.rank < RUN_IN);
  return named > 0 || inner.some(({ label }) => label.isCertain) || headings.length > peers.length;
}

export function roomHeadingsIn(blocks: readonly Block[]): Map<Block, Label> {
  const numbered = numberedIn(blocks);
  const bare = numbered.filter(({ label }) => label.isBare);
  const numbers = new Set(numbered.map(({ label }) => `${label.series}${label.first}`));
  const hasNeighbour = ({ series, first, last }: Label): boolean =>
    numbers.has(`${series}${first - 1}`) || numbers.has(`${series}${last + 1}`);
  const isStray = ({ label, block }: Numbered): boolean =>
    !label.isCertain &&
    (label.isBare || DIE.test(label.series + label.first)) &&
    (!hasNeighbour(label) || (block.rank === RUN_IN && bare.length * 2 < numbered.length));
  const likely = numbered.filter((each) => !isStray(each));

  const chapterRanks = [1, 2, 3, 4, 5, 6].filter((rank) =>
    areChapters(
      likely.filter(({ block }) => block.rank === rank),
      likely,
    ),
  );
  // "Rooms 6-8" only introduces its rooms where each has a heading of its own.
  const groups = new Set(
    likely.flatMap(({ parent, label }) =>
      parent && parent.label.last > parent.label.first && label.first === parent.label.first ? parent : [],
    ),
  );
  const rooms = new Map<Block, Label>();
  const isInRoom = ({ parent }: Numbered): boolean =>
    parent !== undefined && (rooms.has(parent.block) || isInRoom(parent));
  for (const each of likely) {
    const { block, label, parent, carriesOn } = each;
    const isChapter = chapterRanks.includes(block.rank) || (!label.isCertain && CHAPTER.test(label.name));
    if (groups.has(each) || isChapter) continue;
    if (!isInRoom(each) || carriesOn || (parent && isPartOf(each, parent))) rooms.set(block, label);
  }
  return rooms;
}
