import type { Checkpoint } from '../log/checkpoint';
import type { Journal } from '../log/journal';
import { indexed } from '../log/packed';
import type { PlayState } from '../model/state';
import type { Step } from './step';

export interface PlayCheckpoint extends Checkpoint<PlayState> {
  takenPrep: readonly string[];
}

const STRETCH = 1000;

/** The prep that each whole stretch took, cached by its last step, since the steps before that one never change. */
const takenByStretch = new WeakMap<Step, readonly string[]>();

/**
 * The ids of the prepared encounters, parcels and items that a step brought to the Table. A checkpoint holds these, so
 * they are read from the stored step and not through the commands' declarations, which would bring in every rule.
 */
const prepTakenBy = indexed(({ command, facts }: Step): readonly string[] => {
  const ids = facts.flatMap((fact) =>
    fact.type === 'spoilSet' ? fact.item.id : fact.type === 'roomFightBegan' ? fact.origin : [],
  );
  if (command.type === 'offer') return [...ids, ...command.parcels.map(({ id }) => id)];
  const origin =
    command.type === 'encounter' ? command.copy.origin : command.type === 'scene' && command.prepared?.origin;
  return origin ? [...ids, origin] : ids;
});

export function prepTakenBefore(
  { journal, steps, first }: { journal: Journal; steps: readonly Step[]; first: number },
  count: number,
): Set<string> {
  const taken = new Set((journal.checkpoint as PlayCheckpoint | undefined)?.takenPrep);
  for (let from = first, to; from < count; from = to) {
    to = Math.min(count, from - (from % STRETCH) + STRETCH);
    const last = to - from === STRETCH ? steps[to - 1] : undefined;
    const ids = (last && takenByStretch.get(last)) ?? steps.slice(from, to).flatMap(prepTakenBy);
    if (last) takenByStretch.set(last, ids);
    for (const id of ids) taken.add(id);
  }
  return taken;
}
