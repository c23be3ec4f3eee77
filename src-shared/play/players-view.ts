import { conditionNames } from './conditions';
import { kindOf } from './names';
import { inTurnOrder, isBloodied, type Creature, type PlayState, type Side } from './state';
import type { RuleSystem } from './system';
import { seenTraps, type SeenTrap } from './traps/seen';
import { isOut, isSurprised, stillToCome } from './turns';

export interface SeenCreature {
  name: string;
  side: Side;
  health: 'unhurt' | 'bloodied' | 'down';
  conditions: string[];
  /** For the party alone. */
  hp?: number;
  maxHp?: number;
}

/** What players may know. It is built key by key, so whatever is added to the state stays secret until listed here. */
export interface PlayersView {
  round: number | null;
  active: string | null;
  order: string[];
  combatants: SeenCreature[];
  /** Left out while they know of none. */
  traps?: SeenTrap[];
}

/** Foes are numbered among those in sight, since "Goblin 2" alone would tell of a hidden Goblin 1. */
export function publicName({ creatures }: PlayState, creature: Creature): string {
  if (creature.side === 'party') return creature.name;
  const kind = kindOf(creature.name);
  const kin = creatures.filter(
    ({ name, side, hidden }) => !hidden && side === 'foes' && kindOf(name) === kind,
  );
  return kin.length === 1 ? kind : `${kind} ${kin.indexOf(creature) + 1}`;
}

/** A hidden creature's turn is shown as that of the next one in sight, even where that is in the next round. */
function apparentTurn(
  state: PlayState,
  order: readonly Creature[],
): { round: number | null; active?: Creature } {
  const { round, active } = state.fight;
  if (round === null || active === null) return { round };
  const able = order.filter((creature) => !isOut(creature));
  const waiting = stillToCome(state).filter((id) => !isSurprised(state, id));
  const thisRound = order.find(({ id }) => id === active) ?? able.find(({ id }) => waiting.includes(id));
  return thisRound ? { round, active: thisRound } : { round: round + 1, active: able[0] };
}

export function playersViewOf(system: RuleSystem, state: PlayState): PlayersView {
  const seen = state.creatures.filter(({ hidden }) => !hidden);
  const order = inTurnOrder(state).filter(
    ({ id, hidden, life }) => !hidden && (life !== 'dead' || id === state.fight.active),
  );
  const { round, active } = apparentTurn(state, order);
  const traps = seenTraps(system, state);
  return {
    ...(traps.length > 0 && { traps }),
    round,
    active: active ? publicName(state, active) : null,
    order: order.map((creature) => publicName(state, creature)),
    combatants: seen.map((creature) => ({
      name: publicName(state, creature),
      side: creature.side,
      health: creature.life !== 'up' ? 'down' : isBloodied(creature) ? 'bloodied' : 'unhurt',
      conditions: conditionNames(system, creature),
      ...(creature.side === 'party' && { hp: creature.hp, maxHp: creature.maxHp }),
    })),
  };
}
