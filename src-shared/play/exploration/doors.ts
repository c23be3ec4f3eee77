import type { Door } from '../../field/battlefield';
import { doorName } from '../../field/lookup';
import { isInView } from '../../field/sight';
import { refuse } from '../../refusal';
import { passTime } from '../clock';
import type { CommandOf } from '../commands';
import { readFields } from '../fields';
import type { Ruling } from '../ruling';
import { fieldOf } from '../space';
import { findCreature, stageOf, type PlayState } from '../state';
import type { RuleSystem } from '../system';
import { KNACK_FIELDS, tryKnack } from '../traps/knacks';
import { openRigged } from '../traps/meeting';
import { isAtDoor, sideBeyond, sidesOf, tileOff } from './doorways';
import { reachRoom } from './fog';
import { approach, marchersOf } from './marching';
import { explorersOf, isStanding, type Standing } from './party';
import { isExploring, roomAt } from './rooms';

/** House defaults, for an attempt outside a fight. */
const SECONDS = { pick: 60, bash: 10 };
/** A door may stand at the far end of a short passage from its room. */
const DEEPEST_DOORWAY = 2;

const doorOf = (state: PlayState, id: string): Door =>
  fieldOf(state).doors.find((door) => door.id === id) ?? refuse('That door is not there.');

export const difficultyOf = (
  { hazards }: Pick<RuleSystem, 'hazards'>,
  { difficulty }: Door,
  knack: 'pick' | 'bash' | 'notice',
): number => difficulty ?? hazards[knack].usual.medium;

export const kindOfDoor = ({ portcullis }: Door): string => (portcullis ? 'portcullis' : 'door');

function showRoomBeyond<Sheet>(ruling: Ruling<Sheet>, door: Door, opener: Standing): void {
  const { visit } = ruling.state.exploration;
  const side = sideBeyond(door, opener.at);
  for (let steps = 1; visit && steps <= DEEPEST_DOORWAY; steps++) {
    const tile = tileOff(door, side * steps);
    if (!isInView(fieldOf(ruling.state), tileOff(door, -side), tile)) return;
    const room = roomAt(visit.level, tile);
    if (room) return reachRoom(ruling, room, tile, true);
  }
}

function throwOpen<Sheet>(ruling: Ruling<Sheet>, door: Door, opener: Standing | undefined): void {
  const plain = { ...(door.locked && { locked: false }), ...(door.secret && { secret: false }) };
  ruling.emit({ type: 'doorsSet', doors: [{ ...door, ...plain, open: true }] });
  if (opener) showRoomBeyond(ruling, door, opener);
}

function stayShut<Sheet>(ruling: Ruling<Sheet>, door: Door): void {
  const text = `The ${kindOfDoor(door)} is left shut`;
  if (!ruling.facts.some((fact) => fact.type === 'named' && fact.eventful)) ruling.rename(text);
  ruling.tell({ text, about: [] });
}

/** Whoever has the turn pays for a door that it stands at. Any other door is worked by the DM's hand. Says who paid what. */
function payForDoor<Sheet>(ruling: Ruling<Sheet>, door: Door): string | undefined {
  const { system, state } = ruling;
  const actor = findCreature(state, state.fight.active);
  if (!system.payForDoor || !actor?.at) return undefined;
  return isAtDoor(state, { at: actor.at, size: actor.size }, door)
    ? `${actor.name}, ${system.payForDoor(ruling, actor)}`
    : `free: ${actor.name} is not at it`;
}

/** In a dungeon and outside a fight, the party walks up to it first, where it has a way there. */
export function swingDoor<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'swing'>): void {
  const door = doorOf(ruling.state, command.door);
  const { open, by = [], byHand } = command;
  const title = `A ${kindOfDoor(door)} ${open ? 'opens' : 'shuts'}`;
  const heroAtIt = (): Standing<Sheet> | undefined => {
    const there = explorersOf(ruling.state).filter(
      (hero) => (by.length === 0 || by.includes(hero.id)) && isAtDoor(ruling.state, hero, door),
    );
    return there.find(({ id }) => id === ruling.state.fight.active) ?? there[0];
  };
  ruling.name(title);
  if (open && door.secret) ruling.object('The party has not found that secret door.');
  if (open && door.locked) ruling.object(`That ${kindOfDoor(door)} is locked.`);
  if (!byHand && isExploring(ruling.state) && !heroAtIt()) {
    const outcome = approach(ruling, marchersOf(ruling.state, by), sidesOf(door));
    if (outcome === 'stopped') return open ? stayShut(ruling, door) : undefined;
    if (outcome === 'no way') ruling.object(`The party has no open way to that ${kindOfDoor(door)}.`);
  }
  const aside = byHand ? undefined : payForDoor(ruling, door);
  const opener = heroAtIt();
  if (open && !byHand && !openRigged(ruling, door.id, isExploring(ruling.state) ? opener?.id : undefined))
    return stayShut(ruling, door);
  ruling.tell({ text: title, ...(aside && { aside }), about: [] });
  if (open) throwOpen(ruling, door, opener);
  else ruling.emit({ type: 'doorsSet', doors: [{ ...door, open }] });
}

export function forceDoor<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'force'>): void {
  const { how } = command;
  const door = doorOf(ruling.state, command.door);
  const options = readFields(KNACK_FIELDS, command.options);
  const { id, name, life } = ruling.creature(command.actor);
  const kind = kindOfDoor(door);
  const standing = (): Standing<Sheet> | undefined =>
    [ruling.creature(id)].filter(isStanding).find((actor) => isAtDoor(ruling.state, actor, door));
  if (door.open) refuse(`That ${kind} stands open.`);
  if (how === 'pick' && !door.locked) refuse(`That ${kind} is not locked.`);
  ruling.name(how === 'pick' ? `${name} tries a lock` : `${name} tries to force a ${kind}`);
  if (door.secret) ruling.object('The party has not found that secret door.');
  if (life !== 'up') ruling.object(`${name} is ${life}.`);
  if (isExploring(ruling.state) && !standing()) {
    const party = marchersOf(ruling.state, []);
    const marchers = [...party.filter((hero) => hero.id === id), ...party.filter((hero) => hero.id !== id)];
    if (marchers[0]?.id === id && approach(ruling, marchers, sidesOf(door)) === 'stopped') return;
  }
  if (!standing()) ruling.object(`${name} is not beside that ${kind}.`);
  ruling.system.hazards.pay?.(ruling, ruling.creature(id), how);

  const texts =
    how === 'pick'
      ? { success: `${name} picks the lock`, failure: `${name} fails to pick the lock` }
      : { success: `${name} forces the ${kind}`, failure: `The ${kind} holds against ${name}` };
  const difficulty = difficultyOf(ruling.system, door, how);
  if (tryKnack(ruling, ruling.creature(id), how, difficulty, texts, options)) {
    if (how === 'bash' && openRigged(ruling, door.id, id))
      throwOpen(ruling, door, ruling.creature(id).side === 'party' ? standing() : undefined);
    else ruling.emit({ type: 'doorsSet', doors: [{ ...door, locked: false }] });
  }
  if (stageOf(ruling.state) !== 'fighting') passTime(ruling, SECONDS[how]);
}

export function alterDoor<Sheet>(ruling: Ruling<Sheet>, { door: id, how }: CommandOf<'alterDoor'>): void {
  const door = doorOf(ruling.state, id);
  if (how === 'find') {
    if (!door.secret) refuse(`That ${kindOfDoor(door)} is no secret.`);
    ruling.announce(`A ${doorName(door)} is found`);
    return ruling.emit({ type: 'doorsSet', doors: [{ ...door, secret: false }] });
  }
  const locked = how === 'lock';
  if (locked === Boolean(door.locked))
    refuse(`That ${kindOfDoor(door)} is ${locked ? 'locked already' : 'not locked'}.`);
  if (door.open) refuse('Shut it first.');
  ruling.announce(`A ${kindOfDoor(door)} is ${how}ed`);
  ruling.emit({ type: 'doorsSet', doors: [{ ...door, locked }] });
}
