/** Tables of text that a DM can start from. */

import { intersection, union } from 'es-toolkit';
import type { Campaign } from '../binder';
import { bestiaryOf } from '../bestiary';
import { addTables } from '../loot/tables';
import { linkable } from '../../markdown/wiki-links';

export interface TableExample {
  name: string;
  help: string;
  rows(campaign: Campaign): string[];
}

/** A large bestiary begins with whatever comes first in the alphabet, which may be far too strong to come in a pack. */
const COMMON_FOES = ['Goblin', 'Wolf', 'Bugbear'];

/** It names the campaign's own foes, so that they can be brought in whatever the game. */
function wanderingRows(campaign: Campaign): string[] {
  const names = bestiaryOf(campaign).all.flatMap(({ name, archived }) => (archived ? [] : name));
  const commonFirst = union(intersection(COMMON_FOES, names), names);
  const [first = 'Rat', second = first, third = second] = commonFirst.map((name) => linkable(name));
  return [
    'd6',
    `1-2 1d4+1 × [[${first}]], quarrelling over a boot`,
    `3 1d3 × [[${second}]], following the party’s tracks`,
    `4 One [[${third}]] and 1d2 × [[${first}]], asleep at their post`,
    '5 A door slams 1d6 × 10 paces away, and every flame leans towards it.',
    '6 Part of the ceiling gives way. Whoever is last takes 1d6 damage.',
  ];
}

export const TABLE_EXAMPLES: readonly TableExample[] = [
  {
    name: 'Rumours',
    help: 'Talk at the inn',
    rows: () => [
      'The miller has bought 2d4 new locks, and he has only one door. %%True: he fears his brother.%%',
      'The ferryman takes no fare after dark, and will not say who pays him instead.',
      'A bell was heard under the lake 1d4+1 nights ago. %%False, but the priest believes it.%%',
      'The tax collector left for the hills with four guards, and came back with five.',
      'Someone is paying 2d6 × 10 silver for old grave markers, and asks no questions.',
      'The bees have left every hive in the valley, and all flew north.',
    ],
  },
  {
    name: 'Weather',
    help: 'On 2d6, so mostly mild',
    rows: () => [
      '2d6',
      '2 A storm breaks in 1d4 hours. Anyone in the open takes 1d6 damage from hail.',
      '3-4 Steady rain. Tracks wash away within the hour.',
      '5-6 Low cloud and a cold wind.',
      '7-9 Dry and mild.',
      '10-11 Clear and hot. Smoke can be seen for miles.',
      '12 Fog for 1d6+1 hours. Nothing shows beyond 2d4 × 5 paces.',
    ],
  },
  {
    name: 'Names',
    help: 'For a stranger',
    rows: () => [
      'Odile Marsh',
      'Corwin Tull',
      'Hesper Vane',
      'Jory Blackthorn',
      'Nessa Quill',
      'Aldous Fenn',
      'Petra Holloway',
      'Wystan Crake',
      'Ilse Dunmore',
      'Tam Redfern',
    ],
  },
  { name: 'Wandering monsters', help: 'For a dungeon to check', rows: wanderingRows },
];

/** Gives the new table's id. */
export function startFromExample(campaign: Campaign, { name, rows }: TableExample): string {
  const [id = ''] = addTables(campaign, [{ name, text: rows(campaign).join('\n'), kind: 'text' }], 'Start');
  return id;
}
