/** Sorts what is written under a room's heading into its read-aloud text, its loot and the DM's notes. */

import { COMMENT_MARK, withoutMarks } from '../../markdown/comments';
import { CALLOUT } from '../../markdown/parse';
import { RUN_IN, type Block } from './blocks';

export interface RoomText {
  readAloud: string;
  notes: string;
  loot: string;
}

const TREASURE = /^(?:treasures?|loot)\b[.:]?$/i;
const PLAIN_TREASURE = /^(?:[-*+] )?[*_]{0,3}(?:treasures?|loot)(?:[*_]{0,3}[.:]|[.:])[*_]{0,3}\s+/i;
const FOR_THE_DM =
  /^[>\s]*[*_([]*(?:(?:for the |note to (?:the )?)?(?:[DG]M|(?:dungeon|game) ?master|referee|judge|keeper)\b|(?:designer['’]?s? )?(?:notes?|tips?|secrets?|spoilers?|sidebar|variant|traps?|tactics|developments?|treasure|warning)[*_]*[.:!*\])])/i;
const HAS_RULES = /^[> ]*#{1,6} |\bDC ?\d|\b(?:Armou?r Class|Hit Points|saving throw)\b/m;
const NOT_ON_ENTERING = /\b(?:secrets?|hidden|developments?|traps?|tactics|[DG]M|notes?)\b/i;
/** Such as "When it is opened, read:", at the end of a paragraph. */
const CONDITION = /\b(?:If|When|Once|After)\b[^.]{0,200}:[*_]*$/;
const ENTERING = /\b(?:enter|arriv|approach|reach|first|door|step|come|see|look|descend|climb)/;
const ITALIC = /^(?:\*(?![*\s])((?:[^*]|\*\*[^*]+\*\*)+)\*|_(?![_\s])([^_]+)_)$/;
const LABELLED = /^[*_]{0,3}(?:read[ -]?aloud|boxed text)(?:[*_]{0,3}[.:])[*_]{0,3}(?:\s+|$)/i;
const SECRET_LINE = /\[!|^[>\s]*[*_]*[DG]M(?:['’]s)?(?: notes?| only)?[*_]*[:.]/i;

const isForTheDm = (text: string): boolean => FOR_THE_DM.test(text) || HAS_RULES.test(text);

/** A plain quote is drawn as read-aloud wherever it stands, so a sidebar is marked as what it is. */
export const sourceInNotes = ({ source, callout }: Block): string =>
  callout === '' && isForTheDm(source) ? `> [!note]\n${source}` : source;

/** What a box says to the players, and what in it is for the DM alone. Null if it is no boxed text. */
function boxIn({ source, callout, kind }: Block, opensRoom: boolean): { said: string; aside: string } | null {
  const comments = source.match(COMMENT_MARK) ?? [];
  const text = withoutMarks(source).trim();
  if (kind === 'paragraph') {
    const labelled = LABELLED.test(text) && text.replace(LABELLED, '');
    if (labelled && !/\[!|\n\*\*/.test(labelled)) return { said: labelled, aside: comments.join(' ') };
    const [, starred, said = starred] = ITALIC.exec(text) ?? [];
    return opensRoom && said && !isForTheDm(text) && !SECRET_LINE.test(text)
      ? { said, aside: comments.join(' ') }
      : null;
  }
  const isMarked = callout === 'read-aloud' || callout === 'quote';
  if (!isMarked && (callout !== '' || isForTheDm(text))) return null;
  const lines = text.split('\n');
  const title = isMarked ? (lines.shift() ?? '').replace(/^[>\s]*/, '').replace(CALLOUT, '') : '';
  const secretAt = lines.findIndex((line) => SECRET_LINE.test(line));
  const secret = secretAt < 0 ? '' : `> [!secret]\n${lines.splice(secretAt).join('\n')}`;
  const said = lines
    .map((line) => line.replace(/^ {0,3}> ?/, ''))
    .join('\n')
    .replace(LABELLED, '');
  if (said.trim() === '') return null;
  return { said: said.trim(), aside: [title, secret, ...comments].filter(Boolean).join('\n\n') };
}

/**
 * Only the first boxed text is read on entering. A later box tells of something that has not happened yet, so it stays
 * in the notes, beside the words that say when to read it. `parts` are the headings such as "5a".
 */
export function roomTextOf(blocks: readonly Block[], parts: ReadonlySet<Block>): RoomText {
  const text = { readAloud: [] as string[], notes: [] as string[], loot: [] as string[] };
  let boxes: 'ahead' | 'reading' | 'past' = 'ahead';
  let treasureRank = 0;
  let isListOfLoot = false;
  for (const [at, block] of blocks.entries()) {
    const { kind, title, rank, source, body } = block;
    const isHeading = kind === 'heading' || parts.has(block);
    if (isHeading && (rank <= treasureRank || parts.has(block))) treasureRank = 0;
    if (kind === 'heading' && TREASURE.test(title)) {
      treasureRank = rank;
      text.loot.push(...(source.match(COMMENT_MARK) ?? []));
      continue;
    }
    const isTreasure = rank === RUN_IN && (TREASURE.test(title) || PLAIN_TREASURE.test(source));
    if (isTreasure && !(kind === 'other' && source.includes('\n'))) {
      const loot = TREASURE.test(title) ? body : source.replace(PLAIN_TREASURE, '');
      text.loot.push(loot);
      isListOfLoot = loot === '' || loot.endsWith(':');
      boxes = 'past';
      continue;
    }
    const isLoot = treasureRank > 0 || (isListOfLoot && title === '' && kind !== 'quote');
    isListOfLoot = false;
    const opensRoom = at === 0 || (boxes === 'reading' && blocks[at - 1]?.kind === 'paragraph');
    const box = boxes === 'past' || isLoot ? null : boxIn(block, opensRoom);
    if (box) {
      text.readAloud.push(box.said);
      text.notes.push(box.aside);
      boxes = 'reading';
      continue;
    }
    const isCue = CONDITION.test(source) && !ENTERING.test(source);
    if (boxes === 'reading' || isCue || (parts.has(block) && at > 0) || NOT_ON_ENTERING.test(title))
      boxes = 'past';
    (isLoot && kind !== 'quote' ? text.loot : text.notes).push(sourceInNotes(block));
  }
  const joined = (pieces: string[]): string => pieces.filter(Boolean).join('\n\n');
  return { readAloud: joined(text.readAloud), notes: joined(text.notes), loot: joined(text.loot) };
}
