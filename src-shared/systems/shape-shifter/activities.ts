import { PLAIN_MOVES } from '../../features/movement/forced';
import { capitalised } from '../../forms/specs';
import type { ActivityRules } from '../../rules/system/activities';
import type { Terms } from '../../rules/system/terms';
import type { Tests } from '../../rules/system/tests';
import { lands, neededToHit } from './attack-plan';
import { D20 } from './initiative';
import type { Sheet } from './sheet';

export const TERMS: Terms = {
  example: 'Oriel "Bear Shape" uses=1 self hit=2 bonus=3 rounds=3',
  costs: [],
  defences: [{ value: 'ac', label: 'AC' }],
  saves: capitalised(['dexterity', 'strength']),
  usualDifficulty: 15,
  figures: { attack: 'to hit', save: 'saves', damage: 'damage', others: ['AC', 'initiative'] },
  conditions: [],
};

export const TESTS: Tests<Sheet> = {
  attack: ({ house }, target, _defence, bonuses) => ({
    kind: 'attack',
    roll: { dice: D20, bonuses },
    against: { label: '10 + AC,', value: neededToHit(target) },
    judge: (over, [face = 0]) =>
      lands(face, { toHit: { dice: D20, bonuses: [] } }, face - over, house) ? 'success' : 'failure',
  }),
  save: (_state, { sheet }, against, dc, bonuses) => ({
    kind: 'save',
    roll: {
      dice: D20,
      bonuses: [{ label: against, value: sheet[against as 'dexterity' | 'strength'] }, ...bonuses],
    },
    against: { label: 'difficulty', value: dc },
  }),
};

export const ACTIVITIES: ActivityRules<Sheet> = { ...PLAIN_MOVES, terms: TERMS };
