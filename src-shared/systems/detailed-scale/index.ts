import { plainDice } from '../../dice/notation';
import type { Life } from '../../model/creature';
import { planned, totalOf } from '../../rules/breakdown';
import { rollOver } from '../../rules/checks';
import { PLAIN_STATUSES, plainStatusesOf } from '../../rules/conditions';
import { houseValue } from '../../rules/system/house-rules';
import type { RuleSystem } from '../../rules/system/system';
import { attack } from './attack';
import { combatStateSchema } from './combat-state';
import { commands, draw, movie, observe, reload, stand, task } from './deeds';
import { describe } from './describe';
import { badges, figures, track } from './display';
import { SHEET_FIELDS } from './fields';
import { FOES } from './foes';
import { experience, hiddenThings, worthOfFoes } from './free-time';
import { MOVEMENT } from './ground';
import { hazards } from './hazards';
import { hold, resume, split } from './holding';
import { AT_ZERO, HOUSE_RULES } from './house';
import { initiativeRoll, onInitiative, precedence } from './initiative';
import { disengage, flee } from './leaving';
import { back, move, press } from './moving';
import { parry } from './parry';
import { abort, charge, engage, interrupt } from './phased';
import { REFERENCE, TABLES } from './reference';
import { PROCEDURE } from './round';
import { SAMPLE } from './sample';
import { resolve } from './segment-zero';
import { BLANK_SHEET, sheetSchema, wornHp, type Sheet } from './sheet';
import { cast, item, touch } from './spells';
import { surpriseRoll } from './surprise';
import { TACTICS } from './tactics';
import { KINDS, TREASURE } from './treasure';
import { afterCommand } from './upkeep';

export const detailedScale: RuleSystem<Sheet> = {
  id: 'detailed-scale',
  name: 'Detailed Scale',
  summary:
    'A d10 for initiative every round, phased actions that end in segment 0, and weapons that also defend.',
  rulesVersion: 5,
  houseRules: HOUSE_RULES,
  sheet: {
    schema: sheetSchema,
    combatStateSchema: combatStateSchema,
    blank: BLANK_SHEET,
    fields: SHEET_FIELDS,
    maxHp: () => null,
    wornHp,
    experience: {
      action: experience.key,
      each: (amount) => ({ amount: String(amount), each: 'on' }),
      ofFoes: worthOfFoes,
    },
  },
  round: {
    procedure: PROCEDURE,
    surprise: {
      marked: 'off guard',
      help: 'Each rolls a d10 as the fight starts, and you say what its grade of surprise means.',
    },
    initiative: initiativeRoll,
    onInitiative,
    precedence,
    tieBreak: (fighter) => ({ label: 'modifier', value: totalOf(initiativeRoll(fighter).bonuses) }),
    turnActions: [],
    afterCommand: afterCommand,
  },
  combat: {
    statuses: [
      { name: 'prone', help: 'Has been knocked down. What that costs is your modifier to give.' },
      { name: 'immobile', help: 'Cannot move, so a friendly touch needs no roll.' },
      ...PLAIN_STATUSES,
    ],
    actions: [
      attack,
      move,
      engage,
      charge,
      disengage,
      flee,
      parry,
      hold,
      resume,
      resolve,
      interrupt,
      reload,
      stand,
      abort,
      press,
      back,
      split,
      cast,
      touch,
      item,
      draw,
      task,
      observe,
      commands,
      movie,
      hiddenThings,
      surpriseRoll,
      experience,
    ],
    check: rollOver(() => planned(plainDice(1, 20))),
    movement: MOVEMENT,
    hazards,
    tactics: TACTICS,
    lowestHp: () => -Infinity,
    lifeAt: ({ hp, life }, house) =>
      hp > 0 ? 'up' : life === 'up' ? (houseValue(house, AT_ZERO) as Life) : life,
    derivedStatuses: plainStatusesOf,
  },
  content: {
    sample: SAMPLE,
    designTypes: KINDS,
    foes: FOES,
    treasure: TREASURE,
  },
  presentation: {
    leisure: 'Free Time',
    reference: REFERENCE,
    tables: TABLES,
    describe,
    track,
    badges,
    figures,
  },
};
