import type { Step } from '../engine/step';
import { marksOn, readReason, tagged, type Mark } from '../features/campaign/notes';
import type { Amended } from '../model/command';
import { titleOf } from '../rules/facts';
import { sameData } from '../util/same-data';
import type { Row } from './rows';

/** The reason and tags that the DM gives for the rulings book. */
export interface Grounds {
  why?: string;
  tags?: readonly string[];
}

/** Whether the step comes out just as it did, so that the DM can only be rewording its reason. */
export const playsAlike = (a: Step, b: Step): boolean =>
  sameData(a.facts, b.facts) &&
  sameData(a.rolls.map(({ face }) => face).sort(), b.rolls.map(({ face }) => face).sort());

/** The rulings that would go with the steps that an amendment replaces or leaves out. */
function displacedBy([edited, ...later]: readonly [Row, ...Row[]], why: string): Mark[] {
  const { played, amended } = edited;
  const own = played ? marksOn(played.command) : [];
  const latest = own.at(-1);
  const isRestated =
    latest?.step === played?.id &&
    (latest?.why === why ||
      latest?.why === '' ||
      (why !== '' && !!played && !!amended && playsAlike(played, amended)));
  return [
    ...(isRestated ? own.slice(0, -1) : own),
    ...later.flatMap((row) => (row.played && !row.amended ? marksOn(row.played.command) : [])),
  ];
}

/** The step that the DM edited, with the ruling on it. `about` is the step that the ruling is about. */
export function marked(
  step: Step,
  { how, about, seq }: Pick<Amended, 'how' | 'seq'> & { about: Step },
  rows: readonly [Row, ...Row[]],
  { why: typed = '', tags = [] }: Grounds,
): Step {
  const why = readReason(typed);
  const earlier = displacedBy(rows, why);
  const amended = {
    how,
    step: about.id,
    was: titleOf(about.facts),
    seq,
    why,
    ...(earlier.length > 0 && { earlier }),
  };
  return { ...step, command: { ...step.command, ...tagged(tags), amended } };
}
