import type { Scenery } from '../../grid/battlefield';
import type { Level, Room } from '../../model/dungeon';
import type { Visit } from '../../model/exploration';
import { restOf, type Parcel } from '../../model/parcel';
import type { PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { refuse } from '../../util/refusal';
import { ROOM_ARG, roomAt, roomOf, roomTitle, visitOf } from '../rooms/rooms';
import { offerSpoils } from './offering';

export const parcelsIn = ({ parcels = [] }: Visit, holder: Room | Scenery): Parcel[] =>
  (holder.parcels ?? []).flatMap((id) => parcels.find((parcel) => parcel.id === id) ?? []);

/** The loot that has not been taken from a room or a chest, nor offered by hand. `text` is the lines that are only described. */
export function lootLeftIn(state: PlayState, holder: Room | Scenery): { parcels: Parcel[]; text: string } {
  const visit = visitOf(state);
  const taken = visit.memory.taken?.[holder.id];
  const old = new Set(taken?.text.split('\n').map((line) => line.trim()));
  const lines = 'loot' in holder ? holder.loot.split('\n') : [];
  return {
    parcels: restOf(parcelsIn(visit, holder), taken?.counts, state.offered?.byHand),
    text: lines
      .filter((line) => !old.has(line.trim()))
      .join('\n')
      .trim(),
  };
}

/** Whether a room or a chest has given up all that it holds. Loot that is added later can still be taken. */
export function isLooted(state: PlayState, holder: Room | Scenery): boolean {
  const visit = visitOf(state);
  const { parcels, text } = lootLeftIn(state, holder);
  const hasGiven = visit.memory.looted.includes(holder.id) || restOf(parcelsIn(visit, holder)).length > 0;
  return hasGiven && parcels.length === 0 && text === '';
}

/** Any scenery that holds a parcel is a chest. They are the level's own, so that one that is smashed still gives up its loot. */
export const chestsOf = ({ field }: Level): Scenery[] =>
  field.scenery.filter(({ parcels }) => parcels?.length);

export const plunder = defineCommand({
  label: 'Taking a room’s loot',
  args: { room: ROOM_ARG },
  decide(ctx, command): void {
    const visit = visitOf(ctx.state);
    const room = roomOf(visit, command.room);
    if (room.loot.trim() === '' && parcelsIn(visit, room).length === 0)
      refuse(
        `${roomTitle(room)} holds no loot${chestsIn(visit.level, room).length > 0 ? ' but what is in a chest' : ''}.`,
      );
    if (isLooted(ctx.state, room)) refuse(`The loot of ${roomTitle(room)} has been taken.`);
    ctx.announce(`The party takes the loot of ${roomTitle(room)}`);
    takeFrom(ctx, room);
  },
});

/** Offers the loot, if there is any, of scenery that has just been opened. */
export function emptyChest(ctx: StepContext, id: string): void {
  const { visit } = ctx.state.exploration;
  const chest = visit && chestsOf(visit.level).find((each) => each.id === id);
  if (chest && !isLooted(ctx.state, chest)) takeFrom(ctx, chest);
}

export const chestsIn = (level: Level, room: Room): Scenery[] =>
  chestsOf(level).filter(({ at }) => roomAt(level, at) === room);

export function takeFrom(ctx: StepContext, holder: Room | Scenery): void {
  const visit = visitOf(ctx.state);
  ctx.emit({ type: 'lootTaken', room: holder.id });
  offerSpoils(ctx, { parcels: parcelsIn(visit, holder) }, visit.memory.taken?.[holder.id]?.counts);
}
