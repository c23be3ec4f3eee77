import { FOE_FIELDS } from '#shared/features/roster/foe-sheet';
import { fieldNamed, type FormField } from '#shared/forms/fields';
import { readFoeTags } from '#shared/prep/bestiary-edits';
import type { RuleSystem } from '#shared/rules/system/system';
import { LONGEST_NAME } from '#shared/rules/traits';
import { asInGame, withIconChoices } from '../../widgets/forms';

/** The fields that a foe has in every game. */
export function foeFields(system: RuleSystem): Record<'name' | 'hp' | 'icon' | 'size' | 'tags', FormField> {
  const own = (key: string): FormField => asInGame(system, withIconChoices(fieldNamed(FOE_FIELDS, key)));
  const needsHp = system.sheet.maxHp(system.sheet.blank) === null;
  return {
    name: { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_NAME, wide: true },
    hp: { ...own('hp'), ...(needsHp && { blank: undefined }) },
    icon: own('icon'),
    size: own('size'),
    tags: {
      key: 'tags',
      label: 'Tags',
      kind: 'text',
      longest: 600,
      blank: 'undead, crypt, boss',
      wide: true,
      check: readFoeTags,
    },
  };
}

/** Only a lair or hazard is asked for this. */
export const FIXED_INITIATIVE: FormField = { ...fieldNamed(FOE_FIELDS, 'init'), label: 'Acts on initiative' };
