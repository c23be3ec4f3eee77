/**
 * Bridge Worlds: Soterion. This module gathers the rules of the folder into one `RuleSystem`.
 * Every roll is in `task.ts`, the round is in `machine.ts`, and what the book leaves open is in `house.ts`.
 */

import { parseFormula } from '../../dice/notation';
import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { planned } from '../../rules/breakdown';
import { bonusesTo } from '../../rules/modifiers';
import { PLAIN_OWNERS } from '../../rules/repertoire';
import { houseValue } from '../../rules/system/house-rules';
import type { RuleSystem } from '../../rules/system/system';
import { ACTIVITIES, TESTS } from './activities';
import { award, joinGuild, train } from './advancement';
import { animalEmpathy, animalHandling } from './animal-skills';
import { attack, backstab } from './attack';
import { balance, bashDoor } from './bodily-skills';
import { check } from './check';
import { IN_COPPER, purseOf } from './coins';
import { combatStateSchema } from './combat-state';
import { badges, describe, glance } from './describe';
import { figures, fixFacings } from './facing';
import { FOES } from './foes';
import { hazards } from './hazards';
import { changeCore, DAMAGE, derivedStatuses, lifeAt, STATUSES, trimNonLethal } from './health';
import { HOUSE } from './house';
import { countsUp, forfeitMissedCounts, track } from './initiative-counts';
import { appraise, craft } from './kit-skills';
import { procedure } from './machine';
import { earn, give, pay } from './money';
import { face, move } from './moving';
import { quickPlay } from './quick-play';
import { changeCoreHealth, firstAid, nonLethalDamage, rest, RESTS } from './recovery';
import { REFERENCE, TABLES } from './reference';
import { SAMPLE } from './sample';
import { SCENES } from './scenes';
import { SHEET, SHEET_FORM, type Sheet } from './sheet';
import { bluff, disguise, intimidate } from './social-skills';
import { stunt } from './stunt';
import { surpriseCheck } from './surprise';
import { TACTICS } from './tactics';
import { DESIGN_TYPES, TREASURE } from './treasure';

const FIGHTING = [
  attack,
  backstab,
  move,
  face,
  surpriseCheck,
  firstAid,
  rest,
  nonLethalDamage,
  changeCoreHealth,
];
const SKILLS = [
  animalEmpathy,
  animalHandling,
  appraise,
  balance,
  bashDoor,
  bluff,
  intimidate,
  disguise,
  craft,
];
const UPKEEP = [quickPlay, award, joinGuild, train, earn, pay, give];

export const soterion: RuleSystem<Sheet> = {
  id: 'soterion',
  name: 'Bridge Worlds: Soterion',
  summary:
    'Exploding 3d8 against a target number, attacks by initiative count, facing, and a Health Pool over a core.',
  rulesVersion: 7,
  houseRules: Object.values(HOUSE),
  sheet: {
    schema: SHEET.schema,
    combatStateSchema,
    blank: SHEET.blank,
    fields: SHEET_FORM,
    maxHp: () => null,
    purse: {
      worth: IN_COPPER,
      of: ({ purse }) => purse,
      with: (sheet, coins) => ({ ...sheet, purse: purseOf((coin) => coins[coin] ?? 0) }),
    },
    experience: { action: 'award', each: (amount) => ({ xp: String(amount) }) },
  },
  round: {
    procedure,
    surprise: { marked: 'surprised', help: 'They act in the first round, but without attribute bonuses.' },
    initiative(creature, house) {
      const { dice, bonuses } = planned(parseFormula(houseValue(house, HOUSE.initiative)));
      return {
        dice,
        bonuses: [
          ...bonuses,
          { label: 'Initiative bonus', value: creature.sheet.initiativeBonus },
          ...bonusesTo(PLAIN_OWNERS, creature, 'initiative'),
        ],
      };
    },
    lowestGoesFirst: countsUp,
    turnActions: [],
    rests: RESTS,
    afterCommand(ctx) {
      trimNonLethal(ctx);
      fixFacings(ctx);
      forfeitMissedCounts(ctx);
    },
  },
  combat: {
    statuses: STATUSES,
    actions: [...FIGHTING, stunt, ...SKILLS, ...UPKEEP],
    check,
    movement: PLAIN_MOVEMENT,
    tests: TESTS,
    activities: ACTIVITIES,
    damage: DAMAGE,
    hazards,
    afflictions: {
      hardiness: ({ sheet }) => ({ label: 'Health', value: sheet.modifiers.health }),
      typical: 0,
    },
    scenes: SCENES,
    tactics: TACTICS,
    lowestHp: () => 0,
    overflow: (ctx, id, amount) => changeCore(ctx, id, -amount),
    lifeAt,
    derivedStatuses,
  },
  content: { sample: SAMPLE, designTypes: DESIGN_TYPES, foes: FOES, treasure: TREASURE },
  presentation: { reference: REFERENCE, tables: TABLES, describe, glance, track, badges, figures },
};
