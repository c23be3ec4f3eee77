/** What spells are searched by. */

import { range, upperFirst } from 'es-toolkit';
import { capitalised } from '../../../forms/specs';
import type { DesignBody } from '../../../model/design';
import type { Facet } from '../../../rules/system/facets';
import { settingsOf, type Settings } from './settings';

const SCHOOLS = [
  'abjuration',
  'conjuration',
  'divination',
  'enchantment',
  'evocation',
  'illusion',
  'necromancy',
  'transmutation',
];
const CLASSES = [
  'artificer',
  'bard',
  'cleric',
  'druid',
  'paladin',
  'ranger',
  'sorcerer',
  'warlock',
  'wizard',
];

const settingsIn = ({ activities: [spell] = [] }: DesignBody): Settings => (spell ? settingsOf(spell) : {});

const among = (words: readonly string[], text: string = ''): string[] =>
  words.filter((word) => text.toLowerCase().includes(word));

const levelText = (level: string): string => (level === '0' ? 'Cantrip' : `Level ${level}`);

export const SPELL_FACETS: readonly Facet<DesignBody>[] = [
  {
    label: 'Level',
    prefixes: ['level', 'lvl'],
    choices: range(10).map((level) => ({ value: String(level), label: levelText(String(level)) })),
    of: (design) => [String(settingsIn(design).spell ?? 0)],
    brief: levelText,
  },
  {
    label: 'School',
    choices: capitalised(SCHOOLS),
    of: (design) => among(SCHOOLS, settingsIn(design).school),
    brief: upperFirst,
  },
  {
    label: 'Class',
    choices: capitalised(CLASSES),
    of: (design) => among(CLASSES, settingsIn(design).classes),
  },
];
