/** The roll tables of a folder: those that an export wrote as files, and the dice tables within notes. */

import { compact, uniq } from 'es-toolkit';
import { coinWorthIn } from '../../features/inventory/purse';
import { readRows } from '../../prep/loot/table-kind';
import { tablesOf, type RollTable } from '../../prep/loot/tables';
import { LONGEST_TITLE } from '../../prep/names';
import { importsOf } from '../../prep/note-imports';
import type { Note } from '../../prep/notes';
import { presentText } from '../../search/links';
import { refuse } from '../../util/refusal';
import { labelledTables, tableKey, tableName } from './dice-tables';
import { pathKey } from './listing';
import { Merger, type Offer } from './merger';
import { idIn, type FileTable } from './model';
import type { Planner } from './plan-notes';
import { fingerprint, withPlainBreaks, type Fate } from './versions';

export class TablePlanner {
  readonly merger: Merger<RollTable>;
  readonly #byText: Map<string, string>;

  constructor(private readonly planner: Planner) {
    const { holdings, newId } = planner;
    const lane = tablesOf(holdings.campaign);
    this.#byText = new Map(lane.all.map(({ id, text }) => [text, id]));
    this.merger = new Merger<RollTable>({
      lane,
      origins: importsOf(holdings.campaign).flatMap(({ origins }) => origins.tables),
      longestName: LONGEST_TITLE,
      newId,
      versionsOf: ({ text }) =>
        uniq([text, presentText(holdings, text)])
          .map(withPlainBreaks)
          .map(fingerprint),
      updated: (old, { text }) => ({ ...old, text }),
    });
  }

  /** Refuses a table that could not be stored. */
  take(offer: Offer<RollTable>): { fate: Fate; entry: RollTable } {
    readRows(offer.entry, coinWorthIn(this.planner.holdings.campaign.system));
    return this.merger.merge(offer);
  }

  ofFile({ path, table, stamp }: FileTable): Offer<RollTable> {
    const { campaign } = this.planner.holdings;
    const name = table.name
      .replace(/[;|\s]+/g, ' ')
      .trim()
      .slice(0, LONGEST_TITLE)
      .trim();
    const own = this.merger.get(idIn(stamp, campaign.journal.campaign));
    const namesake = tablesOf(campaign).get(this.merger.named(name)?.id ?? '');
    return {
      key: stamp?.id ?? pathKey(path),
      entry: { ...table, id: '', name: name || refuse('A table needs a name.') },
      id: (own ?? namesake)?.id,
      shared: compact([own && stamp?.version]),
    };
  }

  /** `old` is the note as the campaign has it. A table is named for its heading, or else for its note. */
  inNote(id: string, note: Note, old: Note | undefined): Offer<RollTable>[] {
    const tables = labelledTables(note.text);
    const before = labelledTables(tables.size > 0 ? (old?.text ?? '') : '');
    const title = tableName(note.title) || 'A table';
    return [...tables].map(([label, { heading, column, text }]) => {
      const name = heading || (tables.size > 1 ? tableName(`${title} ${column}`) : title);
      // A table whose heading has changed is known by its rows, or by being the note's only one.
      const was =
        before.get(label) ?? (tables.size === 1 && before.size === 1 ? [...before.values()][0] : undefined);
      const former = was && this.#byText.get(was.text);
      return {
        key: tableKey(id, label),
        entry: { id: '', name, text, kind: 'guess' },
        otherNames: name.startsWith(title) ? [] : [tableName(`${title} ${name}`)],
        id: this.#byText.get(text) ?? former,
        shared: was && former ? [fingerprint(was.text)] : [],
      };
    });
  }
}
