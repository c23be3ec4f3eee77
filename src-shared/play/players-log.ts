import { capitalised, fromTo, namesOf } from '../text';
import { ownActionsOf } from './abilities';
import { evolve } from './evolve';
import { arrivalLines, doorLine, explorationDeed } from './exploration/seen';
import type { Fact } from './facts';
import { itemsOf, itemText } from './kit';
import { publicName } from './players-view';
import { findCreature, roundName, type Creature, type Effect, type PlayState } from './state';
import { titleOf, type Step } from './step';
import type { RuleSystem } from './system';
import { trapLineFor } from './traps/seen';

/** A creature as players know it, or nothing where they do not. */
function seenAs(state: PlayState, id: string | null | undefined): Creature | undefined {
  const creature = findCreature(state, id ?? null);
  if (!creature || creature.hidden) return undefined;
  return { ...creature, name: publicName(state, creature) };
}

function deedIn(system: RuleSystem, state: PlayState, { command, facts }: Step): string[] {
  // A scene's title is the DM's, and may give it away.
  if (command.type === 'scene') return command.text.trim() ? [command.text.trim().replace(/\.$/, '')] : [];
  if (command.type === 'endScene' && command.outcome !== 'fight') return [`The scene is ${command.outcome}`];
  if (command.type === 'group' && command.targets.some((id) => seenAs(state, id))) return [titleOf(facts)];
  if (command.type === 'time') return [titleOf(facts)];
  const explored = explorationDeed(command, (id) => seenAs(state, id)?.name);
  if (explored) return [explored];
  const checker = command.type === 'check' && seenAs(state, command.actor);
  if (checker) return [`${checker.name} makes a check`];
  const actor = command.type === 'act' && seenAs(state, command.actor);
  const action =
    actor && [...system.actions, ...ownActionsOf(system, actor)].find(({ key }) => key === command.action);
  if (!action) return [];
  const targets = command.targets.flatMap((id) => seenAs(state, id) ?? []);
  if (action.collective) return [`${action.label}: ${namesOf(targets)}`];
  return [`${actor.name}: ${action.label}${targets.length > 0 ? ` on ${namesOf(targets)}` : ''}`];
}

/** `state` is the table just before the fact. */
function lineFor(state: PlayState, fact: Fact): string | undefined {
  if (fact.type === 'creatureJoined' || (fact.type === 'creatureChanged' && fact.changes.hidden === false)) {
    const id = fact.type === 'creatureJoined' ? fact.creature.id : fact.creature;
    const newcomer = !seenAs(state, id) && seenAs(evolve(state, fact), id);
    return newcomer ? `${newcomer.name} appears` : undefined;
  }
  if (fact.type === 'doorsSet') return doorLine(state, fact);
  if (fact.type === 'told') {
    const about = fact.about.map((id) => seenAs(state, id));
    const subject = about.every(Boolean) && about.at(-1);
    return fact.verdict && subject
      ? `${fact.verdict}${about.length > 1 ? ` on ${subject.name}` : ''}`
      : undefined;
  }
  const creature = 'creature' in fact ? seenAs(state, fact.creature) : undefined;
  if (!creature) return undefined;
  const { name, side, effects } = creature;
  const isNoticed = ({ source }: Effect): boolean => side === 'party' || !findCreature(state, source)?.hidden;
  switch (fact.type) {
    case 'harmed':
      return `${name} takes ${fact.amount}`;
    case 'hpChanged':
      return side === 'party' ? `${name}: ${fromTo(fact.from, fact.to)}` : undefined;
    case 'lifeChanged':
      if (side === 'party') return `${name} is ${fact.to}`;
      return fact.from === 'up' || fact.to === 'up'
        ? `${name} is ${fact.to === 'up' ? 'up' : 'down'}`
        : undefined;
    case 'effectBegan':
      return isNoticed(fact.effect) ? `${capitalised(fact.effect.name)} on ${name}` : undefined;
    case 'effectEnded': {
      const ended = effects.find(({ id }) => id === fact.effect);
      return ended && isNoticed(ended) ? `${capitalised(ended.name)} ends on ${name}` : undefined;
    }
    case 'itemSet': {
      const had = itemsOf(creature).find((item) => item.name === fact.item.name)?.count ?? 0;
      const count = fact.item.count - had;
      return side === 'party' && count > 0 ? `${name} gets ${itemText({ ...fact.item, count })}` : undefined;
    }
    case 'creatureLeft':
      return state.fight.active === null ? undefined : `${name} leaves`;
    default:
      return undefined;
  }
}

/** Whether players would see a round begin. A surprise round can be sprung on, or by, someone whom they have not seen. */
export const publicRoundName = (state: PlayState, round: number): string =>
  round === 0 && !state.fight.surprised.some((id) => seenAs(state, id)) ? 'Opening' : roundName(round);

/**
 * What players saw of a step. It is worded afresh from a few kinds of fact, since the log's own wording holds foes'
 * numbers, hidden names and the DM's notes.
 */
export function playersLinesOf(system: RuleSystem, before: PlayState, step: Step): string[] {
  if (step.facts.some(({ type }) => type === 'secret')) return [];
  const arrival = arrivalLines(before, step.facts);
  if (arrival) return arrival;
  const lines = deedIn(system, before, step);
  let [state, verdictAt] = [before, lines.length];
  for (const fact of step.facts) {
    const plain = lineFor(state, fact) ?? trapLineFor(system, state, fact);
    const roller = step.command.type === 'group' && fact.type === 'told' && seenAs(state, fact.about[0]);
    const line = plain && roller ? `${roller.name}: ${plain}` : plain;
    // A verdict is told after the damage that it did, and reads better before it.
    if (line) lines.splice(fact.type === 'told' ? verdictAt : lines.length, 0, line);
    if (fact.type === 'told') verdictAt = lines.length;
    state = evolve(state, fact);
  }
  return lines;
}
