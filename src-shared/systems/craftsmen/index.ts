import { plainDice } from '../../dice/notation';
import { rollOver } from '../../play/checks';
import { standingOrder, SURPRISE_ROUND } from '../../play/standing-order';
import type { Bonus, RuleSystem } from '../../play/system';
import { reasonAgainst } from '../../refusal';
import { capitalised } from '../../text';
import { ownAction } from './ability/action';
import { ABILITY_FIELDS } from './ability/form';
import { GENERAL_HOUSE_RULES } from './ability/general';
import { passivesOn } from './ability/passives';
import { EXAMPLE_PHRASES } from './ability/phrases';
import { refreshForFight } from './ability/uses';
import { ACTIONS } from './actions';
import { BUILDER, KINDS } from './character';
import { describe } from './describe';
import { grantActions, pay, TURN_ACTIONS } from './economy';
import { ENCHANTMENTS } from './enchantments';
import { lentAbilities } from './enchantments/worn';
import { SHEET_FIELDS } from './fields';
import { FOES } from './foes';
import { hazards } from './hazards';
import { CENTRING, HOUSE_RULES, THREE_DICE } from './house';
import { DIFFICULTIES, LEISURE_ACTIONS, LEISURE_REFERENCE, SCENES } from './leisure';
import { LEISURE_HOUSE_RULES } from './leisure/house';
import { initiativeBonuses } from './modifiers';
import { endTurnsAfterTime } from './outside-a-fight';
import { REFERENCE } from './reference';
import { readSusceptibilities } from './resistance';
import { SAMPLE } from './sample';
import { BLANK_SHEET, sheetSchema, type Sheet } from './sheet';
import { maxHp, maxHpWhy, statOf } from './stats';
import { derivedStatuses, lifeAt, STATUSES } from './statuses';
import { TACTICS } from './tactics';
import { MOVEMENT } from './threat';
import { remindToGetClear } from './thrown-object';
import { AFFLICTIONS, RESTS } from './time';
import { TREASURE } from './treasure';
import { aftermath, onFightEnd, onTurnStart } from './upkeep';

const cunning = ({ sheet }: { sheet: Sheet }): Bonus => ({
  label: 'Cunning',
  value: statOf(sheet, 'cunning'),
});

/** Abilities and resistances are stored as they were written, so a file's must be read to be checked. */
const isReadable = (sheet: Sheet): boolean =>
  reasonAgainst(() => [passivesOn(sheet), [sheet.resists, sheet.vulnerable].map(readSusceptibilities)]) ===
  null;

export const craftsmen: RuleSystem<Sheet> = {
  id: 'craftsmen',
  name: 'Craftsmen and Chimeras',
  summary: 'Version 2.1. Four stats, 3d6 attacks, and a standard, a move and a minor action each turn.',
  rulesVersion: 4,
  houseRules: [...HOUSE_RULES, ...GENERAL_HOUSE_RULES, ...LEISURE_HOUSE_RULES],
  reference: [...REFERENCE, ...LEISURE_REFERENCE],
  statuses: STATUSES,
  sample: SAMPLE,

  sheetSchema: sheetSchema.refine(isReadable),
  blankSheet: BLANK_SHEET,
  sheetFields: SHEET_FIELDS,
  maxHp,
  maxHpWhy,
  describe,

  procedure: standingOrder('craftsmen', {
    onFightStart: refreshForFight,
    onTurnStart(ruling, creature) {
      onTurnStart(ruling, creature);
      remindToGetClear(ruling, ruling.creature(creature.id));
    },
    onFightEnd,
    grantActions,
  }),
  surprise: SURPRISE_ROUND,
  initiative: (creature) => ({ dice: plainDice(1, 6), bonuses: initiativeBonuses(creature) }),
  tieBreak: cunning,
  turnActions: TURN_ACTIONS.map((key) => ({
    key,
    label: capitalised(key),
    spend: { action: 'spend', options: { cost: key } },
    regain: { action: 'regain', options: { cost: key } },
  })),
  actions: [...ACTIONS, ...LEISURE_ACTIONS],
  abilities: {
    fields: ABILITY_FIELDS,
    example: 'Ogre Sweep recharge=5 area="blast 2 by 2" hit="1[W] damage, prone"',
    phrases: EXAMPLE_PHRASES,
    of: ({ abilities }) => abilities,
    with: (sheet, abilities) => ({ ...sheet, abilities }),
    lent: lentAbilities,
    actionFor: ownAction,
  },
  foes: FOES,
  treasure: TREASURE,
  hazards,
  kinds: KINDS,
  enchantments: ENCHANTMENTS,
  builder: BUILDER,
  movement: MOVEMENT,
  tactics: TACTICS,
  payForDoor: (ruling, actor) => pay(ruling, actor, 'minor') ?? 'minor',
  aftermath(ruling) {
    aftermath(ruling);
    endTurnsAfterTime(ruling);
  },
  difficulties: DIFFICULTIES,
  scenes: SCENES,
  rests: RESTS,
  afflictions: AFFLICTIONS,
  check: rollOver(() => ({ dice: THREE_DICE, bonuses: [{ label: 'Every check', value: CENTRING }] })),

  lowestHp: () => -Infinity,
  lifeAt,
  derivedStatuses,
};
