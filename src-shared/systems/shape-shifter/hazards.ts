import { D20_DIFFICULTIES, d20Scale, type DungeonCheck, type Hazards } from '../../rules/system/hazards';
import type { Bonus } from '../../rules/system/rolls';
import { D20 } from './initiative';
import { dexterityOf, type Combatant, type Sheet } from './sheet';

const check = (name: string, bonuses: (actor: Combatant) => Bonus[]): DungeonCheck<Sheet> => ({
  name,
  houseDefault: true,
  usual: D20_DIFFICULTIES,
  plan: (_state, actor) => ({ dice: D20, bonuses: bonuses(actor) }),
});

const dexterity = check('Dexterity check', (actor) => [dexterityOf(actor)]);

export const hazards: Hazards<Sheet> = {
  notice: check('Search check', () => []),
  disarm: dexterity,
  pick: dexterity,
  bash: check('Strength check', ({ sheet }) => [{ label: 'Strength', value: sheet.strength }]),
  revealsKind: true,
  scale: d20Scale('ac', { held: 'held fast', reeling: 'reeling', blinded: 'blinded' }),
};
