import { plainDice } from '../../dice/notation';
import { D20_DIFFICULTIES, d20Scale, type DungeonCheck, type Hazards } from '../../rules/system/hazards';
import { hiddenThingsRoll } from './hidden-things';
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
  scale: d20Scale('ac', { held: 'immobile', reeling: 'reeling', blinded: 'blinded' }),
};
