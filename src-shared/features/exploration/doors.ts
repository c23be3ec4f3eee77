import type { Choice } from '../../forms/fields';
import type { Door } from '../../grid/battlefield';
import { tileText } from '../../grid/geometry';
import { doorName } from '../../grid/lookup';
import { isInView } from '../../grid/sight';
import { isWithParty } from '../../model/creature';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import { succeeds } from '../../model/outcome';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { fieldOf } from '../../rules/space';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { passTime } from '../clock/clock';
import { isExploring, roomAt } from '../rooms/rooms';
import { DUNGEON_CHECK_FIELDS, tryDungeonCheck } from '../traps/dungeon-checks';
import { openRigged } from '../traps/meeting';
import { isAtDoor, sideBeyond, sidesOf, tileOff } from './doorways';
import { reachRoom } from './fog';
import { approach, marchersOf } from './marching';
import { explorersOf, isStanding, type Standing } from './party';
import * as arg from '../../rules/commands/args';

/** House defaults, for an attempt outside a fight. */
const SECONDS = { pick: 60, bash: 10 };
/** A door may stand at the far end of a short passage from its room. */
const DEEPEST_DOORWAY = 2;

const doorOf = (state: PlayState, id: string): Door =>
  fieldOf(state).doors.find((door) => door.id === id) ?? refuse('That door is not there.');

export const difficultyOf = (
  { combat: { hazards } }: Pick<RuleSystem, 'combat'>,
  { difficulty }: Door,
  check: 'pick' | 'bash' | 'notice',
): number => difficulty ?? hazards[check].usual.medium;

export const kindOfDoor = ({ portcullis }: Door): string => (portcullis ? 'portcullis' : 'door');

function showRoomBeyond(ctx: StepContext, door: Door, opener: Standing): void {
  const { visit } = ctx.state.exploration;
  const side = sideBeyond(door, opener.at);
  for (let steps = 1; visit && steps <= DEEPEST_DOORWAY; steps++) {
    const tile = tileOff(door, side * steps);
    if (!isInView(fieldOf(ctx.state), tileOff(door, -side), tile)) return;
    const room = roomAt(visit.level, tile);
    if (room) return reachRoom(ctx, room, tile, true);
  }
}

function throwOpen(ctx: StepContext, door: Door, opener: Standing | undefined): void {
  const plain = { ...(door.locked && { locked: false }), ...(door.secret && { secret: false }) };
  ctx.emit({ type: 'doorsSet', doors: [{ ...door, ...plain, open: true }] });
  if (opener) showRoomBeyond(ctx, door, opener);
}

function stayShut(ctx: StepContext, door: Door): void {
  const text = `The ${kindOfDoor(door)} is left shut`;
  if (!ctx.facts.some((fact) => fact.type === 'named' && fact.eventful)) ctx.rename(text);
  ctx.tell({ text, about: [] });
}

/** Whoever has the turn pays for a door that it stands at. Any other door is worked by the DM's hand. Says who paid what. */
function payForDoor(ctx: StepContext, door: Door): string | undefined {
  const { system, state } = ctx;
  const actor = findCreature(state, state.fight.active);
  if (!system.round.payForDoor || !actor?.at) return undefined;
  return isAtDoor(state, { at: actor.at, size: actor.size }, door)
    ? `${actor.name}, ${system.round.payForDoor(ctx, actor)}`
    : `free: ${actor.name} is not at it`;
}

const doorChoices = ({ state }: arg.ArgContext): Choice[] =>
  (state.field?.doors ?? []).map((door) => ({
    value: door.id,
    label: `The ${doorName(door)} at ${sidesOf(door).map(tileText).join(' and ')}`,
  }));

const DOOR = arg.choiceFrom('Door', doorChoices);

/** In a dungeon and outside a fight, the party walks up to it first, where it has a way there. */
export const swingDoor = defineCommand({
  label: 'A door opened or shut',
  args: {
    door: DOOR,
    open: arg.toggle('Open'),
    /** In a dungeon, who walks up to the door. By the DM’s hand, nobody does. */
    by: arg.optional(arg.creatures('Only some heroes', { tucked: 'rare' })),
    byHand: arg.optional(arg.toggle('Remotely', { tucked: 'rare' })),
  },
  decide(ctx, command): void {
    const door = doorOf(ctx.state, command.door);
    const { open, by = [], byHand } = command;
    const title = `A ${kindOfDoor(door)} ${open ? 'opens' : 'shuts'}`;
    const heroAtIt = (): Standing | undefined => {
      const there = explorersOf(ctx.state).filter(
        (hero) => (by.length === 0 || by.includes(hero.id)) && isAtDoor(ctx.state, hero, door),
      );
      return there.find(({ id }) => id === ctx.state.fight.active) ?? there[0];
    };
    ctx.name(title);
    if (open && door.secret) ctx.forbid('The party has not found that secret door.');
    if (open && door.locked) ctx.forbid(`That ${kindOfDoor(door)} is locked.`);
    if (!byHand && isExploring(ctx.state) && !heroAtIt()) {
      const outcome = approach(ctx, marchersOf(ctx.state, by), sidesOf(door));
      if (outcome === 'stopped') return open ? stayShut(ctx, door) : undefined;
      if (outcome === 'no way') ctx.forbid(`The party has no open way to that ${kindOfDoor(door)}.`);
    }
    const aside = byHand ? undefined : payForDoor(ctx, door);
    const opener = heroAtIt();
    if (open && !byHand && !openRigged(ctx, door.id, isExploring(ctx.state) ? opener?.id : undefined))
      return stayShut(ctx, door);
    ctx.tell({ text: title, ...(aside && { aside }), about: [] });
    if (open) throwOpen(ctx, door, opener);
    else ctx.emit({ type: 'doorsSet', doors: [{ ...door, open }] });
  },
});

export const forceDoor = defineCommand({
  label: 'A door picked or bashed',
  args: {
    door: DOOR,
    actor: arg.creature(),
    how: arg.choice('How', { pick: 'Picks the lock', bash: 'Bashes it' }),
    options: arg.options(DUNGEON_CHECK_FIELDS),
  },
  decide(ctx, command): void {
    const { how } = command;
    const door = doorOf(ctx.state, command.door);
    const options = DUNGEON_CHECK_FIELDS.read(command.options);
    const { id, name, life } = ctx.creature(command.actor);
    const kind = kindOfDoor(door);
    const standing = (): Standing | undefined =>
      [ctx.creature(id)].filter(isStanding).find((actor) => isAtDoor(ctx.state, actor, door));
    if (door.open) refuse(`That ${kind} stands open.`);
    if (how === 'pick' && !door.locked) refuse(`That ${kind} is not locked.`);
    ctx.name(how === 'pick' ? `${name} tries a lock` : `${name} tries to force a ${kind}`);
    if (door.secret) ctx.forbid('The party has not found that secret door.');
    if (life !== 'up') ctx.forbid(`${name} is ${life}.`);
    if (isExploring(ctx.state) && !standing()) {
      const party = marchersOf(ctx.state, []);
      const marchers = [...party.filter((hero) => hero.id === id), ...party.filter((hero) => hero.id !== id)];
      if (marchers[0]?.id === id && approach(ctx, marchers, sidesOf(door)) === 'stopped') return;
    }
    if (!standing()) ctx.forbid(`${name} is not beside that ${kind}.`);
    ctx.system.combat.hazards.pay?.(ctx, ctx.creature(id), how);

    const texts =
      how === 'pick'
        ? { success: `${name} picks the lock`, failure: `${name} fails to pick the lock` }
        : { success: `${name} forces the ${kind}`, failure: `The ${kind} holds against ${name}` };
    const difficulty = difficultyOf(ctx.system, door, how);
    const text = (success: boolean): string => (success ? texts.success : texts.failure);
    if (succeeds(tryDungeonCheck(ctx, ctx.creature(id), { key: how, difficulty, options, text }).outcome)) {
      if (how === 'bash' && openRigged(ctx, door.id, id))
        throwOpen(ctx, door, isWithParty(ctx.creature(id)) ? standing() : undefined);
      else ctx.emit({ type: 'doorsSet', doors: [{ ...door, locked: false }] });
    }
    if (stageOf(ctx.state) !== 'fighting') passTime(ctx, SECONDS[how]);
  },
});

/** Changes a door with no roll, as a key or the DM's word does. */
export const alterDoor = defineCommand({
  label: 'A door locked, unlocked or found',
  args: { door: DOOR, how: arg.choice('It is', { lock: 'Locked', unlock: 'Unlocked', find: 'Found' }) },
  decide(ctx, { door: id, how }): void {
    const door = doorOf(ctx.state, id);
    if (how === 'find') {
      if (!door.secret) refuse(`That ${kindOfDoor(door)} is no secret.`);
      ctx.announce(`A ${doorName(door)} is found`);
      return ctx.emit({ type: 'doorsSet', doors: [{ ...door, secret: false }] });
    }
    const locked = how === 'lock';
    if (locked === Boolean(door.locked))
      refuse(`That ${kindOfDoor(door)} is ${locked ? 'locked already' : 'not locked'}.`);
    if (door.open) refuse('Shut it first.');
    ctx.announce(`A ${kindOfDoor(door)} is ${how}ed`);
    ctx.emit({ type: 'doorsSet', doors: [{ ...door, locked }] });
  },
});
