import { plainDice } from '../../dice/notation';
import { rollOver } from '../../play/checks';
import { PLAIN_STATUSES, plainStatusesOf } from '../../play/conditions';
import type { Life } from '../../play/state';
import { houseValue, type RuleSystem } from '../../play/system';
import { planned, totalOf } from '../../play/working';
import { attack } from './attack';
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
import { postureSchema } from './posture';
import { REFERENCE, TABLES } from './reference';
import { PROCEDURE } from './round';
import { SAMPLE } from './sample';
import { resolve } from './segment-zero';
import { BLANK_SHEET, sheetSchema, wornHp, type Sheet } from './sheet';
import { cast, item, touch } from './spells';
import { surpriseRoll } from './surprise';
import { TACTICS } from './tactics';
import { KINDS, TREASURE } from './treasure';
import { aftermath } from './upkeep';

export const detailedScale: RuleSystem<Sheet> = {
  id: 'detailed-scale',
  name: 'Detailed Scale',
  summary:
    'A d10 for initiative every round, phased actions that end in segment 0, and weapons that also defend.',
  rulesVersion: 5,
  houseRules: HOUSE_RULES,
  statuses: [
    { name: 'prone', help: 'Has been knocked down. What that costs is your modifier to give.' },
    { name: 'immobile', help: 'Cannot move, so a friendly touch needs no roll.' },
    ...PLAIN_STATUSES,
  ],
  sample: SAMPLE,
  leisure: 'Free Time',
  reference: REFERENCE,
  tables: TABLES,

  sheetSchema,
  postureSchema,
  blankSheet: BLANK_SHEET,
  sheetFields: SHEET_FIELDS,
  maxHp: () => null,
  wornHp,
  describe,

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
  foes: FOES,
  tactics: TACTICS,
  kinds: KINDS,
  treasure: TREASURE,
  experience: {
    action: experience.key,
    each: (amount) => ({ amount: String(amount), each: 'on' }),
    ofFoes: worthOfFoes,
  },
  hazards,
  movement: MOVEMENT,
  aftermath,
  check: rollOver(() => planned(plainDice(1, 20))),

  track,
  badges,
  figures,

  lowestHp: () => -Infinity,
  lifeAt: ({ hp, life }, house) =>
    hp > 0 ? 'up' : life === 'up' ? (houseValue(house, AT_ZERO) as Life) : life,
  derivedStatuses: plainStatusesOf,
};
