/**
 * Craftsmen and Chimeras 2.1. Each rule has a file of its own name here, or an entry in `ability/general.ts` or
 * `non-combat/`. Initiative and the surprise round are the shared `standingOrder`.
 */

import { upperFirst } from 'es-toolkit';
import { plainDice } from '../../dice/notation';
import { standingOrder, SURPRISE_ROUND } from '../../features/fight/standing-order';
import { rollOver } from '../../rules/checks';
import type { RuleSystem } from '../../rules/system/system';
import { reasonAgainst } from '../../util/refusal';
import { mitigationOf } from './ability/damage';
import { GENERAL_HOUSE_RULES } from './ability/general';
import { powersOn } from './ability/gear-powers';
import { ACTIVITIES, TESTS } from './ability/rules';
import { refreshForFight } from './ability/uses';
import { ACTIONS } from './actions';
import { BUILDER, DESIGN_TYPES } from './character';
import { describe, glance } from './describe';
import { grantActions, pay } from './economy';
import { ENCHANTMENTS } from './enchantments';
import { lifeAt } from './fleeing-the-light';
import { FOES } from './foes';
import { hazards } from './hazards';
import { COMBAT_HOUSE_RULES, EVERY_CHECK, NON_COMBAT_HOUSE_RULES, THREE_DICE } from './house';
import { initiativeBonuses } from './modifiers';
import { DIFFICULTIES, NON_COMBAT_ACTIONS, SCENES } from './non-combat';
import { REFERENCE } from './reference';
import { SAMPLE } from './sample';
import { SHEET, SHEET_FIELDS, type Sheet } from './sheet';
import { maxHp, maxHpWhy, statOf } from './stats';
import { derivedStatuses, STATUSES } from './statuses';
import { stunt } from './stunt';
import { TACTICS } from './tactics';
import { TURN_ACTIONS, type Defence } from './terms';
import { MOVEMENT } from './threat';
import { AFFLICTIONS, RESTS } from './time';
import { TREASURE } from './treasure';
import { afterCommand, onFightEnd, onTurnStart } from './upkeep';

/** The lines of gear are stored as they were written, so a file's must be read to be checked. */
const isReadable = (sheet: Sheet): boolean => reasonAgainst(() => powersOn(sheet)) === null;

export const craftsmen: RuleSystem<Sheet> = {
  id: 'craftsmen',
  name: 'Craftsmen and Chimeras',
  summary: 'Version 2.1. Four stats, 3d6 attacks, and a standard, a move and a minor action each turn.',
  rulesVersion: 7,
  houseRules: [...COMBAT_HOUSE_RULES, ...GENERAL_HOUSE_RULES, ...NON_COMBAT_HOUSE_RULES],
  sheet: {
    schema: SHEET.schema.refine(isReadable),
    blank: SHEET.blank,
    fields: SHEET_FIELDS,
    maxHp,
    maxHpWhy,
    builder: BUILDER,
  },
  round: {
    procedure: standingOrder('craftsmen', {
      onFightStart: refreshForFight,
      onTurnStart,
      onFightEnd,
      grantActions,
    }),
    surprise: SURPRISE_ROUND,
    initiative: (creature) => ({ dice: plainDice(1, 6), bonuses: initiativeBonuses(creature) }),
    tieBreak: ({ sheet }) => ({ label: 'Cunning', value: statOf(sheet, 'cunning') }),
    turnActions: TURN_ACTIONS.map((key) => ({
      key,
      label: upperFirst(key),
      spend: { action: 'spend', options: { cost: key } },
      regain: { action: 'regain', options: { cost: key } },
    })),
    payForDoor: (ctx, actor) => pay(ctx, actor, 'minor') ?? 'minor',
    rests: RESTS,
    afterCommand,
  },
  combat: {
    statuses: STATUSES,
    actions: [...ACTIONS, stunt, ...NON_COMBAT_ACTIONS],
    check: rollOver(() => ({ dice: THREE_DICE, bonuses: [EVERY_CHECK] })),
    tests: TESTS,
    activities: ACTIVITIES,
    damage: { mitigate: ({ house }, target, defence) => mitigationOf(target, defence as Defence, house) },
    movement: MOVEMENT,
    hazards,
    afflictions: AFFLICTIONS,
    scenes: SCENES,
    tactics: TACTICS,
    lowestHp: () => -Infinity,
    lifeAt,
    derivedStatuses,
  },
  content: {
    sample: SAMPLE,
    designTypes: DESIGN_TYPES,
    foes: FOES,
    enchantments: ENCHANTMENTS,
    treasure: TREASURE,
    difficulties: DIFFICULTIES,
  },
  presentation: {
    reference: REFERENCE,
    describe,
    glance,
  },
};
