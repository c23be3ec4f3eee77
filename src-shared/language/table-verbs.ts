import type { FoeGroups } from '../features/roster/bringing';
import { tablesOf, type RollTable } from '../prep/loot/tables';
import { tableCommand } from '../prep/tables/copying';
import { bringing, foesCalledFor } from '../prep/tables/foes';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';
import { pick } from './suggest';
import type { OwnVerb, Table } from './verb';
import { joined } from './words';

const MOST_OFFERED = 12;

const tablesAt = ({ system, journal }: Table): readonly RollTable[] =>
  journal ? tablesOf({ system, journal }).all : [];

const table: OwnVerb<'table'> = {
  example: 'table Rumours',
  help: 'Rolls one of your roll tables, in secret unless “publicly” comes first.',
  offers: (table, before, typed) =>
    tablesAt(table)
      .filter(({ name }) => before.length === 0 && normalized(name).includes(typed))
      .slice(0, MOST_OFFERED)
      .map(({ name }) => ({ word: name, hint: 'A roll table' })),
  read(words, table) {
    const { system, journal } = table;
    const tables = tablesAt(table);
    if (words.length === 0) refuse(`Say which table, as in: table ${tables[0]?.name ?? 'Rumours'}.`);
    if (!journal || tables.length === 0)
      refuse(
        `There is no table called “${joined(words)}”. Write one under Loot & tables, or load one from a file.`,
      );
    const names = tables.map(({ name }) => name);
    const name = pick(names, joined(words), 'There is no table called');
    return tableCommand({ system, journal }, tables[names.indexOf(name)]?.id ?? '');
  },
};

const bring: OwnVerb<'bring'> = {
  example: 'bring 3 goblins and a wolf',
  help: 'Adds foes from the bestiary as a table’s row names them, hidden and near the party.',
  read(words, { system, journal }) {
    if (words.length === 0) refuse('Say which foes, as in: bring 3 goblins and a wolf.');
    const foesIn = (text: string): FoeGroups => (journal ? foesCalledFor({ system, journal }, text) : []);
    // Each count must find its foe, so that a misspelt one is not silently left out.
    const unknown = joined(words)
      .split(/(?:,? and|,) (?=\d|an? )/i)
      .find((part) => foesIn(part).length === 0);
    if (unknown !== undefined) refuse(`“${unknown}” names no foe of the bestiary.`);
    return bringing(foesIn(joined(words)));
  },
};

export const ROLL_TABLE_VERBS = [table, bring] satisfies OwnVerb[];
