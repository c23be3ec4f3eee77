/** A skill that the DM writes for one character is an ability that is rolled as a check. These are its settings. */

import { defineFields, group, sharing } from '../../forms/define';
import { choice, eachOf, int, text, toggle } from '../../forms/specs';
import type { Activity } from '../../model/activity';
import { onceFor } from '../../util/memo';
import { normalized } from '../../util/text';
import { ATTRIBUTE_CHOICES } from './attributes';
import { CATEGORIES, categoryName } from './difficulty';
import { readBands } from './margins';
import { HIGHEST_RANK } from './skills';

const HEADING = { group: 'As a skill' };

export const SKILL_SETTINGS = defineFields({
  ...sharing(HEADING, {
    attribute: choice('Related attribute', ATTRIBUTE_CHOICES, { blank: 'none' }),
    rank: int('Rank', 0, HIGHEST_RANK, { blank: 'not set' }),
    requires: text('Requirements', 80, { blank: 'none' }),
  }),
  examples: group(
    eachOf(CATEGORIES, (category) => text(categoryName(category), 80, { ...HEADING, blank: 'an example' })),
  ),
  ...sharing(HEADING, {
    kit: toggle('Goes by a kit', { default: false }),
    results: text('Results by margin', 400, {
      wide: true,
      blank: '0: a rumour; 5: a name',
      check: readBands,
    }),
  }),
});

export const isSkill = ({ test }: Activity): boolean => test === 'check';

export const skillIn = onceFor(({ name, own = {} }: Activity) => ({
  ...SKILL_SETTINGS.from(own),
  name,
  key: `own ${normalized(name)}`,
}));
