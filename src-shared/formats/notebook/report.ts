/** Takes in a folder of Markdown with nobody to ask, as a script and the command line do, and says what came of it. */

import { groupBy, uniq } from 'es-toolkit';
import type { Game } from '../../engine/game';
import { Chronicle } from '../../history/chronicle';
import { bookOf } from '../../history/rulings';
import { tablesOf } from '../../prep/loot/tables';
import { notesOf, noteTitle, type Note } from '../../prep/notes';
import { linksIn, splitKind } from '../../markdown/wiki-links';
import type { Holdings } from '../../search/hit';
import { resolveLink } from '../../search/links';
import { allOf, counted } from '../../util/text';
import { reportOnFoe } from '../import-blocks';
import type { ImportReport } from '../import-file';
import { reportOnTables } from '../table-file';
import { isPictureFile, type LeftOut } from './listing';
import type { Notebook } from './model';
import { applyPlan, planAtOnce, type ImportPlan, type PlannedItem } from './plan';

export interface NoteReport {
  title: string;
  folder: string;
  kind: Note['kind'] | null;
  tags: string[];
  aliases: string[];
  /** The name of what each link stands for, or the name as it is written where that is nothing. */
  links: string[];
}

const MOST_NAMED = 20;

/** One line for each reason. */
function leftOutLines(leftOut: readonly LeftOut[]): string[] {
  return Object.entries(groupBy(leftOut, ({ reason }) => reason)).map(([reason, files]) => {
    const names = files.slice(0, MOST_NAMED).map(({ path }) => `“${path}”`);
    const more = files.length > MOST_NAMED ? [counted(files.length - MOST_NAMED, 'other file')] : [];
    return `${allOf([...names, ...more])} ${files.length > 1 ? 'are' : 'is'} left out. ${reason}`;
  });
}

function holdingsOf(game: Game): Holdings {
  const chronicle = new Chronicle(game);
  return { campaign: game, state: game.state, chronicle, book: bookOf(chronicle) };
}

function reportOnNote(holdings: Holdings, note: Note): NoteReport {
  const { folder = '', kind = null, tags = [], aliases = [], fields = {} } = note;
  const names = [note.text, ...Object.values(fields)]
    .flatMap(linksIn)
    .filter(({ name }) => name !== '' && !isPictureFile(name))
    .map(({ name }) => resolveLink(holdings, name, note)?.name ?? splitKind(name).rest);
  return { title: noteTitle(note), folder, kind, tags, aliases, links: uniq(names) };
}

export function reportOnNotebook(game: Game, plan: ImportPlan): ImportReport & { notes: NoteReport[] } {
  const holdings = holdingsOf(game);
  const idsOf = (kind: PlannedItem['kind']): string[] =>
    uniq(plan.items.flatMap((item) => (item.kind === kind ? item.id : [])));
  const { tables, warnings } = reportOnTables(game, tablesOf(game).inOrder(idsOf('table')));
  return {
    foes: plan.blocks.map((block) => reportOnFoe(game.system, game.state.house, block)),
    spells: [],
    tables,
    notes: notesOf(game)
      .inOrder(idsOf('note'))
      .map((note) => reportOnNote(holdings, note)),
    warnings: [...plan.warnings, ...warnings],
  };
}

/** Gives the plan that was carried out, whose warnings name all that was left out or doubled. */
export function importNotebook(game: Game, notebook: Notebook): ImportPlan {
  const holdings = holdingsOf(game);
  const plan = planAtOnce(holdings, notebook);
  applyPlan(holdings, plan);
  const doubled = plan.items
    .filter(({ fate }) => fate === 'both')
    .map(
      ({ path, kind, name }) =>
        `${path}: The campaign’s own ${kind} differs and is kept. This one is “${name}”.`,
    );
  return { ...plan, warnings: [...plan.warnings, ...doubled, ...leftOutLines(notebook.leftOut)] };
}
