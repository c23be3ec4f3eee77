/**
 * The players' view of the table. This folder builds all that is shown of a game without the DM's screens: the players'
 * table, map and log, and the report that the command line prints.
 */

import { upperFirst } from 'es-toolkit';
import type { Game } from '../engine/game';
import { knownCountersOf, mayBeNamed } from '../features/secrecy/enchantments';
import { runsOf } from '../grid/fog';
import { tilesOf, type Rect, type Tile } from '../grid/geometry';
import { isHero, isWithParty, type Creature, type HeroColour, type Side } from '../model/creature';
import type { LooseItem } from '../model/item';
import { playersTextOf } from '../markdown/players-text';
import type { SceneKind } from '../model/scene';
import { findCreature, stageOf, type PlayState } from '../model/state';
import { conditionNames } from '../rules/conditions';
import { countsByName } from '../rules/resources';
import { isSurprised } from '../rules/rounds/turns';
import { healthOf, isExplored, isSeen, publicName, seenAs, seenScene, type Health } from '../rules/sight';
import { systemIn } from '../rules/system/definable';
import type { HealthTerms } from '../rules/system/sheet';
import type { RuleSystem } from '../rules/system/system';
import { hindsightOf } from './hindsight';
import { latestOf } from './latest';
import type { Account } from './log';
import { inReadingOrder, mapOrigin, relativeTo, seenMap, type SeenMap } from './map';
import { seenTraps, type SeenTrap } from './traps';
import { apparentTurn, publicRoundName } from './turn';

export interface SeenCreature {
  /** There is no id, since ids count what is hidden. A name is unique within a side. */
  name: string;
  side: Side;
  health: Health;
  conditions: string[];
  icon: string | null;
  picture: string | null;
  at: Tile | null;
  size: number;
  /** Set for a lair or a hazard. */
  tokenless?: true;
  /** Set for a creature that the party meets in the open scene. */
  npc?: true;
  /** The game's word for it, such as "surprised", during the round that it is so. */
  surprise?: string;
  /** For the party alone. */
  colour?: HeroColour;
  defaultIcon?: string;
  hp?: number;
  maxHp?: number;
  tempHp?: number;
  counters?: Record<string, number>;
}

/**
 * The part of the table that players may know. It is built key by key, so whatever is added to the state stays secret
 * until it is listed here. All places are relative to `map`: see `mapOrigin`.
 */
export interface SeenTable {
  /** Set in a game with a name or a count of its own for health. */
  health?: HealthTerms;
  fighting: boolean;
  round: number | null;
  /** Such as "Round 2", while there is a fight. */
  roundName: string | null;
  active: string | null;
  next: string | null;
  order: string[];
  combatants: SeenCreature[];
  map: SeenMap | null;
  zones: { name: string; tiles: Tile[] }[];
  /** The items that lie on the ground. */
  things: { name: string; at: Tile }[];
  /** Left out while they know of none. */
  traps?: SeenTrap[];
  scene: { kind: SceneKind; text: string } | null;
}

/** The table, the latest public lines of the log, and the rolls of the last step among them. */
export type PlayersView = SeenTable & Account;

function seenCreature(system: RuleSystem, state: PlayState, creature: Creature, origin: Tile): SeenCreature {
  const { side, icon, picture, at, size, hp, maxHp, tempHp } = creature;
  const health = healthOf(creature);
  const effects = creature.effects.filter((effect) => mayBeNamed(system, state, creature, effect));
  // A game's own words, such as "unstable", would say how far below 0 a foe is.
  const derivedStatuses = (): string[] => (health === 'unhurt' ? [] : [health]);
  const wording = isHero(creature) ? system : { ...system, combat: { ...system.combat, derivedStatuses } };
  return {
    name: publicName(state, creature),
    side,
    health,
    conditions: conditionNames(wording, { ...creature, effects }),
    icon,
    picture,
    at: at && relativeTo(origin, at),
    size,
    ...(creature.tokenless && { tokenless: true }),
    ...(!isWithParty(creature) && seenScene(state)?.npcs.includes(creature.id) && { npc: true }),
    ...(isHero(creature) && {
      colour: creature.colour,
      defaultIcon: creature.defaultIcon,
      hp,
      maxHp,
      tempHp,
      counters: countsByName(knownCountersOf(system, state, creature)),
    }),
  };
}

/** A loose item as players see it. Its name is worded afresh, since the DM's has the owner's real name and number. */
function seenThing(state: PlayState, item: LooseItem, origin: Tile): SeenTable['things'][number] | undefined {
  const { what, at, holder, owner, hidden } = item;
  if (!at || holder !== null || hidden || !isExplored(state, at) || findCreature(state, owner)?.hidden)
    return undefined;
  const known = seenAs(state, owner);
  return { name: known ? `${known.name}’s ${what}` : upperFirst(what), at: relativeTo(origin, at) };
}

function exploredPartOf(state: PlayState, rect: Rect, origin: Tile): Rect[] {
  const tiles = tilesOf(rect).filter((tile) => isExplored(state, tile));
  const parts = tiles.length === rect.w * rect.h ? [rect] : runsOf(tiles);
  return parts.map(({ w, h, ...corner }) => ({ ...relativeTo(origin, corner), w, h }));
}

export function seenTable(rules: RuleSystem, state: PlayState): SeenTable {
  const system = systemIn(rules, state);
  const origin = mapOrigin(state);
  const { round, order, active, next } = apparentTurn(system, state);
  const fighting = stageOf(state) === 'fighting';
  // Surprise is shown only in the fight's real round: earlier it would give the ambush away, and a hidden turn can make
  // the next round seem to have begun.
  const surprise = fighting && round === state.fight.round ? system.round.surprise?.marked : undefined;
  const combatants = new Map<Creature, SeenCreature>(
    state.creatures
      .filter((creature) => isSeen(state, creature))
      .map((creature) => [
        creature,
        {
          ...seenCreature(system, state, creature, origin),
          ...(surprise && isSurprised(state, creature.id) && { surprise }),
        },
      ]),
  );
  const nameOf = (creature?: Creature): string | null => (creature && combatants.get(creature)?.name) ?? null;
  const scene = seenScene(state);
  const traps = seenTraps(system, state)
    .flatMap((trap) => exploredPartOf(state, trap.rect, origin).map((rect) => ({ ...trap, rect })))
    .sort((a, b) => inReadingOrder(a.rect, b.rect));
  return {
    ...(system.health && { health: system.health }),
    fighting,
    round,
    roundName: fighting && round !== null ? publicRoundName(state, round) : null,
    active: nameOf(active),
    next: nameOf(next),
    order: order.flatMap((creature) => nameOf(creature) ?? []),
    combatants: [...combatants.values()],
    map: seenMap(state),
    zones: state.creatures.flatMap((maker) =>
      maker.effects.flatMap((effect) => {
        const tiles = effect.zone?.tiles.filter((tile) => isExplored(state, tile)) ?? [];
        return tiles.length > 0 && mayBeNamed(system, state, maker, effect)
          ? { name: effect.name, tiles: tiles.map((tile) => relativeTo(origin, tile)) }
          : [];
      }),
    ),
    things: state.looseItems.flatMap((item) => seenThing(state, item, origin) ?? []),
    ...(traps.length > 0 && { traps }),
    scene: scene ? { kind: scene.kind, text: playersTextOf(scene) } : null,
  };
}

/** The players' view now, or after the first `count` steps. What the DM has hidden since stays hidden. */
export function playersViewOf(game: Game, count: number = game.steps.length): PlayersView {
  const table = hindsightOf(game).table(game.stateAfter(count));
  return { ...seenTable(game.system, table), ...latestOf(game, count) };
}
