/** Compares a folder with the campaign, says what importing it would do, and does it. */

import { bestiaryOf } from '../../prep/bestiary';
import { tablesOf, type RollTable } from '../../prep/loot/tables';
import { storeImport, type Imported } from '../../prep/note-imports';
import { notesOf, noteTitle, type Note } from '../../prep/notes';
import type { ReadFoe } from '../../rules/system/reader';
import type { Holdings } from '../../search/hit';
import { withAllLinksRecorded } from '../../search/links';
import { reasonAgainst, refuse } from '../../util/refusal';
import { counted } from '../../util/text';
import { matchNotes } from './match-notes';
import type { Offer } from './merger';
import type { Notebook } from './model';
import { FoePlanner } from './plan-foes';
import { planNote, type Planner } from './plan-notes';
import { TablePlanner } from './plan-tables';
import type { Fate } from './versions';

export interface PlannedItem {
  kind: 'note' | 'table' | 'foe';
  fate: Fate;
  /** Of what is stored, or else of what the campaign already has. */
  id: string;
  name: string;
  /** The file that it is in. */
  path: string;
}

export interface ImportPlan {
  items: PlannedItem[];
  notes: Note[];
  /** The stat blocks that were read. */
  blocks: ReadFoe[];
  imported: Imported;
  warnings: string[];
  /** The notes, tables and foes that the plan was made for. */
  basis: readonly unknown[];
}

const basisOf = ({ campaign }: Holdings): unknown[] =>
  [notesOf, tablesOf, bestiaryOf].map((laneOf) => laneOf(campaign).all);

export const isStored = ({ fate }: PlannedItem): boolean => fate !== 'unchanged' && fate !== 'kept';

/** Yields the share that is done, so that a window can draw meanwhile. */
export function* planImport(holdings: Holdings, notebook: Notebook): Generator<number, ImportPlan> {
  const lane = notesOf(holdings.campaign);
  const basis = basisOf(holdings);
  const matches = matchNotes(holdings, notebook);
  let made = 0;
  const planner: Planner = {
    holdings,
    isLoose: notebook.name === '',
    newId: () => lane.newId(made++),
    attached: new Set([...matches.values()].map(({ old }) => old.id)),
  };
  const tables = new TablePlanner(planner);
  const foes = new FoePlanner(planner);
  const items: PlannedItem[] = [];
  const notes: Note[] = [];
  const blocks: ReadFoe[] = [];
  const origins: Imported['origins']['notes'] = [];
  const warnings = [...notebook.warnings];

  function takeTable(path: string, offer: () => Offer<RollTable>): void {
    const reason = reasonAgainst(() => {
      const { fate, entry } = tables.take(offer());
      items.push({ kind: 'table', fate, id: entry.id, name: entry.name, path });
    });
    if (reason) warnings.push(`${path}: No roll table is made of it. ${reason}`);
  }

  const count = notebook.tables.length + notebook.notes.length;
  for (const [done, file] of notebook.tables.entries()) {
    yield done / count;
    takeTable(file.path, () => tables.ofFile(file));
  }
  for (const [done, file] of notebook.notes.entries()) {
    yield (notebook.tables.length + done) / count;
    const { path } = file;
    const match = matches.get(file);
    const { fate, id, put, origin } = planNote(planner, file, match);
    items.push({
      kind: 'note',
      fate,
      id: put?.id ?? id,
      name: noteTitle(put ?? match?.old ?? file.note),
      path,
    });
    if (origin) origins.push(origin);
    // A table or a foe is looked at only when its note changes, so one that the DM has deleted stays away.
    if (!put) continue;
    notes.push(put);
    // An export writes each table as a file of its own.
    if (!file.isAsExported)
      for (const offer of tables.inNote(id, file.note, match?.old)) takeTable(path, () => offer);
    for (const block of foes.blocksIn(file, (warning) => warnings.push(`${path}: ${warning}`))) {
      const { fate, entry } = foes.take(id, block);
      items.push({ kind: 'foe', fate, id: entry.id, name: entry.name, path });
      blocks.push(block);
    }
  }
  const imported: Imported = {
    folder: notebook.name,
    origins: { notes: origins, tables: tables.merger.origins, foes: foes.merger.origins },
    tables: tables.merger.changes,
    foes: foes.merger.changes,
  };
  return { items, notes, blocks, imported, warnings, basis };
}

/** The whole plan, for where nothing is drawn meanwhile. */
export function planAtOnce(holdings: Holdings, notebook: Notebook): ImportPlan {
  const steps = planImport(holdings, notebook);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

/** Stores a plan as one undo of the notes. A plan that changes nothing stores nothing. */
export function applyPlan(holdings: Holdings, { items, notes, imported, basis }: ImportPlan): void {
  if (!items.some(isStored)) return;
  if (basisOf(holdings).some((all, at) => all !== basis[at]))
    refuse('The campaign has changed since this preview was made. Import again.');
  const title = `Import ${imported.folder || counted(items.filter(isStored).length, 'note')}`;
  storeImport(holdings.campaign, title, imported, () => withAllLinksRecorded({ ...holdings }, notes));
}
