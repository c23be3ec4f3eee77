import { plainDice } from '../../dice/notation';
import { totalOf } from '../../rules/breakdown';
import { D20_DIFFICULTIES, d20Scale, type DungeonCheck, type Hazards } from '../../rules/system/hazards';
import { houseNumber } from '../../rules/system/house-rules';
import { normalParts } from './armour-class';
import { outcomeOf, VERDICTS } from './blows';
import { hiddenThingsRoll } from './free-time';
import { RESISTED, WEAKNESS } from './house';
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
    const ac = totalOf(normalParts(target, house));
    return {
      plan: { dice: D20, bonuses: [] },
      against: { label: 'AC', value: ac },
      judge([face = 0]) {
        const outcome = outcomeOf(face, ac - bonus);
        return { verdict: VERDICTS[outcome], hits: outcome !== 'miss', atMost: outcome === 'critical' };
      },
    };
  },
  soak({ house }, { sheet }, { amount, type }) {
    const change = (percent: number): number => Math.floor((amount * percent) / 100) - amount;
    return [
      { label: `Resists ${type}`, value: type === sheet.resists ? change(houseNumber(house, RESISTED)) : 0 },
      { label: `Weak to ${type}`, value: type === sheet.weakness ? change(houseNumber(house, WEAKNESS)) : 0 },
    ];
  },
  scale: d20Scale('ac', { held: 'immobile', reeling: 'reeling', blinded: 'blinded' }),
};
