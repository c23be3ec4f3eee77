/** An activity that plays others one after another, as a monster's several attacks do. */

import type { Activity } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import { attempt, refuse } from '../../util/refusal';
import { normalized } from '../../util/text';
import type { StepContext } from '../context';
import { keyOf, repertoireOf } from '../repertoire';
import type { ActivityUse } from '../system/activities';
import type { RuleSystem } from '../system/system';
import { wasStopped } from './attack';
import { whyIllegal } from './legality';
import type { Play } from './reactions';
import { useOf } from './use';

/**
 * The steps of a sequence, each as often as it is played, and each as its own activity followed by those that may take its
 * place. It refuses one that its user does not have.
 */
export function choicesOfSteps<Sheet>(
  system: RuleSystem<Sheet>,
  { house }: PlayState<Sheet>,
  actor: Creature<Sheet>,
  { name: whole, sequence = [] }: Activity,
): [Activity, ...Activity[]][] {
  const known = [
    ...repertoireOf(system, actor.sheet).abilities,
    ...(system.combat.activities.general?.(house) ?? []),
  ];
  const called = (name: string): Activity => {
    const step =
      known.find((each) => keyOf(each) === normalized(name)) ??
      refuse(`${whole} uses ${name}, which ${actor.name} does not have.`);
    if (step.sequence || step.passive)
      refuse(`${whole} cannot use ${name}, which is ${step.passive ? 'a passive' : 'a sequence too'}.`);
    return step;
  };
  return sequence.flatMap(({ name, times, or = [] }) =>
    Array<[Activity, ...Activity[]]>(times).fill([called(name), ...or.map(called)]),
  );
}

/** The activities of a sequence, where none takes another's place. */
export const stepsOf = <Sheet>(...whose: Parameters<typeof choicesOfSteps<Sheet>>): Activity[] =>
  choicesOfSteps(...whose).map(([step]) => step);

/**
 * Plays a step on each target in turn, and the rest on the last. One whose target has fallen goes to another that stands,
 * and one that the rules do not allow gives way to the first of its alternatives that they do, or is passed over.
 */
export function playSequence<Sheet>(ctx: StepContext<Sheet>, play: Play, use: ActivityUse<Sheet>): void {
  const { actor, activity, declared, targets, isIncidental } = use;
  const found = attempt(() => choicesOfSteps(ctx.system, ctx.state, actor, activity));
  // To refuse what a trigger has set off would refuse the blow or the turn that it answers.
  if (found.kind === 'refusal')
    return activity.trigger
      ? ctx.tell({ text: found.reason, aside: 'not possible', about: [actor.id] })
      : refuse(found.reason);
  const steps = found.value;
  const stands = ({ id, life }: Creature): boolean => life !== 'up' || ctx.creature(id).life === 'up';
  const on = (target: Creature | undefined): ActivityUse<Sheet>['declared'] => ({
    ...declared,
    actor: ctx.creature(actor.id),
    targets: target ? [ctx.creature(target.id)] : [],
  });
  const firstAllowed = (choices: readonly Activity[], target: Creature | undefined): Activity | undefined =>
    choices.find((step) => !whyIllegal(ctx.system, ctx.state, step, on(target)));
  // Where no step at all is allowed, the DM is told so before a die is rolled, and can insist on them all.
  const isForced =
    !activity.trigger &&
    !steps.some((choices, place) => firstAllowed(choices, targets[place] ?? targets.at(-1)));

  for (const [place, choices] of steps.entries()) {
    const target = [...targets.slice(Math.min(place, targets.length - 1)), ...targets].find(stands);
    if (wasStopped(ctx, actor) || (targets.length > 0 && !target)) return;
    const step = isForced ? choices[0] : firstAllowed(choices, target);
    if (!step) {
      ctx.tell({
        text: `${actor.name} makes no use of ${choices[0].name}`,
        aside: 'not possible',
        about: [actor.id],
      });
      continue;
    }
    play(ctx, {
      ...useOf(ctx.system, ctx.state, step, on(target)),
      isIncidental,
      // Each step has dice of its own, so that amending one does not move another's.
      requestFor: (request) => ({
        ...request,
        purpose: `${request.purpose} ${place + 1}`,
        label: `${request.label} (${step.name})`,
      }),
    });
  }
}
