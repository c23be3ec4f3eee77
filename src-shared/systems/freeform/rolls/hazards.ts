import type { PlayState } from '../../model/state';
import { planned } from '../../rules/breakdown';
import { D20_DIFFICULTIES, d20Scale, type DungeonCheck, type Hazards } from '../../rules/system/hazards';
import type { PlannedRoll } from '../../rules/system/rolls';
import { CHECK_DICE, formulaFor } from './house';
import type { Sheet } from './sheet';

const checkRoll = ({ house }: PlayState): PlannedRoll => planned(formulaFor('', house, CHECK_DICE));

const check = (name: string): DungeonCheck<Sheet> => ({
  name,
  houseDefault: true,
  usual: D20_DIFFICULTIES,
  plan: checkRoll,
});

export const hazards: Hazards<Sheet> = {
  notice: check('Search check'),
  disarm: check('Disarm check'),
  pick: check('Lock check'),
  bash: check('Strength check'),
  revealsKind: true,
  scale: d20Scale('defence', { held: 'restrained', reeling: 'stunned', blinded: 'blinded' }),
};
