import { kindOfDoor } from '../features/exploration/doors';
import { sidesOf } from '../features/exploration/doorways';
import { isLifted } from '../grid/fog';
import { tilesAlong } from '../grid/geometry';
import { doorsAt } from '../grid/lookup';
import type { PlayState } from '../model/state';
import type { Command, Fact } from '../rules/registered';

/** The players' line for an exploring command. It gives no room's name or key, and no difficulty. */
export function explorationDeed(
  command: Command,
  nameOf: (id: string) => string | undefined,
): string | undefined {
  if (command.type === 'search') return 'The party searches';
  if (command.type === 'leave') return 'The party leaves the dungeon';
  if (command.type === 'plunder') return 'The party takes the loot';
  const name = command.type === 'force' && nameOf(command.actor);
  return name ? `${name} tries ${command.how === 'pick' ? 'a lock' : 'to force a way through'}` : undefined;
}

/** The players' line for a change to a door. `state` is the table just before it. */
export function doorLine(
  { exploration: { visit }, field }: PlayState,
  { doors: [door] }: Extract<Fact, { type: 'doorsSet' }>,
): string | undefined {
  if (!visit || !field || !door || door.secret) return undefined;
  const was = tilesAlong(door.segment)
    .flatMap((tile) => doorsAt(field, tile))
    .find(({ id }) => id === door.id);
  if (!was || !sidesOf(door).some((side) => isLifted(visit.memory.fog, side))) return undefined;
  if (was.open !== door.open) return `A ${kindOfDoor(door)} ${door.open ? 'opens' : 'shuts'}`;
  return was.secret ? 'A secret door is found' : undefined;
}

/** A step that lays a level out is told in one line, or in none where it only brings in the DM's changes. */
export function arrivalLines(
  { exploration: { visit } }: PlayState,
  facts: readonly Fact[],
): string[] | undefined {
  const entered = facts.find((fact) => fact.type === 'levelEntered');
  if (!entered) return undefined;
  if (visit?.dungeon.id !== entered.dungeon.id) return ['The party enters a dungeon'];
  return visit.level.id === entered.level.id ? [] : ['The party goes to another level'];
}
