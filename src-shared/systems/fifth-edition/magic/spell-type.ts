/** The workshop's spells. Each is one activity, which has the setting `spell`. */

import { abilityIn, abilityTypeFor } from '../../../features/roster/ability-type';
import type { DesignType } from '../../../rules/system/designs';
import { refuse } from '../../../util/refusal';
import type { Sheet } from '../sheet/sheet';
import { settingsOf } from '../words/settings';
import { SPELL_FACETS } from '../words/spell-facets';
import { TERMS } from '../words/terms';

const ABILITY = abilityTypeFor<Sheet>(TERMS);

export const SPELL_TYPE: DesignType<Sheet> = {
  ...ABILITY,
  key: 'spell',
  noun: 'spell',
  plural: 'spells',
  help: 'A name and a level are enough. Leave the DC and the attack bonus blank, and they are the caster’s.',
  facets: SPELL_FACETS,
  card(raw, house, activities = []) {
    const card = ABILITY.card(raw, house, activities);
    const { spell } = settingsOf(abilityIn({ raw, activities: [...activities] }));
    if (spell === undefined) refuse('Give the spell a level. A cantrip is 0.');
    return card;
  },
};
