import { isInside } from '../../field/battlefield';
import { squareAt, type Tile } from '../../field/geometry';
import { refuse } from '../../refusal';
import { distinct, folded, namesOf } from '../../text';
import { setHp } from '../health';
import { joinOrder } from '../initiative';
import { namesFor } from '../names';
import { findRoomFor } from '../placing';
import { addFoesAt, MOST_CREATURES } from '../roster';
import type { Ruling } from '../ruling';
import { fieldOf } from '../space';
import { everyoneIn, stageOf, type Creature, type PlayState } from '../state';
import { nextDawn } from '../time';
import { catchUpAfflictions } from './catching-up';
import { makeRoom } from './party';
import { survivorOf } from './room-foes';
import type { Waiting } from './rooms';
import { visitOf } from './state';
import { returned } from './survivors';

const placeOf = (state: PlayState, { at }: Waiting): Tile | undefined =>
  isInside(fieldOf(state), squareAt(at)) ? at : undefined;

const markRoused = <Sheet>(ruling: Ruling<Sheet>, creature: string, { id, hidden }: Waiting): void =>
  ruling.emit({ type: 'lurkerRoused', creature, lurker: id, unseen: !hidden });

function bringNew<Sheet>(ruling: Ruling<Sheet>, kin: readonly Waiting[]): string[] {
  const [first] = kin;
  if (!first) return [];
  if (!first.design) {
    ruling.tell({ text: `${first.name} is no longer in the bestiary, and stays away`, about: [] });
    for (const { id } of kin) ruling.emit({ type: 'lurkerSettled', lurker: id, fate: 'gone' });
    return [];
  }
  const places = kin.map((each) => placeOf(ruling.state, each));
  const joining = { ...first.design, near: places[0], traits: { ...first.design.traits, hidden: 'on' } };
  const ids = kin.map(({ id }) => ruling.ids.forRoomFoe(ruling.state, id));
  const settle = (creature: Creature, nth: number): void => {
    const lurker = kin[nth] ?? first;
    setHp(ruling, creature, Math.max(1, creature.maxHp - lurker.wounds), null);
    markRoused(ruling, creature.id, lurker);
  };
  return addFoesAt(ruling, joining, places, settle, ids);
}

/** A survivor keeps its name. Where someone at the table has that, it gets a number that nobody has. */
function nameOnReturn(state: PlayState, { name }: Creature, returning: readonly Creature[]): string {
  if (!everyoneIn(state).some((other) => folded(other.name) === folded(name))) return name;
  return namesFor({ ...state, creatures: [...state.creatures, ...returning] }, name, 1)[0] ?? name;
}

function bringBack<Sheet>(ruling: Ruling<Sheet>, waiting: readonly Waiting[]): string[] {
  const { system } = ruling;
  const survivors = waiting.flatMap((lurker) => {
    const { creature, design, since = 0 } = survivorOf(visitOf(ruling.state), lurker.id) ?? {};
    return creature ? { lurker, since, creature: returned(system, creature, design, lurker.design) } : [];
  });
  if (ruling.state.creatures.length + survivors.length > MOST_CREATURES)
    refuse(`The table holds at most ${MOST_CREATURES} creatures.`);
  const returning = survivors.map(({ creature }) => creature);
  const joiners = survivors.map(({ lurker, since, creature }): Creature<Sheet> => {
    const id = ruling.ids.forRoomFoe(ruling.state, lurker.id);
    const name = nameOnReturn(ruling.state, creature, returning);
    const at = placeOf(ruling.state, lurker) ?? null;
    ruling.emit({ type: 'creatureJoined', creature: { ...creature, id, name, at, hidden: true } });
    if (!at) findRoomFor(ruling, id);
    markRoused(ruling, id, lurker);
    if (nextDawn(since) <= ruling.state.clock) system.rests?.dawn?.(ruling, [ruling.creature(id)]);
    return ruling.creature(id);
  });
  if (joiners.length === 0) return [];
  const ids = joiners.map(({ id }) => id);
  const working = stageOf(ruling.state) === 'fighting' ? joiners.map((each) => joinOrder(ruling, each)) : [];
  ruling.tell({
    text: `${namesOf(joiners)} ${joiners.length === 1 ? 'joins' : 'join'} the foes`,
    about: ids,
    ...(working.length > 0 && { working }),
  });
  catchUpAfflictions(ruling, ids);
  return ids;
}

/** Brings waiting foes to the table. Survivors come first, so that new foes are numbered on from them. All join hidden, and `showFoes` reveals them. */
export function muster<Sheet>(ruling: Ruling<Sheet>, waiting: readonly Waiting[]): void {
  makeRoom(ruling, bringBack(ruling, waiting));
  const unmet = waiting.filter(({ creature }) => !creature);
  for (const group of distinct(unmet.map((each) => each.group))) {
    const kin = unmet.filter((each) => each.group === group);
    makeRoom(ruling, bringNew(ruling, kin));
  }
}
