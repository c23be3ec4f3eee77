/** Traps lie on tiles, doors and chests, and are noticed, disarmed or sprung. */

import { z } from 'zod';
import type { Choice } from '../../forms/fields';
import { isInside, type Battlefield } from '../../grid/battlefield';
import { overlaps, squareAt, tileText, type Rect } from '../../grid/geometry';
import { activitySchema } from '../../model/activity';
import type { Creature } from '../../model/creature';
import { succeeds } from '../../model/outcome';
import type { LaidTrap } from '../../model/trap';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { fieldOf } from '../../rules/space';
import type { RuleSystem } from '../../rules/system/system';
import type { TestResult } from '../../rules/system/tests';
import { refuse } from '../../util/refusal';
import { emptyChest } from '../spoils/plunder';
import { DUNGEON_CHECK_FIELDS, tryDungeonCheck, type CheckOptions } from './dungeon-checks';
import { readTrap, type Trigger } from './form';
import { layTraps } from './laying';
import { isArmed, takes, turnTrap, type TrapEvent } from './machine';
import { handleRigged } from './meeting';
import { isWithin, tilesBeside } from './places';
import { springTrap } from './springing';
import { trapKeys, withKeysRead } from './typed-keys';
import * as arg from '../../rules/commands/args';

const DEEDS = {
  disarm: 'Disarm it',
  open: 'Open its chest',
  spring: 'Spring it',
  reveal: 'Reveal it',
  reset: 'Reset it',
  hide: 'Hide it',
  remove: 'Remove it',
};
export type TrapAction = keyof typeof DEEDS;
export const TRAP_ACTIONS = Object.keys(DEEDS) as readonly TrapAction[];

const MOST_TRAPS = 1000;

/** A house default: no book says what a botched attempt does. */
const SLIP_MARGIN = 5;

/** The door or the scenery that a trap laid on these tiles is rigged to. */
function riggedThing({ doors, scenery }: Battlefield, trigger: Trigger, rect: Rect): string | null {
  if (trigger === 'door')
    return (
      doors.find(({ segment }) => tilesBeside(segment).some((tile) => overlaps(squareAt(tile), rect)))?.id ??
      refuse(`There is no door beside ${tileText(rect)} to rig.`)
    );
  if (trigger !== 'chest') return null;
  return (
    scenery.find(({ at }) => overlaps(squareAt(at), rect))?.id ??
    refuse(`There is nothing at ${tileText(rect)} to rig. Stand a chest there first, as scenery.`)
  );
}

export const layTrap = defineCommand({
  label: 'A new trap',
  args: {
    /** The design's fields, and any keys that change what it does. */
    raw: arg.options(({ system }) => trapKeys(system), { needed: 1 }),
    activities: arg.optional(arg.copy(z.array(activitySchema))),
    rect: arg.rect(),
  },
  setsUp: true,
  decide(ctx, { raw, activities, rect }): void {
    const field = fieldOf(ctx.state);
    const design = withKeysRead(ctx.system, { raw, activities });
    const { name, trigger } = readTrap(ctx.system, design.raw);
    if (rect.w * rect.h === 0 || !isInside(field, rect)) refuse(`${tileText(rect)} is off the field.`);
    if (ctx.state.traps.length >= MOST_TRAPS) refuse(`A field holds at most ${MOST_TRAPS} traps.`);
    ctx.announce(`Lay ${name} at ${tileText(rect)}`);
    layTraps(ctx, [{ id: ctx.ids.next(), ...design, rect, on: riggedThing(field, trigger, rect) }]);
  },
});

function disarm(ctx: StepContext, laid: LaidTrap, actor: Creature, options: CheckOptions): void {
  const trap = readTrap(ctx.system, laid.raw);
  const { name } = actor;
  ctx.name(`${name} tries to disarm ${trap.name}`);
  if (takes(laid, 'NOTICE')) ctx.forbid(`Nobody has noticed ${trap.name}.`);
  const noticed = takes(laid, 'NOTICE') ? turnTrap(ctx, laid, 'NOTICE') : laid;
  if (actor.life !== 'up') ctx.forbid(`${name} is in no state to disarm it.`);
  if (!isWithin(fieldOf(ctx.state), laid, actor, 1)) ctx.forbid(`${name} is not beside it.`);
  ctx.system.combat.hazards.pay?.(ctx, actor, 'disarm');
  const slips = ({ margin }: TestResult): boolean => !options.outcome && margin <= -SLIP_MARGIN;
  const result = tryDungeonCheck(ctx, actor, {
    key: 'disarm',
    difficulty: trap.disarm,
    options,
    text(success, roll) {
      if (success) return `${name} disarms ${trap.name}`;
      return slips(roll) ? `${name} slips, and sets it off` : `${name} fails to disarm ${trap.name}`;
    },
  });
  if (succeeds(result.outcome)) turnTrap(ctx, noticed, 'DISARM');
  else if (slips(result)) springTrap(ctx, noticed, [actor.id]);
}

function open(ctx: StepContext, laid: LaidTrap, { id, name }: Creature): void {
  const thing =
    fieldOf(ctx.state).scenery.find((each) => each.id === laid.on) ??
    refuse('That trap is not rigged to a chest.');
  const what = `the ${thing.name.toLowerCase()}`;
  ctx.name(`${name} opens ${what}`);
  const opens = handleRigged(ctx, isArmed(laid) ? [laid] : [], id);
  ctx.tell({ text: opens ? `${name} opens ${what}` : `${name} leaves ${what} shut`, about: [id] });
  if (opens) emptyChest(ctx, thing.id);
}

/** The changes that the DM can make to a trap with no roll. */
const BY_SAY = {
  reveal: { event: 'NOTICE', done: 'is noticed' },
  reset: { event: 'RESET', done: 'is armed again' },
  hide: { event: 'HIDE', done: 'is armed and hidden again' },
} satisfies Record<string, { event: TrapEvent; done: string }>;

/** The deeds that are worth offering for a trap as it now stands. */
export const trapActionsFor = (system: RuleSystem, laid: LaidTrap): TrapAction[] =>
  TRAP_ACTIONS.filter((deed) => {
    if (deed === 'remove') return true;
    if (deed === 'open') return isArmed(laid) && readTrap(system, laid.raw).trigger === 'chest';
    return takes(laid, deed === 'disarm' ? 'DISARM' : deed === 'spring' ? 'SPRING' : BY_SAY[deed].event);
  });

const trapChoices = ({ state }: arg.ArgContext): Choice[] =>
  state.traps.map(({ id, raw, rect }) => ({ value: id, label: `${raw.name} at ${tileText(rect)}` }));

export const handleTrap = defineCommand({
  label: 'Something done to a trap',
  args: {
    trap: arg.choiceFrom('Trap', trapChoices, { tucked: 'rare' }),
    deed: arg.choice('What is done', DEEDS, { tucked: 'rare' }),
    /** Whoever disarms or opens the trap, or those whom it is sprung on. */
    targets: arg.creatures(),
    options: arg.options(DUNGEON_CHECK_FIELDS, {
      shownIf: ({ deed }: { deed: TrapAction }) => deed === 'disarm',
    }),
  },
  decide(ctx, command): void {
    const { deed, targets } = command;
    const laid = ctx.state.traps.find(({ id }) => id === command.trap) ?? refuse('That trap is not there.');
    const { name } = readTrap(ctx.system, laid.raw);
    const actor = (): Creature =>
      ctx.creature((targets.length === 1 && targets[0]) || refuse('Name the one creature who does it.'));
    const allow = (able: boolean): void =>
      void (able || refuse(`${name} is ${laid.status === 'reset' ? 'armed' : laid.status} already.`));
    switch (deed) {
      case 'remove':
        ctx.announce(`Remove ${name}`);
        return ctx.emit({ type: 'trapsRemoved', ids: [laid.id] });
      case 'open':
        return open(ctx, laid, actor());
      case 'disarm':
        allow(isArmed(laid));
        return disarm(ctx, laid, actor(), DUNGEON_CHECK_FIELDS.read(command.options));
      case 'spring':
        allow(isArmed(laid));
        ctx.name(`Spring ${name}`);
        return springTrap(
          ctx,
          laid,
          targets.map((id) => ctx.creature(id).id),
        );
      default:
        allow(takes(laid, BY_SAY[deed].event));
        ctx.announce(`${name} ${BY_SAY[deed].done}`);
        turnTrap(ctx, laid, BY_SAY[deed].event);
    }
  },
});
