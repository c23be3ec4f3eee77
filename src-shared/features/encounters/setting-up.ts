/** Brings a prepared encounter to the table, with its waves, and pauses one fight for another. */

import { omit } from 'es-toolkit';
import { isInside } from '../../grid/battlefield';
import { squareAt, type Tile } from '../../grid/geometry';
import type { Room } from '../../model/dungeon';
import { encounterCopySchema, roomFightOf, type EncounterCopy, type RoomFight } from '../../model/encounter';
import { levelCopySchema, type LevelCopy } from '../../model/level';
import { stageOf, teamIn, type PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { markSurprise } from '../../rules/rounds/fight';
import { fieldOf } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { moveOn, springSurprise, wakeRoom } from '../exploration/encounters';
import { inMarchingOrder, requirePeace } from '../exploration/party';
import { restartFight } from '../exploration/room-fights';
import { enter, levelEnteredIn } from '../exploration/visits';
import { fightIn } from '../rooms/room-foes';
import { findRoomFor } from '../roster/placing';
import { layTraps } from '../traps/laying';
import { clearTable } from './pausing';
import { bringOn } from './waves';
import * as arg from '../../rules/commands/args';

interface Located {
  room?: { dungeon: string; level: string };
}

const isOnLevelOf = ({ exploration: { visit } }: PlayState, { room }: Located): boolean =>
  room !== undefined && visit?.dungeon.id === room.dungeon && visit.level.id === room.level;

/** Whether an encounter would be fought where the party is exploring, with no other fight in the way. */
export const isAtHand = (state: PlayState, copy: Located): boolean =>
  isOnLevelOf(state, copy) && stageOf(state) !== 'fighting';

function placeParty(ctx: StepContext, partyAt: readonly Tile[]): void {
  const places = partyAt.filter((tile) => isInside(fieldOf(ctx.state), squareAt(tile)));
  for (const [nth, { id }] of inMarchingOrder(ctx.state).entries()) findRoomFor(ctx, id, places[nth]);
}

function layOwnField(ctx: StepContext, { field, partyAt, traps, room }: EncounterCopy): void {
  clearTable(ctx);
  if (!field) return;
  ctx.emit({ type: 'fieldLaid', field });
  layTraps(ctx, [...(room?.stock.traps ?? []), ...traps]);
  placeParty(ctx, partyAt);
}

function goToRoom(ctx: StepContext, copy: EncounterCopy, level: LevelCopy): void {
  if (isOnLevelOf(ctx.state, copy)) requirePeace(ctx.state, 'you run another on the same level');
  clearTable(ctx);
  enter.decide(ctx, { copy: level, at: copy.partyAt[0] });
  placeParty(ctx, copy.partyAt);
}

/** The room's foes and the encounter's come from where they wait, and the dungeon remembers how it goes. */
function fightInRoom(ctx: StepContext, room: Room, fight: RoomFight): void {
  restartFight(ctx, room, fight);
  wakeRoom(ctx, room);
  springSurprise(ctx, room);
}

function fightApart(ctx: StepContext, copy: EncounterCopy): void {
  const { origin, name, waves, reward, room, partySurprised } = copy;
  ctx.emit({ type: 'encounterSet', encounter: { origin, name, waves, reward } });
  const foes = [...(room?.stock.bands ?? []), ...copy.bands].flatMap((band) => bringOn(ctx, band));
  const targets = [
    ...teamIn(ctx.state).filter(({ id }) => partySurprised && !partySurprised.but.includes(id)),
    ...foes.filter(({ surprised }) => surprised),
  ].map(({ id }) => id);
  if (targets.length > 0 && ctx.system.round.surprise) markSurprise(ctx, { targets, surprised: true });
}

/** Sets a prepared fight up, ready to start. */
export const setUpEncounter = defineCommand({
  args: {
    copy: arg.copy(encounterCopySchema),
    /** The level of the encounter's room, to take the party into. On a bare field, players would see all of it. */
    level: arg.optional(arg.copy(levelCopySchema)),
  },
  setsUp: true,
  withoutCopy: (command) => ({ ...omit(command, ['level']), copy: { ...command.copy, field: null } }),
  withCopy(command, facts) {
    const field = command.copy.field ?? facts.find((fact) => fact.type === 'fieldLaid')?.field ?? null;
    return { level: levelEnteredIn(facts), ...command, copy: { ...command.copy, field } };
  },
  decide(ctx, { copy, level }): void {
    const { origin, name, waves, traps } = copy;
    ctx.name(`Set up “${name}”`);
    ctx.emit({ type: 'secret' });
    if (level && !isAtHand(ctx.state, copy)) goToRoom(ctx, copy, level);
    const atHand = isAtHand(ctx.state, copy);
    if (atHand) moveOn(ctx);
    else layOwnField(ctx, copy);
    const { encounter, exploration, traps: laid } = ctx.state;
    const { visit } = exploration;
    const room = visit?.level.rooms.find(({ id }) => id === copy.room?.id);
    const rival = visit && room && encounter?.rooms?.includes(room.id) ? fightIn(visit, room.id) : undefined;
    if (rival || (atHand && encounter?.origin === origin))
      refuse(`“${rival?.name ?? name}” is at the table already.`);
    ctx.tell({ text: `Encounter: ${name}`, about: [] });
    const fight = roomFightOf(copy);
    if (room && fight) fightInRoom(ctx, room, fight);
    else {
      // The party is on the level, whose copy is older than the room.
      if (atHand)
        layTraps(
          ctx,
          traps.filter(({ id }) => !laid.some((trap) => trap.id === id)),
        );
      fightApart(ctx, copy);
    }
    // A wave that cannot be read is refused now, and not as its round begins.
    for (const band of waves.flatMap((wave) => wave.bands)) bringOn(ctx.trial(), band);
  },
});
