import type { SceneRules, Suggestion } from '../../rules/system/scenes';
import { ATTRIBUTE_NAMES, type Attribute } from './attributes';
import type { Sheet } from './sheet';

const checks = (...attributes: Attribute[]): Suggestion[] =>
  attributes.map((attribute) => ({ label: ATTRIBUTE_NAMES[attribute], options: { attribute } }));

export const SCENES: SceneRules<Sheet> = {
  suggested: {
    diplomatic: [{ action: 'bluff' }, { action: 'intimidate' }, { action: 'disguise' }, ...checks('pl')],
    obstacle: [{ action: 'balance' }, { action: 'bash' }, ...checks('ps', 'ag', 'madx')],
    puzzle: checks('kng', 'lng', 'cg'),
  },
  provoking: ['intimidate'],
};
