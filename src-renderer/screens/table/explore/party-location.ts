import { foesOf } from '#shared/features/rooms/room-foes';
import type { Waiting } from '#shared/features/rooms/rooms';
import { isFoe, type Creature } from '#shared/model/creature';
import type { Room } from '#shared/model/dungeon';
import { stageOf, type PlayState } from '#shared/model/state';
import { commandToStartRoomFight } from '#shared/prep/encounters/running';
import type { Command } from '#shared/rules/registered';
import type { Session } from '../../../state/session.svelte';

export function currentRoom({ exploration: { visit } }: PlayState): Room | undefined {
  return visit?.level.rooms.find(({ id }) => id === visit.room);
}

/** Whether a fight is being set up, fought or wrapped up. Hidden foes from other rooms do not count. */
export function isFightAtHand(state: PlayState): boolean {
  const { visit } = state.exploration;
  const room = currentRoom(state);
  const own = visit && room ? foesOf(visit, room).map(({ id }) => id) : [];
  const isFarOff = ({ id, hidden }: Creature): boolean =>
    hidden &&
    (visit?.roused.some(({ creature, roomFoe }) => creature === id && !own.includes(roomFoe)) ?? false);
  return stageOf(state) !== 'setup' || state.creatures.some((each) => isFoe(each) && !isFarOff(each));
}

/** The command for the Table's main button in a dungeon, or undefined where the usual one applies. */
export function mainButtonInDungeon({
  state,
  prep,
}: Session): { label: string; command: Command } | undefined {
  const { visit } = state.exploration;
  const room = currentRoom(state);
  if (!visit) return undefined;
  if (stageOf(state) === 'ended') return { label: 'Keep exploring', command: { type: 'newFight' } };
  const command =
    stageOf(state) === 'setup' && room ? commandToStartRoomFight(prep.campaign, state, room.id) : undefined;
  return command && { label: 'Begin the encounter', command };
}

export function lookOf({ name, design, creature }: Waiting): {
  creature: Pick<Creature, 'name' | 'side' | 'icon' | 'picture'>;
  size: number;
} {
  const { icon = null, picture = null, size } = creature ?? design?.traits ?? {};
  return { creature: { name, side: 'foes', icon, picture }, size: Number(size) || 1 };
}
