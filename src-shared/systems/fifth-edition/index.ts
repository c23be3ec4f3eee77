/** Fifth Edition, by the rules of 2014 or of 2024. */

import { standingOrder, SURPRISE_ROUND } from '../../features/fight/standing-order';
import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { rollOver } from '../../rules/checks';
import { D20_DIFFICULTIES, d20Scale } from '../../rules/system/hazards';
import type { RuleSystem } from '../../rules/system/system';
import { ACTIVITIES } from './activities';
import { derivedStatuses, STATUSES } from './creature/statuses';
import { GEAR_TYPES } from './gear/design-types';
import { HOUSE_RULES } from './house';
import { SPELLS } from './magic/casting';
import { STOP_CONCENTRATING } from './magic/lasting';
import { SPELL_TYPE } from './magic/spell-type';
import { D20, initiativeOf, TESTS } from './rolls/d20';
import { SHEET, type Sheet } from './sheet/sheet';

const check = {
  name: 'Check',
  houseDefault: false,
  usual: D20_DIFFICULTIES,
  plan: () => ({ dice: D20, bonuses: [] }),
};

export const fifthEdition: RuleSystem<Sheet> = {
  id: '5e',
  name: 'Fifth Edition',
  summary: 'By the rules of 2014 or 2024. Paste any stat block, and Retcon plays it.',
  rulesVersion: 1,
  houseRules: HOUSE_RULES,

  sheet: {
    schema: SHEET.schema,
    blank: SHEET.blank,
    fields: SHEET,
    maxHp: () => null,
  },

  round: {
    procedure: standingOrder('5e'),
    surprise: SURPRISE_ROUND,
    initiative: initiativeOf,
    turnActions: [],
  },

  combat: {
    statuses: STATUSES,
    actions: [STOP_CONCENTRATING],
    check: rollOver(check.plan),
    tests: TESTS,
    activities: ACTIVITIES,
    movement: PLAIN_MOVEMENT,
    hazards: {
      notice: check,
      disarm: check,
      pick: check,
      bash: check,
      revealsKind: true,
      scale: d20Scale('ac', { held: 'restrained', reeling: 'stunned', blinded: 'blinded' }),
    },
    lowestHp: () => 0,
    lifeAt: ({ hp, life }) => (hp > 0 ? 'up' : life === 'up' ? 'down' : life),
    derivedStatuses,
  },

  content: {
    spells: SPELLS,
    designTypes: [SPELL_TYPE, ...GEAR_TYPES],
  },

  presentation: {
    reference: [],
    describe: () => [],
  },
};
