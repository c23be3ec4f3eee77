import { upperFirst } from 'es-toolkit';
import type { BoundField } from '../../forms/define';
import type { FormField } from '../../forms/fields';
import { optionalProperty } from '../../rules/system/sheet-fields';
import type { Sheet } from './sheet';
import { STAT } from './weapons';

export const LEISURE_STATS = ['interpersonality', 'trickery', 'survival', 'education'] as const;
export type LeisureStat = (typeof LEISURE_STATS)[number];

/** What a point can be put into: the four stats, and the rank in a profession. */
export type Skill = LeisureStat | 'professionRank';

export const POINTS_PER_ABILITY = 3;

export const skillOf = (sheet: Sheet, skill: Skill): number => sheet[skill] ?? 0;

export const skillName = (sheet: Sheet, skill: Skill): string =>
  skill === 'professionRank' ? sheet.profession || 'Profession' : upperFirst(skill);

/** The non-combat abilities that awards have earned, beyond the two that a character starts with. */
export const abilitiesEarned = ({ awarded = 0 }: Sheet): number => Math.floor(awarded / POINTS_PER_ABILITY);

const optional = (name: keyof Sheet, field: FormField): BoundField<Sheet> =>
  optionalProperty(name, 'Outside combat', field);

export const LEISURE_FIELDS: readonly BoundField<Sheet>[] = [
  ...LEISURE_STATS.map((stat) => optional(stat, { key: stat, label: upperFirst(stat), blank: '0', ...STAT })),
  optional('profession', {
    key: 'profession',
    label: 'Profession',
    kind: 'text',
    longest: 40,
    blank: 'none',
  }),
  optional('professionRank', { key: 'profession-rank', label: 'Profession rank', blank: '0', ...STAT }),
  optional('awarded', {
    key: 'awarded',
    label: 'Points awarded',
    help: `Since creation. Every ${POINTS_PER_ABILITY} earn a non-combat ability.`,
    kind: 'number',
    min: 0,
    max: 999,
    blank: '0',
  }),
];
