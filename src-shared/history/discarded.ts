import { PLAY_LANE, type Step } from '../engine/step';
import type { Journal } from '../log/journal';
import { Lane } from '../log/lane';
import type { LogRecord } from '../log/records';
import type { Chronicle } from './chronicle';
import { sameOutcome } from './outcome';

/** A step that was once in the log and no longer stands. */
export interface Discarded {
  step: Step;
  fate: 'undone' | 'rewound' | 'replaced' | 'dropped';
}

interface Removal extends Discarded {
  /** The step that stood before it. */
  after: Step | undefined;
}

function removalsIn({ records, checkpoint }: Journal): Map<Step, Removal> {
  const removals = new Map<Step, Removal>();
  const lane = new Lane<null, Step>(
    { initial: null, apply: () => null },
    checkpoint && { ...checkpoint, state: null },
  );
  for (const record of records) {
    if (record.lane !== PLAY_LANE) continue;
    lane.apply(record as LogRecord<Step>);
    const undoing = record.kind === 'undo';
    const commit = undoing ? lane.redoable : lane.undoable;
    if (!commit) continue;
    const [gone, back] = undoing ? [commit.added, commit.replaced] : [commit.replaced, commit.added];
    const fate = undoing ? 'undone' : back.length === 0 ? 'rewound' : 'replaced';
    for (const step of back) removals.delete(step);
    gone.forEach((step, at) =>
      removals.set(step, { step, fate, after: gone[at - 1] ?? lane.steps[commit.keep - 1] }),
    );
  }
  return removals;
}

/** The discarded steps, by the index of the standing step before them. Unchanged re-runs are left out. */
export function discardedIn(chronicle: Chronicle): Map<number, Discarded[]> {
  const removals = removalsIn(chronicle.game.journal);
  const { first } = chronicle.game;
  const places = new Map<Step, number>();
  const placeOf = (step: Step): number => {
    const trail: Step[] = [];
    let place: number | undefined;
    for (let at: Step | undefined = step; at && place === undefined; at = removals.get(at)?.after) {
      place = places.get(at) ?? chronicle.find(at.id)?.index;
      trail.push(at);
    }
    for (const each of trail) places.set(each, place ?? first);
    return place ?? first;
  };

  const discarded = new Map<number, Discarded[]>();
  const shown = new Map<string, Step[]>();
  for (const { step, fate } of removals.values()) {
    const versions = shown.get(step.id) ?? [chronicle.find(step.id)?.step ?? []].flat();
    if (versions.some((version) => sameOutcome(version, step))) continue;
    shown.set(step.id, [...versions, step]);
    const here = discarded.get(placeOf(step)) ?? [];
    here.push({ step, fate: fate === 'replaced' && !chronicle.find(step.id) ? 'dropped' : fate });
    discarded.set(placeOf(step), here);
  }
  return discarded;
}
