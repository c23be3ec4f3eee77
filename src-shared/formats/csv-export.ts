import { uniq } from 'es-toolkit';
import { plainStoredTraits } from '../features/roster/foe-sheet';
import { misfitsIn } from '../features/roster/misfits';
import type { RawFields } from '../forms/values';
import type { Foe } from '../model/foe';
import { noteOn } from '../prep/bestiary-edits';
import type { Campaign } from '../prep/binder';
import { writeActivity } from '../rules/activity-text/typed';
import { writeCsv } from './csv';
import { abilitiesCell } from './csv-cells';
import { columnsOf, headingFor, headingReader } from './csv-columns';

/** These columns are written even where no foe has them yet, so that they can be filled in. */
const ALWAYS = ['name', 'hp', 'tags', 'notes'];

/** A row for each foe, and a column for whatever any of them has. */
export function foesAsCsv(campaign: Campaign, foes: readonly Foe[]): string {
  const { system } = campaign;
  const rows = foes.map((foe): RawFields => ({
    ...plainStoredTraits(system, foe.traits),
    name: foe.name,
    tags: foe.tags.join(', '),
    abilities: abilitiesCell(
      foe.abilities.map((ability) => writeActivity(system.combat.activities.terms, ability)),
    ),
    notes: noteOn(campaign, foe),
    archived: foe.archived ? 'yes' : 'no',
  }));
  const columns = columnsOf(system).filter(({ key }) => ALWAYS.includes(key) || rows.some((row) => row[key]));
  // A value that does not fit the game may be under a name that no column has.
  const misfits = uniq(foes.flatMap(({ traits }) => misfitsIn(system, traits).map(({ key }) => key)));
  const others = misfits.filter((key) => !columns.some((each) => each.key === key));
  const read = headingReader(system);
  return writeCsv([
    [...columns.map((column) => headingFor(column, read)), ...others],
    ...rows.map((row) => [...columns.map(({ key }) => key), ...others].map((key) => row[key] ?? '')),
  ]);
}
