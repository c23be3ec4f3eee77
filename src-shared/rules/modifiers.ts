/** Finds the modifiers that a creature's passives, effects and conditions give to a roll or a figure. */

import { omit, uniqBy, upperFirst } from 'es-toolkit';
import { isBloodied, type Creature } from '../model/creature';
import type { Modifier } from '../model/modifier';
import { normalized } from '../util/text';
import { passivesOf, repertoireOf, type HasActivities } from './repertoire';
import type { Bonus } from './system/rolls';
import type { NamedModifier, Test } from './system/tests';
import { edgeOf } from './test-dice';

const NONE: readonly never[] = [];

function counts({ while: condition }: Modifier, bearer: Creature): boolean {
  if (condition === undefined) return true;
  if (condition === 'bloodied') return isBloodied(bearer);
  return bearer.effects.some(
    ({ name, implies }) => normalized(name) === condition || implies?.includes(condition),
  );
}

/** Whether anything might modify a creature's rolls or figures. Most creatures have nothing that does. */
export function isModified<Sheet>(system: HasActivities<Sheet>, creature: Creature<Sheet>): boolean {
  for (const { modifiers } of creature.effects) if (modifiers) return true;
  if (system.combat.activities.conditionModifiers?.(creature).length) return true;
  return repertoireOf(system, creature.sheet).passives.length > 0;
}

/** The modifiers to any of these rolls or figures. They add up, unless the game counts each name once. */
export function modifiersOf<Sheet>(
  system: HasActivities<Sheet>,
  creature: Creature<Sheet>,
  ...whats: string[]
): NamedModifier[] {
  return isModified(system, creature) ? modifiersAmong(system, creature, whats) : [];
}

function modifiersAmong<Sheet>(
  system: HasActivities<Sheet>,
  creature: Creature<Sheet>,
  whats: readonly string[],
): NamedModifier[] {
  const found: NamedModifier[] = [];
  const take = (label: string, modifier: Modifier, spends?: string): void => {
    if (whats.includes(modifier.what) && counts(modifier, creature))
      found.push(Object.assign({}, modifier, spends ? { label, spends } : { label }));
  };
  for (const { name, effect = [] } of passivesOf(system, creature))
    for (const part of effect) if (part.kind === 'modifier') take(name, part.modifier);
  for (const { id, name, endsOn, modifiers = [] } of creature.effects)
    for (const modifier of modifiers) take(name, modifier, endsOn === 'roll' ? id : undefined);
  for (const { label, changes } of system.combat.activities.conditionModifiers?.(creature) ?? NONE)
    for (const modifier of changes) take(label, modifier);
  return found.length > 1 && system.combat.activities.countsOncePerName ? strongestOfEachName(found) : found;
}

function strongestOfEachName(modifiers: readonly NamedModifier[]): NamedModifier[] {
  const strongestFirst = modifiers.toSorted((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
  const kept = uniqBy(strongestFirst, ({ label, what, dice, edge, floor }) =>
    [label, what, edge, dice !== undefined, floor !== undefined].join(),
  );
  return modifiers.filter((each) => kept.includes(each));
}

export const bonusesOf = (modifiers: readonly NamedModifier[]): Bonus[] =>
  modifiers.filter(({ amount }) => amount !== 0).map(({ label, amount }) => ({ label, value: amount }));

/** The plain amounts that are added to any of these figures. */
export const bonusesTo = <Sheet>(
  system: HasActivities<Sheet>,
  creature: Creature<Sheet>,
  ...whats: string[]
): Bonus[] => (isModified(system, creature) ? bonusesOf(modifiersAmong(system, creature, whats)) : []);

/** Makes a test with the plain amounts of these modifiers among its bonuses, and gives it the rest of what they do. */
export function modifiedTest(modifiers: readonly NamedModifier[], make: (bonuses: Bonus[]) => Test): Test {
  const test = make(bonusesOf(modifiers));
  if (modifiers.length === 0 || test.isSure) return test;
  const all = [...(test.modifiers ?? []), ...modifiers];
  const edge = typeof test.edge === 'number' && edgeOf({ modifiers: all });
  if (!edge) return { ...test, modifiers: all };
  const bonus = { label: upperFirst(edge), value: Number(test.edge) * (edge === 'advantage' ? 1 : -1) };
  return { ...make([...bonusesOf(modifiers), bonus]), modifiers: all.map((each) => omit(each, ['edge'])) };
}
