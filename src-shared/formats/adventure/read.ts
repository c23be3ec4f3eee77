/** Splits an adventure's Markdown at its numbered headings, into levels of rooms and the text around them. */

import { mapValues, range } from 'es-toolkit';
import { COMMENT_MARK } from '../../markdown/comments';
import { parseText } from '../../markdown/parse';
import { MOST_LEVELS } from '../../prep/dungeon/levels';
import { refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import { blocksOf, RUN_IN, withBlocksApart, type Block } from './blocks';
import { plainMarkdown } from './homebrewery';
import type { Label } from './labels';
import { CHAPTER, roomHeadingsIn } from './room-headings';
import { roomTextOf, sourceInNotes, type RoomText } from './room-text';

export interface AdventureRoom extends RoomText {
  number: number;
  /** Its number as the adventure prints it, such as "A3". */
  printed: string;
  name: string;
  /** It is a later room of a heading such as "Rooms 6-8", and has the first one's text. */
  isRepeat: boolean;
}

interface AdventureLevel {
  name: string;
  rooms: AdventureRoom[];
}

export interface Adventure {
  /** Empty if it has none. */
  title: string;
  levels: AdventureLevel[];
  /** All that is in no room. */
  notes: string;
}

const LONGEST_ADVENTURE = 1_000_000;
const MOST_ROOMS = 1000;

const FRONT_MATTER = /^---[ \t]*\n(?=[\w-]+:)([^]*?)\n---[ \t]*(?:\n|$)/;
const NUMBERED_LEVEL =
  /^(?:dungeon )?level (?:\d+|one|two|three|four|five|six|[IVX]+)(?:$|[.:,]| ?[-–—(](?!\d))/i;
const NAMED_LEVEL = /^(?:the )?(?:upper|lower|middle|ground|first|second|third|top) (?:level|floor)\b/i;
const LEVEL = /\b(?:level|floor|deck|storey)\b/i;
const PART_OF_ROOM = /^(?:treasure|loot|developments?|tactics|creatures?|monsters?|traps?|secrets?)\b/i;

interface Section {
  label: Label;
  /** A heading of this rank or a higher one ends it. */
  rank: number;
  blocks: Block[];
}

interface Outline {
  levels: { name: string; sections: Section[] }[];
  outside: Block[];
  parts: Set<Block>;
}

const endsRoom = ({ kind, title, rank }: Block, room: Section, isLast: boolean): boolean =>
  kind === 'heading' &&
  !PART_OF_ROOM.test(title) &&
  (rank <= room.rank || NUMBERED_LEVEL.test(title) || (isLast && CHAPTER.test(title) && room.rank % 1 !== 0));

/** What follows a room's title: the rest of its paragraph, and any comment in its heading. */
function openingOf(heading: Block): Block[] {
  const source = heading.rank === RUN_IN ? heading.body : heading.source.match(COMMENT_MARK)?.join(' ');
  return source?.trim()
    ? [{ kind: 'paragraph', source: source.trim(), title: '', rank: RUN_IN, body: '' }]
    : [];
}

function outlineOf(blocks: readonly Block[]): Outline {
  const labels = roomHeadingsIn(blocks);
  const outline: Outline = { levels: [], outside: [], parts: new Set() };
  let room: Section | undefined;
  /** The headings since the last room. */
  let between: Block[] = [];
  let outerRank = 0;
  let left = labels.size;
  for (const block of blocks) {
    const label = labels.get(block);
    if (!label) {
      if (room && endsRoom(block, room, left === 0)) room = undefined;
      (room?.blocks ?? outline.outside).push(block);
      if (!room && block.kind === 'heading') {
        between.push(block);
        outerRank = block.rank;
      }
      continue;
    }
    left--;
    let level = outline.levels.at(-1);
    const same = level?.sections.find(
      (each) => label.first <= each.label.last && label.last >= each.label.first,
    );
    const levelHeading = between.findLast(
      ({ title }) => NUMBERED_LEVEL.test(title) || NAMED_LEVEL.test(title),
    );
    const isRestart =
      same &&
      (same.label.series !== label.series || (!label.part && label.first === 1) || between.length > 0);
    if (!level || levelHeading || (isRestart && !(label.part && same === level.sections.at(-1)))) {
      const named = levelHeading ?? between.findLast(({ title }) => LEVEL.test(title));
      level = { name: (named ?? (level && between.at(-1)))?.title ?? '', sections: [] };
      outline.levels.push(level);
    }
    between = [];
    if (same && level.sections.length > 0) room = same;
    else {
      // A bold title has no rank of its own, so its room lies just under the heading above it.
      const rank = block.rank === RUN_IN ? (room?.rank ?? outerRank + 0.5) : block.rank;
      room = { label, rank, blocks: label.part ? [] : openingOf(block) };
      level.sections.push(room);
      if (!label.part) continue;
    }
    outline.parts.add(block);
    room.blocks.push(block);
  }
  return outline;
}

export function readAdventure(source: string): Adventure {
  if (source.length > LONGEST_ADVENTURE)
    refuse(
      `An adventure can be at most ${withCommas(LONGEST_ADVENTURE)} characters long. Bring it in by parts.`,
    );
  const plain = plainMarkdown(source).replace(/^\s*\n/, '');
  const [head = '', properties = ''] = FRONT_MATTER.exec(plain) ?? [];
  const parsed = parseText(withBlocksApart(plain.slice(head.length)));
  const withComments = (text: string): string =>
    text.replace(COMMENT_MARK, (_mark, at: string) => parsed.comments[Number(at)] ?? '');
  const blocks = blocksOf(parsed);
  if (blocks.filter(({ title }) => /\d/.test(title)).length > MOST_ROOMS * 3)
    refuse(`It has more than ${withCommas(MOST_ROOMS * 3)} numbered headings. Bring it in by parts.`);
  const { levels: outlined, outside, parts } = outlineOf(blocks);

  const roomsOf = ({ label, blocks: written }: Section): AdventureRoom[] => {
    const text = mapValues(roomTextOf(written, parts), withComments);
    return range(label.first, label.last + 1).map((number) => ({
      ...text,
      loot: number === label.first ? text.loot : '',
      number,
      printed: `${label.series}${number}`,
      name: label.name,
      isRepeat: number > label.first,
    }));
  };
  const levels = outlined.map(({ name, sections }) => ({ name, rooms: sections.flatMap(roomsOf) }));
  if (levels.length === 0)
    refuse(
      'No room was found. A room starts at a numbered heading, such as “## 1. Guard Room” or “### Area 4”.',
    );
  if (levels.length > MOST_LEVELS || levels.flatMap(({ rooms }) => rooms).length > MOST_ROOMS)
    refuse(
      `It has more than ${withCommas(MOST_ROOMS)} rooms or ${MOST_LEVELS} levels. Bring it in by parts.`,
    );

  const top = blocks.find(({ kind }) => kind === 'heading');
  const isTitle = top?.rank === 1 && outside.includes(top) && !NUMBERED_LEVEL.test(top.title);
  const title = isTitle ? top.title : (/^title: *["']?(.*?)["']?$/m.exec(properties)?.[1] ?? '');
  const notes = [properties && `\`\`\`\n${properties}\n\`\`\``, ...outside.map(sourceInNotes)];
  return { title, levels, notes: withComments(notes.filter(Boolean).join('\n\n')) };
}
