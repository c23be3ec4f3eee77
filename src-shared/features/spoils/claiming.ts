import { sum } from 'es-toolkit';
import type { Creature } from '../../model/creature';
import { itemSchema } from '../../model/item';
import { bodiesIn, spoilsIn, type Spoil } from '../../model/spoils';
import { stageOf, type PlayState } from '../../model/state';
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
import { isDefeated, stakesIn } from './rewards';

export const spoilOf = (state: PlayState, id: string | undefined): Spoil =>
  spoilsIn(state).items.find((item) => item.id === id) ?? refuse('That is not among the spoils.');

/** Whether two piles hold the same thing, whoever it came from. */
export const isAlike = (a: Spoil, b: Spoil): boolean =>
  sameData({ ...a, id: b.id, from: b.from, count: b.count }, b);

/** What its own pile lacks comes from others of the same thing. */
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

export function claim(ctx: StepContext, command: CommandOf<'claim'>): void {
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
  if (slot !== undefined) equip(ctx, { type: 'equip', creature: hero.id, item: name, slot });
}

/** Shares are equal and round down, and what is left over is lost. */
export function shareExperience(ctx: StepContext, command: CommandOf<'shareExperience'>): void {
  const { experience: rules } = ctx.system.sheet;
  const { name } = ctx.system;
  if (!rules) refuse(`${name} counts no experience.`);
  const targets = ctx.targets(command.targets).map(({ id }) => id);
  const { experience } = spoilsIn(ctx.state);
  if (experience === 0) refuse('No experience waits to be shared.');
  const share = Math.floor(experience / targets.length);
  if (share === 0) refuse(`${experience} experience is too little to share among ${targets.length}.`);
  const [actor = ''] = targets;
  performAction(ctx, { type: 'act', action: rules.action, actor, targets, options: rules.each(share) });
  ctx.emit({ type: 'spoilsExperienceSet', experience: 0 });
}

/** An encounter's own reward of experience stands in place of it, and a defeat earns none. */
function worthOfFoes({ sheet: { experience } }: RuleSystem, state: PlayState): number {
  const isEarned =
    stageOf(state) === 'ended' &&
    !isDefeated(state) &&
    !stakesIn(state).some(({ reward }) => reward.experience > 0);
  return isEarned ? (experience?.ofFoes?.(state) ?? 0) : 0;
}

/** A foe that is left standing in a dungeon will be met again, and counts then. */
const isLeftWaiting = (state: PlayState, creature: Creature): boolean =>
  isStandingFoe(creature) &&
  (state.exploration.visit?.roused.some((each) => each.creature === creature.id) === true ||
    roomOfStray(state, creature) !== undefined);

/** What all the foes at the table are worth. Where only some are beaten, their share comes once they are cleared away. */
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

/** What the foes were worth waits among the spoils once they are cleared away. */
export function keepFoesExperience(ctx: StepContext, before: PlayState): void {
  if (!ctx.facts.some(({ type }) => type === 'fightPrepared')) return;
  const creatures = before.creatures.filter((each) => !isLeftWaiting(before, each));
  const worth = worthOfFoes(ctx.system, { ...before, creatures });
  if (worth > 0)
    ctx.emit({ type: 'spoilsExperienceSet', experience: spoilsIn(ctx.state).experience + worth });
}

/** Without an id, all of them. */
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

export function abandon(ctx: StepContext, { what, item }: CommandOf<'abandon'>): void {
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
}
