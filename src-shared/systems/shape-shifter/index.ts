import { rollOver } from '../../play/checks';
import { PLAIN_MOVEMENT } from '../../play/plain-movement';
import type { RuleSystem } from '../../play/system';
import { reasonAgainst } from '../../refusal';
import { abilityAction } from './ability';
import { ABILITY_FIELDS, readAbility } from './ability-form';
import { attack } from './attack';
import { badges, describe } from './describe';
import { attend } from './dying';
import { FOES } from './foes';
import { pickUp, stand } from './fumble';
import { hazards } from './hazards';
import { HOUSE } from './house';
import { D20, groupOf, initiativeRoll, tieBreak } from './initiative';
import { procedure } from './machine';
import { move } from './move';
import { postureSchema } from './posture';
import { REFERENCE, TABLES } from './reference';
import { aftermath } from './round';
import { SAMPLE } from './sample';
import { BLANK_SHEET, SHEET_FIELDS, sheetSchema, type Sheet } from './sheet';
import { derivedStatuses, lifeAt, STATUSES } from './statuses';
import { TACTICS } from './tactics';
import { track } from './track';
import { KINDS, TREASURE } from './treasure';
import { rest, restoreUses, RESTS } from './uses';

export const shapeShifter: RuleSystem<Sheet> = {
  id: 'shape-shifter',
  name: 'Shape Shifter',
  summary: 'A d20 for initiative every round, abilities with timing windows, and death at −10.',
  rulesVersion: 4,
  houseRules: Object.values(HOUSE),
  statuses: STATUSES,
  sample: SAMPLE,
  reference: REFERENCE,
  tables: TABLES,

  sheetSchema: sheetSchema.refine(
    ({ abilities }) => reasonAgainst(() => abilities.map(readAbility)) === null,
  ),
  postureSchema,
  blankSheet: BLANK_SHEET,
  sheetFields: SHEET_FIELDS,
  maxHp: () => null,
  describe,

  procedure,
  surprise: null,
  initiative: initiativeRoll,
  initiativeGroup: groupOf,
  tieBreak,
  turnActions: [],
  actions: [attack, move, stand, pickUp, attend, rest],
  abilities: {
    fields: ABILITY_FIELDS,
    example: 'Ogre Sweep when=after-action uses=1 damage=1d6 condition=prone',
    phrases: [],
    of: ({ abilities }) => abilities,
    with: (sheet, abilities) => ({ ...sheet, abilities }),
    actionFor: abilityAction,
  },
  foes: FOES,
  tactics: TACTICS,
  kinds: KINDS,
  treasure: TREASURE,
  hazards,
  movement: PLAIN_MOVEMENT,
  aftermath,
  rests: RESTS,
  scenes: { onEnd: (ruling) => restoreUses(ruling, ruling.state.creatures, ['round', 'fight']) },
  check: rollOver(() => ({ dice: D20, bonuses: [] })),
  track,
  badges,

  lowestHp: () => -Infinity,
  lifeAt,
  derivedStatuses,
};
