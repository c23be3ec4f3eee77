import { plainDice } from '../../dice/notation';
import { standingOrder } from '../../play/standing-order';
import type { Bonus, RuleSystem } from '../../play/system';
import { capitalised } from '../../text';
import { ACTIONS } from './actions';
import { describe } from './describe';
import { fleeTheLight } from './dying';
import { grantActions, TURN_ACTIONS } from './economy';
import { SHEET_FIELDS } from './fields';
import { CENTRING, HOUSE_RULES, THREE_DICE } from './house';
import { SAMPLE } from './sample';
import { BLANK_SHEET, sheetSchema, type Sheet } from './sheet';
import { maxHp, statOf } from './stats';
import { derivedStatuses, lifeAt, STATUSES } from './statuses';

const cunning = ({ sheet }: { sheet: Sheet }): Bonus => ({
  label: 'Cunning',
  value: statOf(sheet, 'cunning'),
});

export const craftsmen: RuleSystem<Sheet> = {
  id: 'craftsmen',
  name: 'Craftsmen and Chimeras',
  summary: 'Version 2.1. Four stats, 3d6 attacks, and a standard, a move and a minor action each turn.',
  rulesVersion: 1,
  houseRules: HOUSE_RULES,
  statuses: STATUSES,
  sample: SAMPLE,

  sheetSchema,
  blankSheet: BLANK_SHEET,
  sheetFields: SHEET_FIELDS,
  maxHp,
  describe,

  procedure: standingOrder('craftsmen', { onTurnStart: fleeTheLight, grantActions }),
  initiative: (creature) => ({
    dice: plainDice(1, 6),
    bonuses: [cunning(creature), { label: 'Initiative bonus', value: creature.sheet.initiativeBonus }],
  }),
  tieBreak: cunning,
  turnActions: TURN_ACTIONS.map((key) => ({
    key,
    label: capitalised(key),
    spend: { action: 'spend', options: { cost: key } },
    regain: { action: 'regain', options: { cost: key } },
  })),
  actions: ACTIONS,
  check: () => ({ dice: THREE_DICE, bonuses: [{ label: 'Every check', value: CENTRING }] }),

  lowestHp: () => -Infinity,
  lifeAt,
  derivedStatuses,
};
