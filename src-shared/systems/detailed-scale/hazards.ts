import { plainDice } from '../../dice/notation';
import { totalOf } from '../../rules/breakdown';
import { D20_DIFFICULTIES, d20Scale, type DungeonCheck, type Hazards } from '../../rules/system/hazards';
import { normalAcParts } from './armour-class';
import { damageTypeShares, outcomeOf } from './attack-roll';
import { hiddenThingsRoll } from './hidden-things';
import { OUTCOMES } from './option-fields';
import type { Sheet } from './sheet';

const D20 = plainDice(1, 20);

const check = (label: string, key: 'dex' | 'str'): DungeonCheck<Sheet> => ({
  name: `${label} check`,
  houseDefault: true,
  usual: D20_DIFFICULTIES,
  plan: (_state, { sheet }) => ({ dice: D20, bonuses: [{ label, value: sheet[key] }] }),
});

export const hazards: Hazards<Sheet> = {
  notice: {
    name: 'Hidden Things',
    houseDefault: false,
    usual: { easy: 10, medium: 17, hard: 25 },
    plan: (_state, { sheet }) => hiddenThingsRoll(sheet),
  },
  disarm: check('Dexterity', 'dex'),
  pick: check('Dexterity', 'dex'),
  bash: check('Strength', 'str'),
  revealsKind: true,
  defences: [{ value: 'ac', label: 'AC' }],
  attack({ house }, target, _defence, bonus) {
    const ac = totalOf(normalAcParts(target, house));
    return {
      plan: { dice: D20, bonuses: [] },
      against: { label: 'AC', value: ac },
      judge([face = 0]) {
        const outcome = outcomeOf(face, ac - bonus);
        return { verdict: OUTCOMES[outcome], hits: outcome !== 'miss', atMost: outcome === 'critical' };
      },
    };
  },
  soak: ({ house }, { sheet }, { amount, type }) =>
    damageTypeShares(house, sheet, type).map(({ label, value }) => ({
      label,
      value: Math.floor((amount * value) / 100) - amount,
    })),
  scale: d20Scale('ac', { held: 'immobile', reeling: 'reeling', blinded: 'blinded' }),
};
