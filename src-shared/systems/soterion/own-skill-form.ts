/** A skill that the DM writes for one character. It is stored as it was typed, and read here. */

import { defineFields, group } from '../../forms/define';
import { choice, eachOf, int, text, toggle } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { onceFor } from '../../util/memo';
import { normalized } from '../../util/text';
import { ATTRIBUTE_CHOICES } from './attributes';
import { CATEGORIES, categoryName } from './difficulty';
import { readBands } from './margins';
import { HIGHEST_RANK } from './skills';

const EXAMPLES = eachOf(CATEGORIES, (category) => text(categoryName(category), 80, { blank: 'an example' }));

export const OWN_SKILL_FIELDS = defineFields({
  name: text('Name', 40, { default: '' }),
  attribute: choice('Related attribute', ATTRIBUTE_CHOICES, { blank: 'none' }),
  rank: int('Rank', 0, HIGHEST_RANK, { blank: 'not set' }),
  requires: text('Requirements', 80, { blank: 'none' }),
  examples: group(EXAMPLES),
  kit: toggle('Goes by a kit', { default: false }),
  results: text('Results by margin', 400, { wide: true, blank: '0: a rumour; 5: a name', check: readBands }),
});

export const readOwnSkill = onceFor((raw: RawFields) => {
  const values = OWN_SKILL_FIELDS.read(raw);
  return { ...values, key: `own ${normalized(values.name)}` };
});
