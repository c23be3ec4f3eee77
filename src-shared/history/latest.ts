import { onlyEndsTurn, type Step } from '../engine/step';

/** A move that provokes has a roll in it too, but it is the other side's. */
const isAttack = ({ command, facts }: Step): boolean =>
  command.type === 'act' &&
  !facts.some(
    (fact) =>
      fact.type === 'creatureMoved' && fact.creature === command.actor && command.targets.length === 0,
  ) &&
  facts.some((fact) => fact.type === 'hpChanged' || (fact.type === 'rolled' && fact.test !== undefined));

/**
 * The place of the step whose result the DM wants to see: the latest that did more than end a turn. Of a turn that was
 * played as suggested it is the last attack, since the move or the reload after that says little. -1 where there is none.
 */
export function latestResultIn(steps: readonly Step[]): number {
  const latest = steps.findLastIndex((step) => !onlyEndsTurn(step));
  for (let at = latest; at >= 0; at--) {
    const step = steps[at];
    if (!step?.command.offered) break;
    if (isAttack(step)) return at;
    if (step.command.offered.first) break;
  }
  return latest;
}
