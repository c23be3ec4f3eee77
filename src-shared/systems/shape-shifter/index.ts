/**
 * Shape Shifter. This module gathers the rules of the folder into one `RuleSystem`.
 * The round is in `machine.ts`, and what the book leaves open is in `house.ts`.
 */

import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { rollOver } from '../../rules/checks';
import { recover } from '../../rules/resources';
import type { RuleSystem } from '../../rules/system/system';
import { ACTIVITIES } from './activities';
import { attack } from './attack';
import { TESTS } from './attack-plan';
import { combatStateSchema } from './combat-state';
import { badges, describe, glance } from './describe';
import { attend, DAMAGE } from './dying';
import { FOES } from './foes';
import { pickUp, stand } from './fumble';
import { hazards } from './hazards';
import { HOUSE } from './house';
import { D20, groupOf, initiativeRoll, tieBreak } from './initiative';
import { procedure } from './machine';
import { move } from './move';
import { REFERENCE, TABLES } from './reference';
import { rest, RESTS } from './rests';
import { afterCommand } from './round';
import { SAMPLE } from './sample';
import { SHEET, type Sheet } from './sheet';
import { derivedStatuses, lifeAt, STATUSES } from './statuses';
import { stunt } from './stunt';
import { TACTICS } from './tactics';
import { track } from './track';
import { DESIGN_TYPES, TREASURE } from './treasure';

export const shapeShifter: RuleSystem<Sheet> = {
  id: 'shape-shifter',
  name: 'Shape Shifter',
  summary: 'A d20 for initiative every round, abilities with timing windows, and death at −10.',
  rulesVersion: 7,
  houseRules: Object.values(HOUSE),
  sheet: {
    schema: SHEET.schema,
    combatStateSchema,
    blank: SHEET.blank,
    fields: SHEET,
    maxHp: () => null,
  },
  round: {
    procedure,
    surprise: null,
    initiative: initiativeRoll,
    initiativeGroup: groupOf,
    tieBreak,
    turnActions: [],
    rests: RESTS,
    afterCommand,
  },
  combat: {
    statuses: STATUSES,
    actions: [attack, move, stand, pickUp, attend, stunt, rest],
    check: rollOver(() => ({ dice: D20, bonuses: [] })),
    movement: PLAIN_MOVEMENT,
    tests: TESTS,
    activities: ACTIVITIES,
    damage: DAMAGE,
    hazards,
    scenes: { onEnd: (ctx) => recover(ctx, ctx.state.creatures, 'fight') },
    tactics: TACTICS,
    lowestHp: () => -Infinity,
    lifeAt,
    derivedStatuses,
  },
  content: { sample: SAMPLE, designTypes: DESIGN_TYPES, foes: FOES, treasure: TREASURE },
  presentation: { reference: REFERENCE, tables: TABLES, describe, glance, track, badges },
};
