import type { PlayState } from '../../play/state';
import type { PlannedRoll } from '../../play/system';
import { D20_DIFFICULTIES, d20Scale, plainLanding, type Hazards, type Knack } from '../../play/traps/hazards';
import { planned } from '../../play/working';
import { CHECK_DICE, formulaFor } from './house';
import type { Sheet } from './sheet';

const checkRoll = ({ house }: PlayState): PlannedRoll => planned(formulaFor('', house, CHECK_DICE));

const knack = (name: string): Knack<Sheet> => ({
  name,
  houseDefault: true,
  usual: D20_DIFFICULTIES,
  plan: checkRoll,
});

export const hazards: Hazards<Sheet> = {
  notice: knack('Search check'),
  disarm: knack('Disarm check'),
  pick: knack('Lock check'),
  bash: knack('Strength check'),
  revealsKind: true,
  defences: [{ value: 'defence', label: 'Defence' }],
  attack: (state, { sheet }) => ({
    plan: checkRoll(state),
    against: { label: 'defence', value: sheet.defence },
    judge: (_faces, total) => plainLanding(total >= sheet.defence),
  }),
  scale: d20Scale('defence', { held: 'restrained', reeling: 'stunned', blinded: 'blinded' }),
};
