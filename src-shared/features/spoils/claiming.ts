import { sum } from 'es-toolkit';
import { z } from 'zod';
import type { Creature } from '../../model/creature';
import { itemSchema } from '../../model/item';
import { bodiesIn, spoilsIn, type Spoil } from '../../model/spoils';
import { isTeamDown, stageOf, type PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import type { CommandOf } from '../../rules/registered';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { sameData } from '../../util/same-data';
import { withCommas } from '../../util/text';
import { performAction } from '../actions/actions';
import { equip, gainItem, itemText, readCount } from '../inventory/kit';
import { coinsText } from '../inventory/purse';
import { isStandingFoe, roomOfStray } from '../rooms/rooms';
import { bodyText, dropBody, fallenIn, strip } from './bodies';
import { pendingRewardsIn } from './rewards';
import * as arg from '../../rules/commands/args';

export const spoilOf = (state: PlayState, id: string | undefined): Spoil =>
  spoilsIn(state).items.find((item) => item.id === id) ?? refuse('That is not among the spoils.');

/** Whether two piles hold the same thing, whoever it came from. */
export const isAlike = (a: Spoil, b: Spoil): boolean =>
  sameData({ ...a, id: b.id, from: b.from, count: b.count }, b);

/** Takes things from the spoils. If their own pile has too few, the rest come from other piles of the same thing. */
export function takeSpoil(ctx: StepContext, spoil: Spoil, count: number): void {
  const piles = [
    spoil,
    ...spoilsIn(ctx.state).items.filter((other) => other.id !== spoil.id && isAlike(other, spoil)),
  ];
  const all = sum(piles.map((pile) => pile.count));
  if (count > all) refuse(`There ${all > 1 ? 'are' : 'is'} only ${all} of ${spoil.name}.`);
  let wanted = count;
  for (const pile of piles) {
    const taken = Math.min(wanted, pile.count);
    if (taken > 0) ctx.emit({ type: 'spoilSet', item: { ...pile, count: pile.count - taken } });
    wanted -= taken;
  }
}

const SPOIL = arg.choiceFrom('Thing', ({ state }) =>
  spoilsIn(state).items.map((spoil) => ({ value: spoil.id, label: itemText(spoil) })),
);

/** With a creature, `item` is the start of the name of a thing that it has. Without, it is the id of a thing among the spoils. */
export const THING_ARGS = {
  creature: arg.optional(
    arg.creature('From', { blank: 'the spoils', absent: true, tucked: 'rare', resets: { item: '' } }),
  ),
  item: arg.custom(
    z.string(),
    (_table, { creature, item }: { creature?: string; item: string }) => [
      arg.part('item', creature === undefined ? SPOIL : arg.text('Thing'), item, (item) => ({ item })),
    ],
    ({ state }) => spoilsIn(state).items[0]?.id ?? '',
  ),
};

export const countsExperience = ({ system }: arg.ArgContext): boolean => !!system.sheet.experience;

export const claim = defineCommand({
  label: 'A thing taken from the spoils',
  args: {
    creature: arg.creature('Who takes it', { absent: true }),
    item: SPOIL,
    count: arg.custom(
      z.string(),
      (_table, { count, slot }: { count: string; slot?: string }) => [
        arg.part(
          'count',
          arg.text('How many', { blank: slot === undefined ? 'all' : 'one' }),
          count,
          (count) => ({ count }),
        ),
      ],
      () => '',
    ),
    /** With a slot, or an empty one for the likeliest, one of the things is equipped. */
    slot: arg.optional(
      arg.custom(z.string(), (_table, { slot }: { slot?: string }) => [
        arg.part('slot', arg.toggle('Equips it'), slot !== undefined, (on) => ({
          slot: on ? (slot ?? '') : undefined,
        })),
      ]),
    ),
  },
  decide(ctx, command): void {
    const hero = ctx.creature(command.creature);
    const spoil = spoilOf(ctx.state, command.item);
    const { slot } = command;
    const item = {
      ...itemSchema.parse(spoil),
      count: readCount(command.count, slot === undefined ? spoil.count : 1),
    };
    const text = `${hero.name} takes ${itemText(item)}`;
    ctx.name(slot === undefined ? text : `${hero.name} takes and equips ${item.name}`);
    ctx.tell({ text, about: [hero.id] });
    takeSpoil(ctx, spoil, item.count);
    const name = gainItem(ctx, hero.id, item);
    if (slot !== undefined) equip.decide(ctx, { creature: hero.id, item: name, slot });
  },
});

/** Shares are equal and round down, and what is left over is lost. */
export const shareExperience = defineCommand({
  label: 'Sharing the experience',
  args: { targets: arg.creatures('Target', { absent: true }) },
  insertable: countsExperience,
  decide(ctx, command): void {
    const { experience: rules } = ctx.system.sheet;
    const { name } = ctx.system;
    if (!rules) refuse(`${name} counts no experience.`);
    const targets = ctx.targets(command.targets).map(({ id }) => id);
    const { experience } = spoilsIn(ctx.state);
    if (experience === 0) refuse('No experience waits to be shared.');
    const share = Math.floor(experience / targets.length);
    if (share === 0) refuse(`${experience} experience is too little to share among ${targets.length}.`);
    const [actor = ''] = targets;
    performAction(ctx, { action: rules.action, actor, targets, options: rules.each(share) });
    ctx.emit({ type: 'spoilsExperienceSet', experience: 0 });
  },
});

/** The experience that the foes are worth. An encounter's own reward of experience replaces it, and a defeat earns none. */
function worthOfFoes({ sheet: { experience } }: RuleSystem, state: PlayState): number {
  const isEarned =
    stageOf(state) === 'ended' &&
    !isTeamDown(state) &&
    !pendingRewardsIn(state).some(({ reward }) => reward.experience > 0);
  return isEarned ? (experience?.ofFoes?.(state) ?? 0) : 0;
}

/** A foe that is left standing in a dungeon will be met again, and counts then. */
const isLeftWaiting = (state: PlayState, creature: Creature): boolean =>
  isStandingFoe(creature) &&
  (state.exploration.visit?.roused.some((each) => each.creature === creature.id) === true ||
    roomOfStray(state, creature) !== undefined);

/** The experience for all the foes at the table. Where only some are beaten, their share comes once they are cleared away. */
export const foesExperienceIn = (system: RuleSystem, state: PlayState): number =>
  state.creatures.some((each) => isLeftWaiting(state, each)) ? 0 : worthOfFoes(system, state);

export const foesExperienceCommand = (
  { sheet: { experience } }: RuleSystem,
  targets: string[],
): CommandOf<'act'> => ({
  type: 'act',
  action: experience?.action ?? '',
  actor: targets[0] ?? '',
  targets,
  options: {},
});

/** Adds the foes' experience to the spoils once they are cleared away. */
export function keepFoesExperience(ctx: StepContext, before: PlayState): void {
  if (!ctx.hasEmitted('fightPrepared')) return;
  const creatures = before.creatures.filter((each) => !isLeftWaiting(before, each));
  const worth = worthOfFoes(ctx.system, { ...before, creatures });
  if (worth > 0)
    ctx.emit({ type: 'spoilsExperienceSet', experience: spoilsIn(ctx.state).experience + worth });
}

/** Leaves one body unsearched, or without an id all of them. */
function abandonBodies(ctx: StepContext, id: string | undefined): void {
  const isMeant = (each: { id: string }): boolean => id === undefined || each.id === id;
  const foes = fallenIn(ctx.system, ctx.state).filter(isMeant);
  const bodies = bodiesIn(ctx.state).filter(isMeant);
  const [name] = [...foes.map(({ name }) => name), ...bodies.map(bodyText)];
  if (name === undefined) refuse('No such body waits to be searched.');
  ctx.announce(`Leave ${id === undefined ? 'the bodies' : name} unsearched`, foes);
  for (const foe of foes) strip(ctx, foe);
  for (const body of bodies) dropBody(ctx, body);
}

function abandonedParts(
  { system, state }: arg.ArgContext,
  { what, item }: { what: string; item?: string },
): arg.Part[] {
  const bodies = arg.byName([...fallenIn(system, state), ...bodiesIn(state)]);
  const which = what === 'item' ? SPOIL : arg.choiceFrom('Body', bodies, { blank: 'all' });
  return what === 'item' || what === 'bodies'
    ? [arg.part('item', arg.optional(which), item, (item) => ({ item }))]
    : [];
}

export const abandon = defineCommand({
  label: 'Spoils left behind',
  args: {
    what: arg.choice(
      'Left behind',
      {
        item: 'One thing',
        coins: 'The coins',
        experience: 'The experience',
        bodies: 'The bodies',
        all: 'Everything',
      },
      {
        resets: { item: undefined },
        initial: ({ state }) => (spoilsIn(state).items.length > 0 ? 'item' : 'all'),
      },
    ),
    /** The id of the thing, or of the one body or fallen foe. */
    item: arg.optional(arg.custom(z.string(), abandonedParts, ({ state }) => spoilsIn(state).items[0]?.id)),
  },
  insertable: ({ state }) => !!state.spoils,
  decide(ctx, { what, item }): void {
    if (what === 'bodies') return abandonBodies(ctx, item);
    const { items, coins, experience } = ctx.state.spoils ?? refuse('No spoils are waiting.');
    const left = what === 'item' ? [spoilOf(ctx.state, item)] : what === 'all' ? items : [];
    const text = {
      item: left.map(itemText).join(),
      coins: coinsText(coins),
      experience: `${withCommas(experience)} experience`,
      all: 'the spoils',
    }[what];
    ctx.announce(`Leave ${text} behind`);
    for (const spoil of left) takeSpoil(ctx, spoil, spoil.count);
    if (what === 'all') for (const body of bodiesIn(ctx.state)) dropBody(ctx, body);
    if (what === 'coins' || what === 'all') ctx.emit({ type: 'spoilsCoinsSet', coins: {} });
    if (what === 'experience' || what === 'all') ctx.emit({ type: 'spoilsExperienceSet', experience: 0 });
  },
});
