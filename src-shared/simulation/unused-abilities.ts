/** Asks a game's tactics which of a creature's own abilities they would ever use, by staging a short fight for it. */

import { rolledBy } from '../dice/rolls';
import { seededRoller } from '../dice/seeded';
import type { Values } from '../forms/values';
import { resized } from '../grid/battlefield';
import type { Creature } from '../model/creature';
import { INITIAL_STATE, stageOf, type PlayState } from '../model/state';
import { ownActionsOf } from '../rules/abilities';
import type { Command } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { candidateCommands, decideNext } from '../tactics/turn';
import { memoize } from '../util/memo';
import { played } from './opening';

/** The second round is for what the first makes possible, such as an attack that needs a stance. */
const ROUNDS = 2;
const MOST_STEPS = 60;
/** Everyone is hurt enough to be worth healing, and too sturdy to drop. */
const HP = { most: 5000, left: 1000 };
const ACTOR = 'Actor';
/** On a field, the enemy stands one step out of reach, so that a shift is worth making. */
const CAST = [
  { name: ACTOR, side: 'foes', near: { x: 3, y: 3 } },
  { name: 'Ally', side: 'foes', near: { x: 2, y: 3 } },
  { name: 'Enemy', side: 'party', near: { x: 5, y: 3 } },
] as const;

interface Subject {
  system: RuleSystem;
  house: Values;
  creature: Creature;
}

/** A fresh creature with this one's sheet, an ally and an enemy, ready to fight. */
function staged({ system, house, creature: { sheet } }: Subject, onField: boolean): PlayState {
  let state: PlayState = { ...INITIAL_STATE, house, field: onField ? resized(null, 9, 7) : null };
  const traits = { hp: String(HP.most), hidden: 'off' };
  for (const { near, ...who } of CAST)
    ({ state } = played(system, state, who.name, {
      type: 'add',
      ...who,
      count: 1,
      traits,
      ...(onField && { near }),
    }));
  const creatures = state.creatures.map((each) => ({
    ...each,
    hp: HP.left,
    ...(each.name === ACTOR && { sheet }),
  }));
  return { ...state, creatures };
}

/** Each moment at which the creature acts, with every command that its tactics consider then. The others only pass. */
function* momentsOf(
  system: RuleSystem,
  start: PlayState,
): Iterable<{ state: PlayState; actor: Creature; considered: Command[] }> {
  const dice = rolledBy(seededRoller(1));
  let state = start;
  let done: Command[] = [];
  for (let count = 1; count <= MOST_STEPS && (state.fight.round ?? 0) <= ROUNDS; count++) {
    const actor = state.creatures.find(({ id, name }) => name === ACTOR && id === state.fight.active);
    const pass: Command = { type: stageOf(state) === 'fighting' ? 'next' : 'start' };
    const considered = actor ? [...candidateCommands(system, state, done)] : [pass];
    if (actor) yield { state, actor, considered };
    const next = decideNext(system, state, `u${count}`, dice, considered);
    if (!next) return;
    done = next.step.command.type === pass.type ? [] : [...done, next.step.command];
    ({ state } = next);
  }
}

/**
 * The names of the abilities that the Table would offer the creature in a fight, and that its tactics never consider.
 * Passives and reactions are not offered, because the rules play them.
 */
function findUnused({ system, house, creature }: Subject): string[] {
  let unused = ownActionsOf(system, creature);
  const offered = new Set<string>();
  // Without a field everyone is in reach, and on one there is room to move. Each gives some abilities their chance.
  for (const onField of [false, true]) {
    if (unused.length === 0) break;
    for (const { state, actor, considered } of momentsOf(
      system,
      staged({ system, house, creature }, onField),
    )) {
      unused = unused.filter(
        ({ key }) => !considered.some((each) => each.type === 'act' && each.action === key),
      );
      if (unused.length === 0) break;
      for (const { key, relevant } of unused) if (relevant?.(actor, state) ?? true) offered.add(key);
    }
    unused = unused.filter(({ key }) => offered.has(key));
  }
  return unused.map(({ label }) => label);
}

const remembered = memoize(
  (_house: Values, subject: Subject) => findUnused(subject),
  ({ system, creature }) => JSON.stringify([system.id, creature.sheet]),
);

/** Each sheet is staged once, because the window asks again after every edit of an encounter. */
export const unusedAbilities = (system: RuleSystem, { house }: PlayState, creature: Creature): string[] =>
  remembered(house, { system, house, creature });
