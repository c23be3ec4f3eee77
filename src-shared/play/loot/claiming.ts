import { refuse } from '../../refusal';
import { sameData } from '../../same-data';
import { sum, withCommas } from '../../text';
import { performAction } from '../actions';
import type { CommandOf } from '../commands';
import { isStandingFoe, roomOfStray } from '../exploration/survivors';
import { equip, gainItem, itemText, readCount } from '../kit';
import { coinsText } from '../purse';
import type { Ruling } from '../ruling';
import { itemSchema, stageOf, type Creature, type PlayState } from '../state';
import type { RuleSystem } from '../system';
import { bodyText, dropBody, fallenIn, strip } from './bodies';
import { bodiesIn, spoilsIn, type Spoil } from './facts';
import { isDefeated, stakesIn } from './rewards';

export const spoilOf = (state: PlayState, id: string | undefined): Spoil =>
  spoilsIn(state).items.find((item) => item.id === id) ?? refuse('That is not among the spoils.');

/** Whether two piles hold the same thing, whoever it came from. */
export const isAlike = (a: Spoil, b: Spoil): boolean =>
  sameData({ ...a, id: b.id, from: b.from, count: b.count }, b);

/** What its own pile lacks comes from others of the same thing. */
export function takeSpoil(ruling: Ruling, spoil: Spoil, count: number): void {
  const piles = [
    spoil,
    ...spoilsIn(ruling.state).items.filter((other) => other.id !== spoil.id && isAlike(other, spoil)),
  ];
  const all = sum(piles.map((pile) => pile.count));
  if (count > all) refuse(`There ${all > 1 ? 'are' : 'is'} only ${all} of ${spoil.name}.`);
  let wanted = count;
  for (const pile of piles) {
    const taken = Math.min(wanted, pile.count);
    if (taken > 0) ruling.emit({ type: 'spoilSet', item: { ...pile, count: pile.count - taken } });
    wanted -= taken;
  }
}

export function claim(ruling: Ruling, command: CommandOf<'claim'>): void {
  const hero = ruling.creature(command.creature);
  const spoil = spoilOf(ruling.state, command.item);
  const { slot } = command;
  const item = {
    ...itemSchema.parse(spoil),
    count: readCount(command.count, slot === undefined ? spoil.count : 1),
  };
  const text = `${hero.name} takes ${itemText(item)}`;
  ruling.name(slot === undefined ? text : `${hero.name} takes and equips ${item.name}`);
  ruling.tell({ text, about: [hero.id] });
  takeSpoil(ruling, spoil, item.count);
  const name = gainItem(ruling, hero.id, item);
  if (slot !== undefined) equip(ruling, { type: 'equip', creature: hero.id, item: name, slot });
}

/** Shares are equal and round down, and what is left over is lost. */
export function shareExperience(ruling: Ruling, command: CommandOf<'shareExperience'>): void {
  const { experience: rules, name } = ruling.system;
  if (!rules) refuse(`${name} counts no experience.`);
  const targets = ruling.targets(command.targets).map(({ id }) => id);
  const { experience } = spoilsIn(ruling.state);
  if (experience === 0) refuse('No experience waits to be shared.');
  const share = Math.floor(experience / targets.length);
  if (share === 0) refuse(`${experience} experience is too little to share among ${targets.length}.`);
  const [actor = ''] = targets;
  performAction(ruling, { type: 'act', action: rules.action, actor, targets, options: rules.each(share) });
  ruling.emit({ type: 'spoilsExperienceSet', experience: 0 });
}

/** An encounter's own reward of experience stands in place of it, and a defeat earns none. */
function worthOfFoes({ experience }: RuleSystem, state: PlayState): number {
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

export const foesExperienceCommand = ({ experience }: RuleSystem, targets: string[]): CommandOf<'act'> => ({
  type: 'act',
  action: experience?.action ?? '',
  actor: targets[0] ?? '',
  targets,
  options: {},
});

/** What the foes were worth waits among the spoils once they are cleared away. */
export function keepFoesExperience(ruling: Ruling, before: PlayState): void {
  if (!ruling.facts.some(({ type }) => type === 'fightPrepared')) return;
  const creatures = before.creatures.filter((each) => !isLeftWaiting(before, each));
  const worth = worthOfFoes(ruling.system, { ...before, creatures });
  if (worth > 0)
    ruling.emit({ type: 'spoilsExperienceSet', experience: spoilsIn(ruling.state).experience + worth });
}

/** Without an id, all of them. */
function abandonBodies(ruling: Ruling, id: string | undefined): void {
  const isMeant = (each: { id: string }): boolean => id === undefined || each.id === id;
  const foes = fallenIn(ruling.system, ruling.state).filter(isMeant);
  const bodies = bodiesIn(ruling.state).filter(isMeant);
  const [name] = [...foes.map(({ name }) => name), ...bodies.map(bodyText)];
  if (name === undefined) refuse('No such body waits to be searched.');
  ruling.announce(`Leave ${id === undefined ? 'the bodies' : name} unsearched`, foes);
  for (const foe of foes) strip(ruling, foe);
  for (const body of bodies) dropBody(ruling, body);
}

export function abandon(ruling: Ruling, { what, item }: CommandOf<'abandon'>): void {
  if (what === 'bodies') return abandonBodies(ruling, item);
  const { items, coins, experience } = ruling.state.spoils ?? refuse('No spoils are waiting.');
  const left = what === 'item' ? [spoilOf(ruling.state, item)] : what === 'all' ? items : [];
  const text = {
    item: left.map(itemText).join(),
    coins: coinsText(coins),
    experience: `${withCommas(experience)} experience`,
    all: 'the spoils',
  }[what];
  ruling.announce(`Leave ${text} behind`);
  for (const spoil of left) takeSpoil(ruling, spoil, spoil.count);
  if (what === 'all') for (const body of bodiesIn(ruling.state)) dropBody(ruling, body);
  if (what === 'coins' || what === 'all') ruling.emit({ type: 'spoilsCoinsSet', coins: {} });
  if (what === 'experience' || what === 'all') ruling.emit({ type: 'spoilsExperienceSet', experience: 0 });
}
