import { playersTextOf } from '../markdown/players-text';
import { evolve } from '../engine/evolve';
import { PLAY_FOLD, type Step } from '../engine/step';
import { itemsOf, itemText } from '../features/inventory/kit';
import { mayBeNamed, namesUnknownEnchantment } from '../features/secrecy/enchantments';
import { storyIn, storyLine } from '../features/story/story';
import { plainResult } from '../features/tables/rolling';
import { tableResultsIn } from '../features/tables/table-roll';
import { isHero } from '../model/creature';
import type { LogEntry } from '../model/log-entry';
import type { PlayState } from '../model/state';
import { carriedActions, ownActionsOf } from '../rules/abilities';
import { findStatus } from '../rules/conditions';
import { titleOf } from '../rules/facts';
import { healthWords } from '../rules/health-words';
import type { Fact } from '../rules/registered';
import { healthOf, seenAs, seenScene } from '../rules/sight';
import { systemIn } from '../rules/system/definable';
import type { RuleSystem } from '../rules/system/system';
import { allOf, namesOf } from '../util/text';
import { arrivalLines, doorLine, explorationDeed } from './exploration';
import { Hindsight } from './hindsight';
import { namesIn, seenRoll, type SeenRoll } from './rolls';
import { trapLineFor } from './traps';

export interface Account {
  /** Oldest first. */
  log: string[];
  rolls: SeenRoll[];
}

const knownName = (system: RuleSystem, state: PlayState, name: string): string =>
  namesUnknownEnchantment(system, state, name) ? 'An item’s power' : name;

function commandLines(system: RuleSystem, state: PlayState, { command, facts }: Step): string[] {
  // A scene's title is the DM's, and may give it away.
  if (command.type === 'scene' || command.type === 'note') {
    const text = playersTextOf(command);
    return text ? [text.replace(/\.$/, '')] : [];
  }
  if (command.type === 'endScene' && command.outcome !== 'fight' && seenScene(state))
    return [`The scene is ${command.outcome}`];
  if (command.type === 'group' && command.targets.some((id) => seenAs(state, id))) return [titleOf(facts)];
  if (command.type === 'table')
    return tableResultsIn(facts).flatMap(
      ({ forPlayers }) => plainResult(forPlayers).replace(/\.$/, '') || [],
    );
  if (command.type === 'story') return storyIn(facts).map(storyLine);
  if (command.type === 'time') return [titleOf(facts)];
  const explored = explorationDeed(command, (id) => seenAs(state, id)?.name);
  if (explored) return [explored];
  const checker = command.type === 'check' && seenAs(state, command.actor);
  if (checker) return [`${checker.name} makes a check`];
  const actor = command.type === 'act' && seenAs(state, command.actor);
  const action =
    actor &&
    [...system.combat.actions, ...ownActionsOf(system, actor), ...carriedActions(system, command)].find(
      ({ key }) => key === command.action,
    );
  if (!action) return [];
  const targets = command.targets.flatMap((id) => seenAs(state, id) ?? []);
  const moves = facts.some((fact) => fact.type === 'creatureMoved' && fact.creature === actor.id);
  // A plain move needs no line, since the map shows it.
  if (moves && targets.length === 0 && system.combat.actions.includes(action)) return [];
  const ownName = system.combat.actions.includes(action)
    ? action.namedBy && command.options[action.namedBy]?.trim()
    : action.label;
  const label = ownName ? knownName(system, state, ownName) : action.label;
  if (action.collective) return [`${label}: ${namesOf(targets)}`];
  return [`${actor.name}: ${label}${targets.length > 0 ? ` on ${namesOf(targets)}` : ''}`];
}

/** Gear that comes off goes into the pack, after whatever was claimed in its place. */
const isPutAway = ({ command, facts }: Step, fact: Fact): boolean =>
  command.type === 'equip' ||
  (command.type === 'claim' && fact !== facts.find(({ type }) => type === 'itemSet'));

/** A game's own one-word conditions are adjectives. Others, such as “blurred vision” or the DM's own, need not be. */
function conditionLine(system: RuleSystem, bearer: string, name: string, ends: boolean): string {
  if (findStatus(system.combat.statuses, name) && !name.includes(' '))
    return `${bearer} is ${ends ? 'no longer ' : ''}${name}`;
  return `${bearer}: ${name}${ends ? ' ends' : ''}`;
}

function verdictLine(
  { command }: Step,
  { verdict, isSave }: LogEntry,
  names: string[],
  roll?: SeenRoll,
): string | undefined {
  if (roll && roll.total !== null) return `A roll of ${roll.total}`;
  if (roll && command.type === 'roll') return `${roll.title} makes a roll`;
  if (!verdict) return undefined;
  if (isSave) return `${names[0]}’s save: ${verdict}`;
  const roller = command.type === 'group' && names.length > 0 ? `${names[0]}: ` : '';
  return `${roller}${verdict}${names.length > 1 ? ` on ${names.at(-1)}` : ''}`;
}

/** `state` is the table just before the fact, and `after` the table at the end of the step. */
function lineFor(
  system: RuleSystem,
  state: PlayState,
  step: Step,
  fact: Fact,
  after: () => PlayState,
): string | undefined {
  if (fact.type === 'creatureJoined' || (fact.type === 'creatureChanged' && fact.changes.hidden === false)) {
    const id = fact.type === 'creatureJoined' ? fact.creature.id : fact.creature;
    const newcomer = !seenAs(state, id) && seenAs(evolve(state, fact), id) && seenAs(after(), id);
    return newcomer ? `${newcomer.name} appears` : undefined;
  }
  if (fact.type === 'identified') return `${fact.name} proves to bear ${allOf(fact.enchantments)}`;
  if (fact.type === 'reminderCameUp') return fact.forPlayers?.replace(/\.$/, '');
  if (fact.type === 'doorsSet') return doorLine(state, fact);
  const creature = 'creature' in fact ? seenAs(state, fact.creature) : undefined;
  if (!creature) return undefined;
  const { name, effects } = creature;
  switch (fact.type) {
    case 'harmed':
      // An NPC's damage would add up to its hit points, and beside the dice would give its armour away.
      return isHero(creature)
        ? `${name} takes ${fact.amount}${fact.counter ? ` to ${fact.counter.replaceAll('_', ' ')}` : ''}`
        : undefined;
    case 'hpChanged': {
      const has = (type: 'harmed' | 'lifeChanged'): boolean =>
        step.facts.some((other) => other.type === type && other.creature === creature.id);
      if (isHero(creature))
        return fact.to < fact.from && has('harmed')
          ? undefined
          : `${name}: ${healthWords(system).change({ hp: fact.from, maxHp: creature.maxHp }, fact.to)}`;
      const health = healthOf({ ...creature, hp: fact.to });
      if (has('lifeChanged') || health === healthOf(creature)) return undefined;
      return `${name} is ${health === 'bloodied' ? health : 'no longer bloodied'}`;
    }
    case 'lifeChanged':
      if (isHero(creature)) return `${name} is ${fact.to}`;
      return fact.from === 'up' || fact.to === 'up'
        ? `${name} is ${fact.to === 'up' ? 'up' : 'down'}`
        : undefined;
    case 'effectBegan':
    case 'effectEnded': {
      const ends = fact.type === 'effectEnded';
      const effect = ends ? effects.find(({ id }) => id === fact.effect) : fact.effect;
      if (!effect || !mayBeNamed(system, state, creature, effect)) return undefined;
      // The line of the ability that makes a zone has already named it.
      if (effect.zone && !ends) return undefined;
      return conditionLine(system, name, effect.name, ends);
    }
    case 'itemSet': {
      const had = itemsOf(creature).find((item) => item.name === fact.item.name)?.count ?? 0;
      const count = fact.item.count - had;
      return isHero(creature) && count > 0 && !fact.item.hidden && !isPutAway(step, fact)
        ? `${name} gets ${itemText({ ...fact.item, count })}`
        : undefined;
    }
    case 'creatureLeft':
      return state.fight.active === null ? undefined : `${name} leaves`;
    default:
      return undefined;
  }
}

/** An enchantment that has been made unknown again is left out. */
const isRetracted = (system: RuleSystem, fact: Fact, { now }: Hindsight): boolean =>
  fact.type === 'identified' && namesUnknownEnchantment(system, now, fact.enchantments.join());

/**
 * The players' account of a step. It is worded afresh from a few kinds of fact, since the log's own wording holds foes'
 * numbers, hidden names and the DM's notes. `then` is the table just before the step.
 */
export function accountOf(rules: RuleSystem, then: PlayState, step: Step, hindsight: Hindsight): Account {
  if (hindsight.isHiddenStep(step, () => then)) return { log: [], rolls: [] };
  const arrival = arrivalLines(then, step.facts);
  if (arrival) return { log: arrival, rolls: [] };
  const system = systemIn(rules, then);
  const before = hindsight.table(then);
  const isRevealed = hindsight.verdictOn(step) === false;
  let state = before;
  const log = commandLines(system, state, step);
  const rolls: SeenRoll[] = [];
  let verdictAt = log.length;
  const facts = hindsight.facts(step).filter((fact) => !isRetracted(system, fact, hindsight));
  let end: PlayState | undefined;
  const after = (): PlayState => (end ??= facts.reduce(evolve, before));
  let isUnseenDeed = false;
  for (const fact of facts) {
    if (fact.type === 'deedBegan') {
      const { actor, action, targets } = fact;
      const command = { type: 'act', actor, action, targets, options: {} } as const;
      isUnseenDeed = !isRevealed && !seenAs(state, actor) && !seenAs(after(), actor);
      verdictAt = log.push(...commandLines(system, state, { ...step, command }));
    } else if (isUnseenDeed) isUnseenDeed = fact.type !== 'deedEnded';
    else if (fact.type === 'told') {
      const names = namesIn(system, state, fact, isRevealed);
      const roll = names && seenRoll(state, step, fact, names);
      const line = names && verdictLine(step, fact, names, roll);
      if (roll) rolls.push(roll);
      // A verdict is told after the damage that it did, and reads better before it.
      if (line) log.splice(verdictAt, 0, line);
      if (names && fact.deed) log.push(`${names[0]}: ${knownName(system, state, fact.deed)}`);
      verdictAt = log.length;
    } else {
      const line = lineFor(system, state, step, fact, after) ?? trapLineFor(system, state, fact);
      if (line) log.push(line);
    }
    state = evolve(state, fact);
  }
  return { log, rolls };
}

/** Without `hindsight`, the lines are those that players saw when the step was played. */
export const playersLinesOf = (
  system: RuleSystem,
  before: PlayState,
  step: Step,
  hindsight: Hindsight = new Hindsight(PLAY_FOLD.apply(before, step), [step]),
): string[] => accountOf(system, before, step, hindsight).log;
