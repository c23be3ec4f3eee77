import {
  D20_DIFFICULTIES,
  d20Scale,
  plainOutcome,
  type DungeonCheck,
  type Hazards,
} from '../../rules/system/hazards';
import type { Bonus } from '../../rules/system/rolls';
import { lands, neededToHit } from './attack-plan';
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
  defences: [{ value: 'ac', label: 'AC' }],
  attack({ house }, target, _defence, bonus) {
    const needed = neededToHit(target);
    const toHit = { dice: D20, bonuses: [{ label: 'Trap', value: bonus }] };
    return {
      plan: { dice: D20, bonuses: [] },
      against: { label: '10 + AC,', value: needed },
      judge: ([face = 0]) => plainOutcome(lands(face, { toHit }, needed, house)),
    };
  },
  scale: d20Scale('ac', { held: 'held fast', reeling: 'reeling', blinded: 'blinded' }),
};
