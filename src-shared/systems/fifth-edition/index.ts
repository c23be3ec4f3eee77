/** Fifth Edition, by the rules of 2014 or of 2024. */

import { houseValue } from '../../rules/system/house-rules';
import type { RuleSystem } from '../../rules/system/system';
import { ACTIVITIES } from './activities';
import { loadedReader, loadPacks, withReadyFoes, withReadySpells } from './content/packs';
import { isImmune } from './creature/defences';
import { derivedStatuses, STATUSES } from './creature/statuses';
import { GEAR_TYPES } from './gear/design-types';
import { award, EXPERIENCE } from './gear/experience';
import { AFFLICTIONS, HAZARDS } from './gear/hazards';
import { spendDice } from './gear/hit-dice';
import { ENCHANTMENTS } from './gear/magic';
import { POTION_ACTIONS } from './gear/potions';
import { RESTS } from './gear/rests';
import { SCENES } from './gear/scenes';
import { PURSE, TREASURE } from './gear/treasure';
import { stockHp, stockIcon, stockTemplate } from './heroes/stock-hero';
import { HOUSE, HOUSE_RULES } from './house';
import { DAMAGE } from './harm/damage';
import { lifeAt } from './harm/dying';
import { stabiliseAction } from './harm/stabilise';
import { SPELLS } from './magic/casting';
import { STOP_CONCENTRATING } from './magic/lasting';
import { withSaveManners } from './magic/manners';
import { SPELL_TYPE } from './magic/spell-type';
import { PRESENTATION } from './presentation/presentation';
import { attack } from './rolls/attack';
import { CHECK } from './rolls/check';
import { TESTS } from './rolls/d20';
import { FOE_RULES } from './prep/foes';
import { STAND_INS } from './prep/stand-ins';
import { SAMPLE } from './sample';
import { SHEET, type Sheet } from './sheet/sheet';
import { TACTICS } from './tactics';
import { ACTIONS_OF_A_TURN } from './turn';
import { turnBadges } from './turn/badges';
import { movementOf } from './turn/movement';
import { ROUND } from './turn/round';
import { spentSchema } from './turn/spent';
import { TYPICAL_DCS } from './turn/stunt';

export const fifthEdition: RuleSystem<Sheet> = {
  id: '5e',
  name: 'Fifth Edition',
  summary: 'By the rules of 2014 or 2024. Paste any stat block, and Retcon plays it.',
  rulesVersion: 1,
  houseRules: HOUSE_RULES,

  sheet: {
    schema: SHEET.schema,
    combatStateSchema: spentSchema,
    blank: SHEET.blank,
    fields: SHEET,
    maxHp: stockHp,
    template: stockTemplate,
    icon: stockIcon,
    rolledHp: ({ hitDice }, house) => (houseValue(house, HOUSE.rolledHp) ? hitDice : undefined),
    purse: PURSE,
    experience: EXPERIENCE,
  },

  round: { ...ROUND, rests: RESTS },

  combat: {
    statuses: STATUSES,
    actions: [
      attack,
      ...ACTIONS_OF_A_TURN,
      stabiliseAction,
      STOP_CONCENTRATING,
      ...POTION_ACTIONS,
      spendDice,
      award,
    ],
    check: CHECK,
    tests: withSaveManners(TESTS),
    activities: ACTIVITIES,
    movement: movementOf({ combat: { activities: ACTIVITIES } }),
    hazards: HAZARDS,
    tactics: TACTICS,
    afflictions: AFFLICTIONS,
    scenes: SCENES,
    damage: DAMAGE,
    isImmune,
    lowestHp: () => 0,
    lifeAt,
    derivedStatuses,
  },

  content: {
    sample: SAMPLE,
    spells: SPELLS,
    load: loadPacks,
    get reader() {
      return loadedReader();
    },
    designTypes: [withReadySpells(SPELL_TYPE), ...GEAR_TYPES],
    enchantments: ENCHANTMENTS,
    treasure: TREASURE,
    standIns: STAND_INS,
    difficulties: [TYPICAL_DCS],
    foes: withReadyFoes(FOE_RULES),
  },

  presentation: { ...PRESENTATION, badges: turnBadges },
};
