import { isInside } from '../../field/battlefield';
import { squareAt } from '../../field/geometry';
import { refuse } from '../../refusal';
import type { CommandOf } from '../commands';
import type { PlacedTrap } from '../dungeon/model';
import { moveOn, rouse } from '../exploration/encounters';
import { inMarchingOrder } from '../exploration/party';
import { lurkersIn } from '../exploration/rooms';
import { markSurprise } from '../fight';
import { findRoomFor } from '../placing';
import type { Ruling } from '../ruling';
import { heroesIn, stageOf, type PlayState } from '../state';
import { layTraps } from '../traps/laying';
import type { EncounterCopy } from './model';
import { clearTable } from './pausing';
import { bringOn } from './waves';

/** Whether it would be fought where the party is exploring, with no other fight in the way. */
export function isAtHand(state: PlayState, { room }: { room?: { dungeon: string; level: string } }): boolean {
  const { visit } = state.exploration;
  return (
    room !== undefined &&
    visit?.dungeon.id === room.dungeon &&
    visit.level.id === room.level &&
    stageOf(state) !== 'fighting'
  );
}

function layOwnField(ruling: Ruling, { field, partyAt }: EncounterCopy, traps: readonly PlacedTrap[]): void {
  if (!field) return;
  ruling.emit({ type: 'fieldLaid', field });
  layTraps(ruling, traps);
  const places = partyAt.filter((tile) => isInside(field, squareAt(tile)));
  for (const [nth, { id }] of inMarchingOrder(ruling.state).entries()) findRoomFor(ruling, id, places[nth]);
}

function joinDungeon(ruling: Ruling, { origin, name, room, traps }: EncounterCopy): void {
  moveOn(ruling);
  const { encounter, exploration, traps: laid } = ruling.state;
  if (encounter?.origin === origin) refuse(`“${name}” is at the table already.`);
  const { visit } = exploration;
  const here = visit?.level.rooms.find(({ id }) => id === room?.id);
  if (visit && here && lurkersIn(visit, here).length > 0) rouse(ruling, { type: 'rouse', room: here.id });
  const unlaid = traps.filter(({ id }) => !laid.some((trap) => trap.id === id));
  layTraps(ruling, unlaid, visit?.memory.traps);
}

/** Sets a prepared fight up, ready to start. */
export function setUpEncounter(ruling: Ruling, { copy }: CommandOf<'encounter'>): void {
  const { origin, name, waves, reward, room, partySurprised } = copy;
  ruling.name(`Set up “${name}”`);
  ruling.emit({ type: 'secret' });
  const atHand = isAtHand(ruling.state, copy);
  if (atHand) joinDungeon(ruling, copy);
  else {
    clearTable(ruling);
    layOwnField(ruling, copy, [...(room?.stock.traps ?? []), ...copy.traps]);
  }
  ruling.tell({ text: `Encounter: ${name}`, about: [] });
  ruling.emit({ type: 'encounterSet', encounter: { origin, name, waves, reward } });
  const bands = [...(atHand ? [] : (room?.stock.bands ?? [])), ...copy.bands];
  const foes = bands.flatMap((band) => bringOn(ruling, band));
  // A wave that cannot be read is refused now, and not as its round begins.
  for (const band of waves.flatMap((wave) => wave.bands)) bringOn(ruling.trial(), band);

  const heroes = heroesIn(ruling.state).filter(
    ({ id }) => partySurprised && !partySurprised.but.includes(id),
  );
  const targets = [...heroes, ...foes.filter(({ surprised }) => surprised)].map(({ id }) => id);
  if (targets.length > 0 && ruling.system.surprise)
    markSurprise(ruling, { type: 'surprise', targets, surprised: true });
}
