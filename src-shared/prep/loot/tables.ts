import { z } from 'zod';
import { coinWorthIn } from '../../features/inventory/purse';
import { readText } from '../../forms/fields';
import { refuse } from '../../util/refusal';
import { counted, normalized } from '../../util/text';
import { prepDocument, type Campaign } from '../binder';
import { Collection } from '../collection';
import { freeTitle, LONGEST_TITLE } from '../names';
import { linkable, linkKey, replaceLinks, splitKind } from '../../markdown/wiki-links';
import { readRows, type TableKind } from './table-kind';

export const TABLES_LANE = 'tables';

/** Its rows are kept as they were typed, so that a wrong line loses nothing. */
export const rollTableSchema = z.object({
  id: z.string(),
  name: z.string(),
  text: z.string(),
  /** A new table is guessed at from its rows, until the DM chooses. One that does not say is loot. */
  kind: z.enum(['loot', 'text', 'guess']).optional(),
});
export type RollTable = z.infer<typeof rollTableSchema>;

export const tablesOf = prepDocument(({ journal }) => new Collection<RollTable>(journal, TABLES_LANE));

export function exampleRows({ system }: Campaign): string {
  const [second, first = second] = Object.keys(coinWorthIn(system)).toReversed();
  return [
    `4: 2d6 ${first}; 3d10 ${second}`,
    `2: Tin whistle (3 ${first}) | Only dogs object to it.`,
    '2: random material',
    '1: random equipment',
    '1: nothing',
  ].join('\n');
}

/** Gives the new table's id. */
export function startTable(campaign: Campaign, name: string, text: string): string {
  const tables = tablesOf(campaign);
  const id = tables.newId();
  tables.put('Start a table', { id, name: freeTitle(tables.all, name), text, kind: 'guess' });
  return id;
}

/** Adds tables from a file as one undo, and gives their ids. A name that is taken is numbered. */
export function addTables(
  campaign: Campaign,
  given: readonly Omit<RollTable, 'id'>[],
  verb: string = 'Import',
): string[] {
  const tables = tablesOf(campaign);
  const added: RollTable[] = [];
  for (const [nth, table] of given.entries())
    added.push({ ...table, id: tables.newId(nth), name: freeTitle([...tables.all, ...added], table.name) });
  tables.put(`${verb} ${added.length === 1 ? added[0]?.name : counted(added.length, 'table')}`, ...added);
  return added.map(({ id }) => id);
}

export const tableOf = (campaign: Campaign, id: string): RollTable =>
  tablesOf(campaign).get(id) ?? refuse('That table has been deleted.');

export function writeTable(campaign: Campaign, id: string, text: string): void {
  const table = tableOf(campaign, id);
  const written = { ...table, text };
  readRows(written, coinWorthIn(campaign.system));
  if (text !== table.text) tablesOf(campaign).put(`Write ${table.name}`, written);
}

export function setTableKind(campaign: Campaign, id: string, kind: TableKind): void {
  const table = { ...tableOf(campaign, id), kind };
  readRows(table, coinWorthIn(campaign.system));
  tablesOf(campaign).put(`Make ${table.name} a table of ${kind}`, table);
}

export function readTableName(campaign: Campaign, id: string, typed: string): string {
  const name = readText('Name', typed, LONGEST_TITLE);
  if (/[;|]/.test(name)) refuse('Rows could not name a table with ; or | in its name.');
  if (tablesOf(campaign).all.some((other) => other.id !== id && normalized(other.name) === normalized(name)))
    refuse(`Another table is already called “${name}”.`);
  return name;
}

const MENTION = /(\btable +)([^;|\t\n]*[^;|\s])/gi;

/** A table's text, with each name of a table that its rows roll on or link to put through `rename`. */
export function withTablesRenamed(table: RollTable, rename: (name: string) => string | undefined): string {
  const linked = replaceLinks(table.text, (link, source) => {
    const { kind = 'table', rest } = splitKind(link.name);
    const name = kind === 'table' ? rename(rest) : undefined;
    const prefix = link.name.slice(0, -rest.length);
    return name === undefined ? source : source.replace(link.name, () => prefix + linkable(name));
  });
  return table.kind === 'text'
    ? linked
    : linked.replace(MENTION, (_, word: string, named: string) => word + (rename(named) ?? named));
}

/** Rows that roll on the table follow its new name. */
export function renameTable(campaign: Campaign, id: string, typed: string): void {
  const old = tableOf(campaign, id);
  const name = readTableName(campaign, id, typed);
  if (name === old.name) return;
  const changed = tablesOf(campaign).all.flatMap((table) => {
    const text = withTablesRenamed(table, (named) =>
      linkKey(named) === linkKey(old.name) ? name : undefined,
    );
    return table.id === id ? { ...table, name, text } : text === table.text ? [] : { ...table, text };
  });
  tablesOf(campaign).put(`Rename ${old.name}`, ...changed);
}

/** A table and all that it leads to, whether or not they can be rolled as they stand. */
export function tablesReachedFrom(campaign: Campaign, id: string): RollTable[] {
  const { all } = tablesOf(campaign);
  const reached = new Set(all.filter((table) => table.id === id));
  for (const table of reached)
    withTablesRenamed(table, (named) => {
      const next = all.find(({ name }) => linkKey(name) === linkKey(named));
      return void (next && reached.add(next));
    });
  return [...reached];
}

export const deleteTable = (campaign: Campaign, { id, name }: RollTable): void =>
  tablesOf(campaign).remove(`Delete ${name}`, id);
