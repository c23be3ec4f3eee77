import type { BoundField } from '../../../forms/define';
import type { FormField } from '../../../forms/fields';
import type { Creature } from '../../../model/creature';
import { sumText, totalOf } from '../../../rules/breakdown';
import type { SheetSection } from '../../../rules/system/presentation';
import { optionalProperty, withOptional } from '../../../rules/system/sheet-fields';
import { formatNumber, signed } from '../../../util/text';
import { PROPERTIES, traitsOf } from '../ability/passives';
import { initiativeBonuses } from '../modifiers';
import type { Sheet } from '../sheet';
import { abilitiesEarned, POINTS_PER_ABILITY } from '../skills';
import { statOf } from '../stats';
import { STAT } from '../weapons';
import { HIGHEST_LEVEL, nonCombatDue } from './levels';

const optional = (name: keyof Sheet, field: FormField): BoundField<Sheet> =>
  optionalProperty(name, 'Character', field);

export const CHARACTER_FIELDS: readonly BoundField<Sheet>[] = [
  optional('level', {
    key: 'level',
    label: 'Level',
    kind: 'number',
    min: 1,
    max: HIGHEST_LEVEL,
    blank: 'none',
  }),
  optional('hpBonus', { key: 'hp-bonus', label: 'HP from race', ...STAT, blank: '0' }),
  optional('race', {
    key: 'race',
    label: 'Race',
    kind: 'text',
    longest: 200,
    blank: 'none',
    wide: true,
    help: 'Its name only: the numbers stay as they are.',
  }),
  optional('armorName', {
    key: 'armor-name',
    label: 'Armor’s name',
    kind: 'text',
    longest: 40,
    blank: 'none',
    wide: true,
  }),
  optional('armorEffect', { ...PROPERTIES, key: 'armor-effect', label: 'Armor’s properties' }),
  {
    ...PROPERTIES,
    key: 'weapon-effect',
    label: 'Weapon’s properties',
    group: 'Character',
    rare: true,
    get: ({ weapon }) => weapon.effect ?? '',
    set: (sheet, value) => ({ ...sheet, weapon: withOptional(sheet.weapon, 'effect', value) }),
  },
];

export function describeCharacter(creature: Creature<Sheet>): SheetSection[] {
  const { sheet } = creature;
  const { level, race, hpBonus } = sheet;
  const initiative = initiativeBonuses(creature);
  const due = level || abilitiesEarned(sheet) > 0 ? nonCombatDue(sheet) : 0;
  const byType = (label: string, own: string, what: 'resist' | 'vulnerable'): SheetSection['figures'] => {
    const value = [own, ...traitsOf(sheet, what)].filter(Boolean).join(', ');
    return value ? [{ label, value, why: 'By damage type, before mitigation.' }] : [];
  };
  const figures = [
    ...(level
      ? [
          {
            label: 'Level',
            value: formatNumber(level),
            why: 'Levels bring abilities. Gear brings accuracy, damage and defence.',
          },
        ]
      : []),
    ...(race
      ? [{ label: 'Race', value: race, why: 'With its templates. What they add is already in the numbers.' }]
      : []),
    ...(hpBonus
      ? [
          {
            label: 'HP from race',
            value: signed(hpBonus),
            why: 'Added to 15 + 3 for each point of Constitution.',
          },
        ]
      : []),
    ...(totalOf(initiative) !== statOf(sheet, 'cunning')
      ? [{ label: 'Initiative', value: signed(totalOf(initiative)), why: sumText('d6', initiative) }]
      : []),
    ...byType('Resists', sheet.resists, 'resist'),
    ...byType('Vulnerable', sheet.vulnerable, 'vulnerable'),
    ...(due > 0
      ? [
          {
            label: 'Abilities due',
            value: formatNumber(due),
            why: `Non-combat abilities: two to begin with, and one for every ${POINTS_PER_ABILITY} points awarded.`,
          },
        ]
      : []),
  ];
  const badge = { text: 'A non-combat ability is due', colour: 'yellow' } as const;
  return figures.length > 0 ? [{ title: 'Character', figures, ...(due > 0 && { badge }) }] : [];
}
