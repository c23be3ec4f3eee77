import { itemsOf } from '../features/inventory/kit';
import { coinsOf } from '../features/inventory/purse';
import type { Tile } from '../grid/geometry';
import type { Side } from '../model/creature';
import {
  findCreature,
  inTurnOrder,
  stageOf,
  type FightStage,
  type PlayState,
  type RollSummary,
} from '../model/state';
import { dateText } from '../model/calendar';
import { clockText } from '../model/time';
import { badgeTexts, conditionNames } from '../rules/conditions';
import { countersOf, countsByName } from '../rules/resources';
import type { Coins } from '../rules/system/purse';
import type { RuleSystem } from '../rules/system/system';

/** The table as `retcon play --json` prints it. Scripts are written against these keys: add, but never change one. */
export interface Report {
  system: string;
  stage: FightStage;
  round: number | null;
  active: string | null;
  beat: string | null;
  actionsLeft: readonly string[];
  order: string[];
  combatants: {
    name: string;
    side: Side;
    /** Set for a lair or a hazard. */
    tokenless?: true;
    /** Both this and `maxHp` are 0 for a creature that has no hit points. */
    hp: number;
    maxHp: number;
    tempHp: number;
    initiative: number | null;
    hidden: boolean;
    at: Tile | null;
    conditions: string[];
    standing: string[];
    counters: Record<string, number>;
    items: { name: string; count: number }[];
    coins: Coins;
  }[];
  away: string[];
  clock: string;
  /** Only in a campaign that has a calendar. */
  date?: string;
  lastRoll: RollSummary | null;
}

export function reportOf(system: RuleSystem, state: PlayState): Report {
  const { fight } = state;
  return {
    system: system.id,
    stage: stageOf(state),
    round: fight.round,
    active: findCreature(state, fight.active)?.name ?? null,
    beat: fight.beat,
    actionsLeft: fight.actionsLeft,
    order: inTurnOrder(state)
      .filter(({ id, life }) => life !== 'dead' || id === fight.active)
      .map(({ name }) => name),
    combatants: state.creatures.map((creature) => ({
      name: creature.name,
      side: creature.side,
      ...(creature.tokenless && { tokenless: true }),
      hp: creature.hp,
      maxHp: creature.maxHp,
      tempHp: creature.tempHp,
      initiative: fight.initiative[creature.id] ?? null,
      hidden: creature.hidden,
      at: creature.at,
      conditions: conditionNames(system, creature),
      standing: badgeTexts(system, state, creature),
      counters: countsByName(countersOf(creature)),
      items: itemsOf(creature).map(({ name, count }) => ({ name, count })),
      coins: coinsOf(system, creature),
    })),
    away: state.away.map(({ name }) => name),
    clock: clockText(state.clock),
    ...(state.calendar && { date: dateText(state) }),
    lastRoll: state.lastRoll,
  };
}
