/**
 * Detailed Scale, the combat rules of one DM's game. This file puts its parts together. Each rule is in the file of
 * its name in the book, or is named in a file's opening comment. The book's tables are in `tables/`.
 */
import { plainDice } from '../../dice/notation';
import { planned, totalOf } from '../../rules/breakdown';
import { rollOver } from '../../rules/checks';
import { PLAIN_STATUSES, plainStatusesOf } from '../../rules/conditions';
import { houseValue } from '../../rules/system/house-rules';
import type { RuleSystem } from '../../rules/system/system';
import { ACTIVITIES, TESTS } from './activities';
import { attack } from './attack';
import { back, move, press } from './combat-move';
import { combatStateSchema } from './combat-state';
import { describe, glance } from './describe';
import { disengage, flee } from './disengage-and-flee';
import { badges, figures, track } from './display';
import { charge, engage } from './engage-and-charge';
import { experience, worthOfFoes } from './experience';
import { FOES } from './foes';
import { commands, movie } from './give-commands';
import { hazards } from './hazards';
import { hiddenThings } from './hidden-things';
import { hold, resume, split } from './hold-action';
import { HOUSE } from './house';
import { initiativeRoll, onInitiative, onSharedInitiative, precedence } from './initiative';
import { MOVEMENT } from './movement';
import { draw, observe, reload, stand, task } from './other-actions';
import { parry } from './parry';
import { abort, interrupt } from './phased-actions';
import { REFERENCE, TABLES } from './reference';
import { DAMAGE } from './resistance';
import { PROCEDURE } from './round';
import { afterCommand } from './round-steps';
import { SAMPLE } from './sample';
import { resolve } from './segment-zero';
import { SHEET, SHEET_FIELDS, wornHp, type Sheet } from './sheet';
import { cast, item, touch } from './spells';
import { surpriseRoll } from './surprise';
import { stunt } from './stunt';
import { TACTICS } from './tactics';
import { DESIGN_TYPES, TREASURE } from './treasure';

export const detailedScale: RuleSystem<Sheet> = {
  id: 'detailed-scale',
  name: 'Detailed Scale',
  summary:
    'A d10 for initiative every round, phased actions that end in segment 0, and weapons that also defend.',
  rulesVersion: 8,
  houseRules: Object.values(HOUSE),
  sheet: {
    schema: SHEET.schema,
    combatStateSchema,
    blank: SHEET.blank,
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
    onSharedInitiative,
    precedence,
    tieBreak: (fighter) => ({ label: 'modifier', value: totalOf(initiativeRoll(fighter).bonuses) }),
    turnActions: [],
    afterCommand,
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
      stunt,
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
    tests: TESTS,
    activities: ACTIVITIES,
    damage: DAMAGE,
    hazards,
    tactics: TACTICS,
    lowestHp: () => -Infinity,
    lifeAt: ({ hp, life }, house) => (hp > 0 ? 'up' : life === 'up' ? houseValue(house, HOUSE.atZero) : life),
    derivedStatuses: plainStatusesOf,
  },
  content: {
    sample: SAMPLE,
    designTypes: DESIGN_TYPES,
    foes: FOES,
    treasure: TREASURE,
  },
  presentation: {
    leisure: 'Free Time',
    reference: REFERENCE,
    tables: TABLES,
    describe,
    glance,
    track,
    badges,
    figures,
  },
};
