import { sum } from 'es-toolkit';
import { readFields } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { CommandOf } from '../../rules/registered';
import type { Action } from '../../rules/system/actions';
import type { Forecast } from '../../rules/system/rolls';
import type { RuleSystem } from '../../rules/system/system';
import { attempt, refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { aimOf, performAction } from '../actions/actions';
import { makeCheck } from '../actions/rolls';
import { passActionTime } from '../clock/clock';
import { attemptBy, oddsOf } from './suggestions';

/** The actions that several creatures can roll side by side. */
export function groupActionsOf({ combat: { actions, scenes } }: RuleSystem): Action<unknown>[] {
  const suggested = Object.values(scenes?.suggested ?? {}).flat();
  return actions.filter(
    ({ key, forecast, outsideCombat }) =>
      forecast && (outsideCombat || suggested.some(({ action }) => action === key)),
  );
}

function partOf(
  { action, against, options, skills }: CommandOf<'group'>,
  id: string,
): CommandOf<'act' | 'check'> {
  const skill = skills?.[id]?.trim();
  return attemptBy(
    { id },
    {
      action: action === undefined ? undefined : { key: action },
      against,
      options: { ...options, ...(skill && { skill }) },
    },
  );
}

/** Whether an action goes against creatures with these options, rather than against a figure that they give. */
export function isOpposed(
  state: PlayState,
  action: Action<unknown> | undefined,
  options: RawFields,
): boolean {
  const [anyone] = state.creatures;
  if (!action?.targeted || !anyone) return false;
  const aim = attempt(() => aimOf(state, action, anyone, readFields(action.options, options)));
  return aim.kind === 'value' && aim.value.kind === 'creatures';
}

export const oddsInGroup = (
  system: RuleSystem,
  state: PlayState,
  command: CommandOf<'group'>,
  id: string,
): Forecast | undefined => oddsOf(system, state, partOf(command, id));

/** The exact chances that at least one, at least half and all of some independent rolls succeed. */
export function groupOdds(chances: readonly number[]): { any: number; half: number; all: number } {
  const exactly = chances.reduce(
    (odds, chance) =>
      [...odds, 0].map((same, count) => same * (1 - chance) + (odds[count - 1] ?? 0) * chance),
    [1],
  );
  const atLeast = (count: number): number => sum(exactly.slice(count));
  return { any: atLeast(1), half: atLeast(Math.ceil(chances.length / 2)), all: atLeast(chances.length) };
}

export function rollAsGroup(ctx: StepContext, command: CommandOf<'group'>): void {
  const members = ctx.targets(command.targets);
  const action =
    command.action === undefined
      ? undefined
      : (groupActionsOf(ctx.system).find(({ key }) => key === command.action) ??
        refuse(`“${command.action}” cannot be rolled as a group.`));
  if (!action?.targeted && command.against.length > 0)
    refuse(`${action?.label ?? 'A check'} is rolled against a difficulty, not against anyone.`);
  const title = `Group ${action?.label ?? 'check'}`;
  ctx.name(title);
  const results = members.map((member) => {
    const from = ctx.facts.length;
    const part = partOf(command, member.id);
    if (part.type === 'check') makeCheck(ctx, part);
    else performAction(ctx, part, { timed: false });
    const verdicts = ctx.facts
      .slice(from)
      .flatMap((fact) => (fact.type === 'rolled' ? (fact.roll.success ?? []) : []));
    return { member, verdicts };
  });
  if (results.some(({ verdicts }) => verdicts.length > 0)) {
    const winners = results.flatMap(({ member, verdicts }) => (verdicts.every(Boolean) ? member : []));
    const verb = winners.length === 1 ? 'succeeds' : 'succeed';
    ctx.tell({
      text: `${title}: ${winners.length} of ${members.length} ${verb}`,
      ...(winners.length > 0 && winners.length < members.length && { aside: namesOf(winners) }),
      about: members.map(({ id }) => id),
    });
  }
  if (action?.seconds) passActionTime(ctx, action.seconds);
}
