/** What a night's page has prepared, and how much of it has been used. */

import { uniqBy } from 'es-toolkit';
import type { Step } from '../engine/step';
import type { Chronicle } from '../history/chronicle';
import { entriesWithin } from '../history/story';
import { parseText } from '../markdown/parse';
import { tagsIn } from '../markdown/wiki-links';
import type { PlayState } from '../model/state';
import { roomAddress } from '../prep/dungeon/dungeons';
import { notesOf, type Note } from '../prep/notes';
import { paragraphs } from '../prep/prose';
import type { Holdings } from '../search/hit';
import { editNote, linkNameOf, linkNamesOf, presentNote, resolveLink } from '../search/links';
import { targetKey, type Named } from '../search/targets';
import { onceFor } from '../util/memo';
import { refuse } from '../util/refusal';
import { clueId, cluesIn, findingOf, type Clue } from './clues';
import { chapterOfNight, nightPage, tonight, writtenNights } from './pages';

export const PLAN_OUTLINE = `## Scenes

1. A stranger waits at the ferry.

> The mist parts, and a lantern swings on the far bank.

## Clues

- [ ] The ferry crossed at midnight %%players never read a comment%%
- [ ] The ferryman was paid to forget #secret

## Prepared

Type \`[[\` to link tonight’s people, places, handouts, tables and encounters.
`;

/** The kinds of thing that a plan can prepare, each with its name and the word for having used it. */
export const PREPARED_KINDS = {
  npc: { noun: 'NPC', used: 'met' },
  place: { noun: 'Place', used: 'reached' },
  handout: { noun: 'Handout', used: 'given' },
  table: { noun: 'Table', used: 'rolled' },
  encounter: { noun: 'Encounter', used: 'run' },
  dungeon: { noun: 'Dungeon', used: 'entered' },
  room: { noun: 'Room', used: 'entered' },
} as const;

export interface Prepared {
  kind: keyof typeof PREPARED_KINDS;
  /** Its `targetKey`. */
  key: string;
  /** The text between [[ and ]] that stands for it on any night's page. */
  link: string;
  isUsed: boolean;
}

export interface Plan {
  prepared: Prepared[];
  clues: (Clue & { id: string; isUsed: boolean })[];
}

/** The `targetKey` of each thing that a step uses. A room is given without its dungeon, which the step does not name. */
const usesIn = onceFor(({ command, facts }: Step): string[] => [
  ...(command.type === 'encounter' ? [`encounter ${command.copy.origin}`] : []),
  ...facts.flatMap((fact) => {
    if (fact.type === 'storyMarked') return `note ${fact.mark.note}`;
    if (fact.type === 'tableRolled') return fact.totals.map(({ table }) => `table ${table}`);
    if (fact.type === 'roomFightBegan') return `encounter ${fact.origin}`;
    if (fact.type === 'levelEntered') return `dungeon ${fact.dungeon.id}`;
    return fact.type === 'roomReached' && fact.room !== null ? `room ${fact.room}` : [];
  }),
]);

const dungeonIn = ({ exploration }: PlayState): string | undefined => exploration.visit?.dungeon.id;

/** Someone who was met on another night is not yet used on this one. */
function usedOn(chronicle: Chronicle, night: number): Set<string> {
  const chapter = chapterOfNight(chronicle, night);
  const { game } = chronicle;
  if (!chapter || chapter.to <= game.first) return new Set();
  let dungeon = dungeonIn(game.stateAfter(Math.max(chapter.from, game.first)));
  const used = new Set<string>();
  for (const key of entriesWithin(chronicle, chapter).flatMap(({ step }) => usesIn(step))) {
    if (key.startsWith('dungeon ')) dungeon = key.slice('dungeon '.length);
    if (!key.startsWith('room ')) used.add(key);
    else if (dungeon)
      used.add(`dungeon ${dungeon}`).add(`room ${roomAddress(dungeon, key.slice('room '.length))}`);
  }
  return used;
}

function preparedKind({ campaign }: Holdings, { kind, id }: Named): Prepared['kind'] | undefined {
  if (kind === 'note') return notesOf(campaign).get(id)?.kind;
  return kind in PREPARED_KINDS ? (kind as Prepared['kind']) : undefined;
}

const cluesOn = onceFor(({ text }: Note) => cluesIn(parseText(text)));

/** It is right only while the night's steps are in memory. */
export function planOf(holdings: Holdings, night: number): Plan {
  const page: Note = presentNote(holdings, nightPage(holdings.campaign, night));
  const targets = uniqBy(
    linkNamesOf(page).flatMap((name) => resolveLink(holdings, name, page) ?? []),
    targetKey,
  );
  const used = targets.length > 0 ? usedOn(holdings.chronicle, night) : new Set();
  const prepared = targets.flatMap((target): Prepared | [] => {
    const kind = preparedKind(holdings, target);
    const key = targetKey(target);
    return kind
      ? { kind, key, link: linkNameOf(holdings, target) ?? target.name, isUsed: used.has(key) }
      : [];
  });
  const clues = cluesOn(page).map((clue) => {
    const id = clueId(holdings, clue, page);
    return { ...clue, id, isUsed: findingOf(holdings.state, id) !== undefined };
  });
  return { prepared, clues: uniqBy(clues, ({ id }) => id) };
}

/** What a night has left unused, and the night that it can go on to does not have yet. */
export function leftOver(holdings: Holdings, night: number): Plan & { to: number } {
  const to = Math.max(night + 1, tonight(holdings.chronicle));
  const { prepared, clues } = planOf(holdings, night);
  const next = planOf(holdings, to);
  return {
    to,
    prepared: prepared.filter(
      ({ key, isUsed }) => !isUsed && !next.prepared.some((each) => each.key === key),
    ),
    clues: clues.filter(({ id, isUsed }) => !isUsed && !next.clues.some((each) => each.id === id)),
  };
}

/** Away from its heading and its callout, a clue needs tags to stay what it was. */
function carriedClue({ source, isSecret }: Clue): string {
  const tags = ['clue', ...(isSecret ? ['secret'] : [])].filter((tag) => !tagsIn(source).includes(tag));
  return ['- [ ]', source, ...tags.map((tag) => `#${tag}`)].join(' ');
}

/** Adds what is left over to the later night's page, as one undo. The night's own page stays as it is. */
export function carryOver(holdings: Holdings, night: number): void {
  const { to, prepared, clues } = leftOver(holdings, night);
  const lines = [...clues.map(carriedClue), ...prepared.map(({ link }) => `- [[${link}]]`)];
  if (lines.length === 0) refuse(`Nothing is left over from night ${night}.`);
  const page = presentNote(holdings, nightPage(holdings.campaign, to));
  const text = paragraphs(page.text.trimEnd(), `## Left over from night ${night}`, lines.join('\n'));
  editNote(holdings, page, { text: `${text}\n` }, 'Carry what is left over to');
}

/**
 * The earlier night whose page was probably meant for tonight, which has none: it holds a plan of which nothing was used.
 * A pause in the log or an amendment can leave a plan behind like that.
 */
export function strayPlan(holdings: Holdings, night: number): number | undefined {
  const { campaign, chronicle } = holdings;
  const written = writtenNights(campaign);
  if (written.includes(night) || night !== tonight(chronicle)) return undefined;
  const earlier = Math.max(0, ...written.filter((number) => number < night));
  if (earlier === 0 || (chapterOfNight(chronicle, earlier)?.from ?? 0) < chronicle.game.first)
    return undefined;
  const { prepared, clues } = planOf(holdings, earlier);
  const all = [...prepared, ...clues];
  return all.length > 0 && all.every(({ isUsed }) => !isUsed) ? earlier : undefined;
}
