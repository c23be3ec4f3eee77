import { fieldNamed, type Field } from '../../src-shared/play/fields';
import { FOE_FIELDS } from '../../src-shared/play/foe-sheet';
import type { RuleSystem } from '../../src-shared/play/system';
import { LONGEST_NAME } from '../../src-shared/play/traits';
import { readFoeTags } from '../../src-shared/prep/bestiary-edits';
import { beforeGear, withIconChoices } from '../table/panels/forms';

/** What a form asks of a foe in every game. */
export function foeFields(system: RuleSystem): Record<'name' | 'hp' | 'icon' | 'size' | 'tags', Field> {
  const own = (key: string): Field => beforeGear(system, withIconChoices(fieldNamed(FOE_FIELDS, key)));
  const needsHp = system.maxHp(system.blankSheet) === null;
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
