/** A stunt is an attribute check or a skill check, in one of the book's six categories. */

import { upperFirst } from 'es-toolkit';
import { stuntAction } from '../../features/stunts/stunt';
import type { Action } from '../../rules/system/actions';
import { ATTRIBUTE_CHOICES, type Attribute } from './attributes';
import { CATEGORIES, TARGET_NUMBERS } from './difficulty';
import type { Sheet } from './sheet';
import { COMBAT_SKILLS, SKILLS } from './skills';
import { attributeTerm, skillTerms, testOf } from './task';
import { TERMS } from './terms';

const STEPS = CATEGORIES.map((each) => ({ label: upperFirst(each), value: TARGET_NUMBERS[each] }));

export const stunt: Action<Sheet> = stuntAction({
  terms: TERMS,
  stats: [
    ...ATTRIBUTE_CHOICES.toSorted((a, b) => Number(b.value === 'ag') - Number(a.value === 'ag')),
    ...SKILLS.flatMap(({ key, name }) => (COMBAT_SKILLS.includes(key) ? [] : { value: key, label: name })),
  ],
  difficulties: () => [{ whom: 'Anyone', steps: STEPS }],
  test(state, actor, stat, dc, bonuses) {
    const skill = SKILLS.find(({ key }) => key === stat);
    const own = skill ? skillTerms(state, actor, skill) : [attributeTerm(actor, stat as Attribute)];
    return testOf(state.house, {
      against: [{ label: 'Target number', value: dc }],
      ability: [...own, ...bonuses],
    });
  },
});
