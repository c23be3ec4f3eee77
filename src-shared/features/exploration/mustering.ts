import { uniq } from 'es-toolkit';
import { isInside } from '../../grid/battlefield';
import { squareAt, type Tile } from '../../grid/geometry';
import { hasHp, hasToken, type Creature } from '../../model/creature';
import { namesFor } from '../../model/names';
import { everyoneIn, stageOf, type PlayState } from '../../model/state';
import { nextDawn } from '../../model/time';
import type { StepContext } from '../../rules/context';
import { followRules } from '../../rules/refit';
import { setHp } from '../../rules/health';
import { joinOrder } from '../../rules/rounds/initiative';
import { fieldOf } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { namesOf, normalized } from '../../util/text';
import { survivorOf } from '../rooms/room-foes';
import { visitOf, type Waiting } from '../rooms/rooms';
import { findRoomFor } from '../roster/placing';
import { addFoesAt, MOST_CREATURES } from '../roster/roster';
import { catchUpAfflictions } from './catching-up';
import { makeRoom } from './party';
import { returned } from './survivors';

const placeOf = (state: PlayState, { at }: Waiting): Tile | undefined =>
  isInside(fieldOf(state), squareAt(at)) ? at : undefined;

const markRoused = (ctx: StepContext, creature: string, { id, hidden }: Waiting): void =>
  ctx.emit({ type: 'roomFoeRoused', creature, roomFoe: id, unseen: !hidden });

function bringNew(ctx: StepContext, kin: readonly Waiting[]): string[] {
  const [first] = kin;
  if (!first) return [];
  if (!first.design) {
    ctx.tell({ text: `${first.name} is no longer in the bestiary, and stays away`, about: [] });
    for (const { id } of kin) ctx.emit({ type: 'roomFoeSettled', roomFoe: id, foeStatus: 'gone' });
    return [];
  }
  const places = kin.map((each) => placeOf(ctx.state, each));
  const joining = { ...first.design, near: places[0], traits: { ...first.design.traits, hidden: 'on' } };
  const ids = kin.map(({ id }) => ctx.ids.forRoomFoe(ctx.state, id));
  const settle = (creature: Creature, nth: number): void => {
    const roomFoe = kin[nth] ?? first;
    if (hasHp(creature)) setHp(ctx, creature, Math.max(1, creature.maxHp - roomFoe.wounds), null);
    markRoused(ctx, creature.id, roomFoe);
  };
  return addFoesAt(ctx, joining, places, settle, ids);
}

/** A survivor keeps its name. Where someone at the table has that, it gets a number that nobody has. */
function nameOnReturn(state: PlayState, { name }: Creature, returning: readonly Creature[]): string {
  if (!everyoneIn(state).some((other) => normalized(other.name) === normalized(name))) return name;
  return namesFor({ ...state, creatures: [...state.creatures, ...returning] }, name, 1)[0] ?? name;
}

function bringBack(ctx: StepContext, waiting: readonly Waiting[]): string[] {
  const { system } = ctx;
  const survivors = waiting.flatMap((roomFoe) => {
    const { creature, design, since = 0 } = survivorOf(visitOf(ctx.state), roomFoe.id) ?? {};
    return creature ? { roomFoe, since, creature: returned(system, creature, design, roomFoe.design) } : [];
  });
  if (ctx.state.creatures.length + survivors.length > MOST_CREATURES)
    refuse(`The table holds at most ${MOST_CREATURES} creatures.`);
  const returning = survivors.map(({ creature }) => creature);
  const joiners = survivors.map(({ roomFoe, since, creature }): Creature => {
    const id = ctx.ids.forRoomFoe(ctx.state, roomFoe.id);
    const name = nameOnReturn(ctx.state, creature, returning);
    const at = hasToken(creature) ? (placeOf(ctx.state, roomFoe) ?? null) : null;
    ctx.emit({ type: 'creatureJoined', creature: { ...creature, id, name, at, hidden: true } });
    if (!at) findRoomFor(ctx, id);
    markRoused(ctx, id, roomFoe);
    followRules(ctx, ctx.creature(id));
    if (nextDawn(since) <= ctx.state.clock) system.round.rests?.dawn?.(ctx, [ctx.creature(id)]);
    return ctx.creature(id);
  });
  if (joiners.length === 0) return [];
  const ids = joiners.map(({ id }) => id);
  const breakdown = stageOf(ctx.state) === 'fighting' ? joiners.map((each) => joinOrder(ctx, each)) : [];
  ctx.tell({
    text: `${namesOf(joiners)} ${joiners.length === 1 ? 'joins' : 'join'} the foes`,
    about: ids,
    ...(breakdown.length > 0 && { breakdown }),
  });
  catchUpAfflictions(ctx, ids);
  return ids;
}

/** Brings waiting foes to the table. Survivors come first, so that new foes are numbered on from them. All join hidden, and `showFoes` reveals them. */
export function muster(ctx: StepContext, waiting: readonly Waiting[]): void {
  makeRoom(ctx, bringBack(ctx, waiting));
  const unmet = waiting.filter(({ creature }) => !creature);
  for (const group of uniq(unmet.map((each) => each.group))) {
    const kin = unmet.filter((each) => each.group === group);
    makeRoom(ctx, bringNew(ctx, kin));
  }
}
