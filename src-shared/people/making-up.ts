/** Makes up an NPC from the built-in lists, or from the DM's roll tables. */

import type { Roller } from '../dice/rolls';
import { coinWorthIn } from '../features/inventory/purse';
import { readText } from '../forms/fields';
import { linkKey, TARGET_KINDS } from '../markdown/wiki-links';
import { everyoneAnywhereIn } from '../model/focus';
import type { Campaign } from '../prep/binder';
import { nth } from '../prep/chance';
import { kindOf } from '../prep/loot/table-kind';
import { tablesOf, type RollTable } from '../prep/loot/tables';
import { freeTitle } from '../prep/names';
import { notesOfKind } from '../prep/note-index';
import type { Note } from '../prep/notes';
import { rollCopies, tableCopies } from '../prep/tables/copying';
import { LONGEST_NAME } from '../rules/traits';
import type { Holdings } from '../search/hit';
import { allCalled } from '../search/targets';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';
import { FAMILY_NAMES, GIVEN_NAMES, LOOKS, SECRETS, VOICES, WANTS } from './built-in-lists';
import { ATTITUDES, TRAITS } from './forms';
import { partysPlace, startIn } from './places';

export const NPC_PARTS = ['name', ...TRAITS] as const;
export type NpcPart = (typeof NPC_PARTS)[number];
export type MadeUp = Record<NpcPart, string>;

const MOST_ROLLS = 40;

const BUILT_IN: Record<NpcPart, readonly string[]> = {
  name: GIVEN_NAMES,
  look: LOOKS,
  voice: VOICES,
  want: WANTS,
  secret: SECRETS,
  attitude: ATTITUDES,
};

const listName = (part: NpcPart): string => `NPC ${part}s`;

/** The tables that a part can be rolled on. Those that are named for it come first. */
export function listsFor(campaign: Campaign, part: NpcPart): RollTable[] {
  const coins = coinWorthIn(campaign.system);
  const rank = ({ name }: RollTable): number => (normalized(name).includes(part) ? 0 : 1);
  return tablesOf(campaign)
    .all.filter((table) => rank(table) === 0 || kindOf(table, coins) === 'text')
    .sort((a, b) => rank(a) - rank(b));
}

/** The table with the chosen name, or else one called such as "NPC looks". A choice of '' is the built-in list. */
export function listFor(campaign: Campaign, part: NpcPart, chosen?: string): RollTable | undefined {
  const called = (wanted: string): RollTable | undefined =>
    tablesOf(campaign).all.find(({ name }) => normalized(name) === normalized(wanted));
  return chosen === '' ? undefined : (called(chosen ?? '') ?? called(listName(part)));
}

/** Starts a table with the built-in rows, to be written over. Gives its id. */
export function startList(campaign: Campaign, part: NpcPart): string {
  const tables = tablesOf(campaign);
  const id = tables.newId();
  const name = freeTitle(tables.all, listName(part));
  tables.put(`Start ${name}`, { id, name, text: BUILT_IN[part].join('\n'), kind: 'text' });
  return id;
}

function isNameInUse(holdings: Holdings, name: string): boolean {
  const key = linkKey(name);
  const { state } = holdings;
  return (
    everyoneAnywhereIn(state).some((creature) => linkKey(creature.name) === key) ||
    (state.story ?? []).some(({ title }) => linkKey(title) === key) ||
    TARGET_KINDS.some((kind) => allCalled(holdings, kind, key).length > 0)
  );
}

/** All of a list, from a random place in it. */
function fromAnywhere<Item>(items: readonly Item[], roller: Roller): Item[] {
  const start = items.length > 0 ? roller(items.length) - 1 : 0;
  return items.map((_, step) => nth(items, start + step));
}

/** Two people with one given name are easily mixed up, so the names that nobody has come first. */
function* builtInNames({ campaign, state }: Holdings, roller: Roller): Generator<string> {
  const names = [
    ...notesOfKind(campaign, 'npc').map(({ title }) => title),
    ...everyoneAnywhereIn(state).map(({ name }) => name),
  ];
  const taken = new Set(names.flatMap((name) => name.split(' ')));
  const free = GIVEN_NAMES.filter((name) => !taken.has(name));
  for (const given of [...fromAnywhere(free, roller), ...fromAnywhere(GIVEN_NAMES, roller)])
    for (const family of fromAnywhere(FAMILY_NAMES, roller)) yield `${given} ${family}`;
}

/** Rolls as the table says, and then tries each row in turn, so that the last free name of a long list is found. */
function* rollsOn(campaign: Campaign, { id }: RollTable, part: NpcPart, roller: Roller): Generator<string> {
  const [table, ...nested] = tableCopies(campaign, id);
  if (!table) return;
  const key = part === 'name' ? 'forPlayers' : 'text';
  for (let count = 0; count < MOST_ROLLS; count++) yield rollCopies([table, ...nested], roller)[key];
  for (const { parts } of fromAnywhere(table.rows, roller))
    if (parts)
      yield rollCopies([{ ...table, dice: null, rows: [{ from: 1, to: 1, parts }] }, ...nested], roller)[key];
}

/** Without a table it uses the built-in list. It gives something other than `last` where it can. */
export function rollPart(
  holdings: Holdings,
  part: NpcPart,
  table: RollTable | undefined,
  roller: Roller,
  last: string = '',
): string {
  const builtIn = (): Iterable<string> =>
    part === 'name' ? builtInNames(holdings, roller) : fromAnywhere(BUILT_IN[part], roller);
  const fits = (text: string): boolean =>
    text !== '' && (part !== 'name' || (text.length <= LONGEST_NAME && !isNameInUse(holdings, text)));
  let repeated: string | undefined;
  for (const rolled of table ? rollsOn(holdings.campaign, table, part, roller) : builtIn()) {
    const text = rolled.trim().replace(/\s+/g, ' ');
    if (!fits(text)) continue;
    if (text !== last) return text;
    repeated = text;
  }
  const lack = part === 'name' ? `no unused name of up to ${LONGEST_NAME} characters` : 'only empty rows';
  return (
    repeated ?? refuse(`${table?.name ?? 'The built-in list'} has ${lack}. Add rows, or choose another list.`)
  );
}

/** Stores an NPC, at the place where the party last was. */
export function keepNpc(holdings: Holdings, made: MadeUp, folder?: string): Note {
  const title = readText('The name', made.name, LONGEST_NAME);
  if (isNameInUse(holdings, title)) refuse(`The name “${title}” is in use. Roll or type another.`);
  const fields = Object.fromEntries(
    TRAITS.flatMap((key) => (made[key].trim() ? [[key, made[key].trim()]] : [])),
  );
  return startIn(holdings, partysPlace(holdings), { title, kind: 'npc', fields, folder });
}
