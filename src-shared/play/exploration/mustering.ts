import { isInside } from '../../field/battlefield';
import { squareAt, type Tile } from '../../field/geometry';
import { refuse } from '../../refusal';
import { distinct, namesOf } from '../../text';
import { setHp } from '../health';
import { joinOrder } from '../initiative';
import { kindOf, namesFor } from '../names';
import { findRoomFor } from '../placing';
import { addFoesAt, MOST_CREATURES } from '../roster';
import type { Ruling } from '../ruling';
import { fieldOf } from '../space';
import { stageOf, type Creature, type Effect, type PlayState } from '../state';
import { nextDawn } from '../time';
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

/** An affliction does not run its course while its bearer is off the table. */
const resumedAt = (clock: number, effect: Effect): Effect =>
  effect.course
    ? { ...effect, course: { ...effect.course, due: Math.max(effect.course.due, clock) } }
    : effect;

function bringBack<Sheet>(ruling: Ruling<Sheet>, kin: readonly Waiting[]): string[] {
  const { system } = ruling;
  const survivors = kin.flatMap((lurker) => {
    const { creature, design, since = 0 } = survivorOf(visitOf(ruling.state), lurker.id) ?? {};
    return creature ? { lurker, since, creature: returned(system, creature, design, lurker.design) } : [];
  });
  if (ruling.state.creatures.length + survivors.length > MOST_CREATURES)
    refuse(`The table holds at most ${MOST_CREATURES} creatures.`);
  const kinds = survivors.map(({ creature }) => kindOf(creature.name));
  const names = new Map(
    distinct(kinds).map((kind) => [
      kind,
      namesFor(ruling.state, kind, kinds.filter((each) => each === kind).length),
    ]),
  );
  const joiners = survivors.map(({ lurker, since, creature }): Creature<Sheet> => {
    const id = ruling.ids.forRoomFoe(ruling.state, lurker.id);
    const name = names.get(kindOf(creature.name))?.shift() ?? creature.name;
    const at = placeOf(ruling.state, lurker) ?? null;
    const effects = creature.effects.map((effect) => resumedAt(ruling.state.clock, effect));
    ruling.emit({ type: 'creatureJoined', creature: { ...creature, id, name, at, effects, hidden: true } });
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
  return ids;
}

/** Brings waiting foes to the table, group by group. They join hidden, and `showFoes` reveals them. */
export function muster<Sheet>(ruling: Ruling<Sheet>, waiting: readonly Waiting[]): void {
  for (const group of distinct(waiting.map((each) => each.group))) {
    const kin = waiting.filter((each) => each.group === group);
    const unmet = kin.filter(({ creature }) => !creature);
    makeRoom(ruling, [...bringBack(ruling, kin), ...bringNew(ruling, unmet)]);
  }
}
