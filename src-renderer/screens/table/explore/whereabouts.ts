import { foesOf } from '#shared/features/rooms/room-foes';
import { visitOf, type Waiting } from '#shared/features/rooms/rooms';
import type { Scenery } from '#shared/grid/battlefield';
import type { Creature } from '#shared/model/creature';
import type { Room, Stair } from '#shared/model/dungeon';
import { stageOf, type PlayState } from '#shared/model/state';
import { takingStairs } from '#shared/prep/dungeon/visiting';
import { commandToRouse } from '#shared/prep/encounters/running';
import type { Command } from '#shared/rules/registered';
import { attempt } from '#shared/util/refusal';
import type { Session } from '../../../state/session.svelte';
import type { TableUi } from '../../../state/table-ui.svelte';

export function roomInHand({ exploration: { visit } }: PlayState): Room | undefined {
  return visit?.level.rooms.find(({ id }) => id === visit.room);
}

/** Whether the DM is seeing to a fight, before or after it, rather than to the dungeon. */
export function isMustering(state: PlayState): boolean {
  const { visit } = state.exploration;
  const room = roomInHand(state);
  const own = visit && room ? foesOf(visit, room).map(({ id }) => id) : [];
  const isFarOff = ({ id, hidden }: Creature): boolean =>
    hidden &&
    (visit?.roused.some(({ creature, roomFoe }) => creature === id && !own.includes(roomFoe)) ?? false);
  return (
    stageOf(state) !== 'setup' || state.creatures.some((each) => each.side === 'foes' && !isFarOff(each))
  );
}

/** What the onward key does in a dungeon, where that is not what it does elsewhere. */
export function onwardInDungeon({ state, prep }: Session): { label: string; command: Command } | undefined {
  const [{ visit }, room] = [state.exploration, roomInHand(state)];
  if (!visit) return undefined;
  if (stageOf(state) === 'ended') return { label: 'Explore on', command: { type: 'newFight' } };
  const command =
    stageOf(state) === 'setup' && room ? commandToRouse(prep.campaign, state, room.id) : undefined;
  return command && { label: 'Begin the encounter', command };
}

export function lookOf({ name, design, creature }: Waiting): {
  creature: Pick<Creature, 'name' | 'side' | 'icon' | 'picture'>;
  size: number;
} {
  const { icon = null, picture = null, size } = creature ?? design?.traits ?? {};
  return { creature: { name, side: 'foes', icon, picture }, size: Number(size) || 1 };
}

export function openChest(table: TableUi, { id }: Scenery): void {
  const [by] = table.selection.heroIds;
  table.send({ type: 'openChest', chest: id, ...(by && { by }) });
}

export function takeStairs(table: TableUi, stair: Stair): void {
  const { prep, state } = table.session;
  const taking = attempt(() => takingStairs(prep.campaign, visitOf(state), stair));
  if (taking.kind === 'value') table.send(taking.value);
  else table.notices.say(taking.reason);
}

export function search(table: TableUi): void {
  const targets = table.session.active
    ? table.selection.subjects.map(({ id }) => id)
    : table.selection.heroIds;
  table.send({ type: 'search', targets, options: {} });
}
