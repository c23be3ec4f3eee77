import { upperFirst } from 'es-toolkit';
import { plainDice } from '../../dice/notation';
import { standingOrder, SURPRISE_ROUND } from '../../features/fight/standing-order';
import { rollOver } from '../../rules/checks';
import type { Bonus } from '../../rules/system/rolls';
import type { RuleSystem } from '../../rules/system/system';
import { reasonAgainst } from '../../util/refusal';
import { ownAction } from './ability/action';
import { ABILITY_FIELDS } from './ability/fields';
import { lentAbilities } from './ability/gear-powers';
import { GENERAL_HOUSE_RULES } from './ability/general';
import { passivesOn } from './ability/passives';
import { EXAMPLE_PHRASES } from './ability/phrases';
import { refreshForFight } from './ability/uses';
import { ACTIONS } from './actions';
import { BUILDER, KINDS } from './character';
import { describe } from './describe';
import { grantActions, pay, TURN_ACTIONS } from './economy';
import { ENCHANTMENTS } from './enchantments';
import { SHEET_FIELDS } from './fields';
import { FOES } from './foes';
import { hazards } from './hazards';
import { CENTRING, HOUSE_RULES, THREE_DICE } from './house';
import { initiativeBonuses } from './modifiers';
import { DIFFICULTIES, LEISURE_ACTIONS, LEISURE_REFERENCE, SCENES } from './non-combat';
import { LEISURE_HOUSE_RULES } from './non-combat/house';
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
import { afterCommand, onFightEnd, onTurnStart } from './upkeep';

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
  sheet: {
    schema: sheetSchema.refine(isReadable),
    blank: BLANK_SHEET,
    fields: SHEET_FIELDS,
    maxHp,
    maxHpWhy,
    abilities: {
      fields: ABILITY_FIELDS,
      example: 'Ogre Sweep recharge=5 area="blast 2 by 2" hit="1[W] damage, prone"',
      phrases: EXAMPLE_PHRASES,
      of: ({ abilities }) => abilities,
      with: (sheet, abilities) => ({ ...sheet, abilities }),
      lent: lentAbilities,
      actionFor: ownAction,
    },
    builder: BUILDER,
  },
  round: {
    procedure: standingOrder('craftsmen', {
      onFightStart: refreshForFight,
      onTurnStart(ctx, creature) {
        onTurnStart(ctx, creature);
        remindToGetClear(ctx, ctx.creature(creature.id));
      },
      onFightEnd,
      grantActions,
    }),
    surprise: SURPRISE_ROUND,
    initiative: (creature) => ({ dice: plainDice(1, 6), bonuses: initiativeBonuses(creature) }),
    tieBreak: cunning,
    turnActions: TURN_ACTIONS.map((key) => ({
      key,
      label: upperFirst(key),
      spend: { action: 'spend', options: { cost: key } },
      regain: { action: 'regain', options: { cost: key } },
    })),
    payForDoor: (ctx, actor) => pay(ctx, actor, 'minor') ?? 'minor',
    rests: RESTS,
    afterCommand(ctx) {
      afterCommand(ctx);
      endTurnsAfterTime(ctx);
    },
  },
  combat: {
    statuses: STATUSES,
    actions: [...ACTIONS, ...LEISURE_ACTIONS],
    check: rollOver(() => ({ dice: THREE_DICE, bonuses: [{ label: 'Every check', value: CENTRING }] })),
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
    designTypes: KINDS,
    foes: FOES,
    enchantments: ENCHANTMENTS,
    treasure: TREASURE,
    difficulties: DIFFICULTIES,
  },
  presentation: {
    reference: [...REFERENCE, ...LEISURE_REFERENCE],
    describe,
  },
};
