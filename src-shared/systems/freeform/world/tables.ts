/** The lists of a definition, as tables for the Rules screen. */

import { upperFirst } from 'es-toolkit';
import { shownForm } from '../../../forms/fields';
import { fieldsIn, SECTIONS, type ListName } from '../../../model/definition';
import type { RuleTable } from '../../../rules/system/presentation';
import { withCommas } from '../../../util/text';
import type { DefinedGame } from '../base/game';
import { rangesIn } from '../base/ranges';
import { coinageOf } from './coins';
import { levelsIn } from './experience';

/** A field of an entry, in the words of its form. */
function shown(section: ListName, entry: object, key: string): string {
  const field = fieldsIn(section).find((each) => each.key === key);
  return field ? shownForm(field, field.get(entry)) : '';
}

export function tablesOf({ definition }: DefinedGame): RuleTable[] {
  const { bands, verdicts, rests } = definition;
  const tables: RuleTable[] = [
    {
      title: SECTIONS.bands.title,
      note: 'Of those that a roll falls in, the first counts.',
      head: ['For', 'When', 'It is'],
      rows: bands.map((band) => [
        shown('bands', band, 'test'),
        shown('bands', band, 'when') + (band.when.startsWith('doubles') ? '' : ` ${band.value}`),
        (verdicts[band.outcome] || shown('bands', band, 'outcome')) +
          (band.confirmed ? ', if a second roll hits too' : ''),
      ]),
    },
    {
      title: SECTIONS.ranges.title,
      head: ['Distance', 'Up to, in tiles'],
      rows: rangesIn(definition).map(({ name, tiles }) => [upperFirst(name), String(tiles)]),
    },
    {
      title: SECTIONS.rests.title,
      head: ['Rest', 'Takes', 'Heals'],
      rows: rests.map((rest) => [upperFirst(rest.name), rest.time, shown('rests', rest, 'heals')]),
    },
    {
      title: SECTIONS.coins.title,
      head: ['Coin', 'Worth, in the smallest'],
      rows: Object.entries(coinageOf(definition)?.worth ?? {}).map(([name, worth]) => [
        upperFirst(name),
        withCommas(worth),
      ]),
    },
    {
      title: 'Levels',
      head: ['Level', 'Experience'],
      rows: levelsIn(definition).map((least, place) => [String(place + 2), withCommas(least)]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
