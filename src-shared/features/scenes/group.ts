import { sum } from 'es-toolkit';
import { findField, readFields, type Choice, type FormField } from '../../forms/fields';
import { rawFieldsSchema, type RawFields } from '../../forms/values';
import { findCreature, type PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { ArgsOf, CommandOf } from '../../rules/registered';
import type { Action } from '../../rules/system/actions';
import type { Forecast } from '../../rules/system/rolls';
import type { RuleSystem } from '../../rules/system/system';
import { attempt, refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { aimOf, performAction } from '../actions/actions';
import { makeCheck } from '../actions/rolls';
import { passActionTime } from '../clock/clock';
import { attemptBy, oddsOf } from './suggestions';
import * as arg from '../../rules/commands/args';

/** The actions that several creatures can roll side by side. */
export function groupActionsOf({ combat: { actions, scenes } }: RuleSystem): Action<unknown>[] {
  const suggested = Object.values(scenes?.suggested ?? {}).flat();
  return actions.filter(
    ({ key, forecast, outsideCombat }) =>
      forecast && (outsideCombat || suggested.some(({ action }) => action === key)),
  );
}

function partOf(
  { action, against, options, skills }: ArgsOf<'group'>,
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
  system: RuleSystem,
  state: PlayState,
  action: Action<unknown> | undefined,
  options: RawFields,
): boolean {
  const [anyone] = state.creatures;
  if (!action?.targeted || !anyone) return false;
  const aim = attempt(() => aimOf(system, state, action, anyone, readFields(action.options, options)));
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

const actionChoices = ({ system }: arg.ArgContext): Choice[] =>
  groupActionsOf(system).map(({ key, label }) => ({ value: key, label }));

const groupActionIn = (
  { system }: arg.ArgContext,
  { action }: { action?: string },
): Action<unknown> | undefined => groupActionsOf(system).find(({ key }) => key === action);

const groupFieldsOf = (table: arg.ArgContext, command: { action?: string }): readonly FormField[] =>
  groupActionIn(table, command)?.options ?? table.system.combat.check.fields;

function skillParts(
  table: arg.ArgContext,
  command: { action?: string; targets: string[]; skills?: RawFields },
): arg.Part[] {
  const { targets, skills } = command;
  return (findField(groupFieldsOf(table, command), 'skill') ? targets : []).map((id) => {
    const label = `${findCreature(table.state, id)?.name ?? 'Someone'}’s skill`;
    const skill = arg.text(label, { blank: 'as the others', tucked: 'whileEmpty' });
    return arg.part(`skill ${id}`, skill, skills?.[id] ?? '', (text) => ({
      skills: { ...skills, [id]: text },
    }));
  });
}

export const rollAsGroup = defineCommand({
  label: 'A group check',
  args: {
    /** Those who roll. */
    targets: arg.creatures(),
    action: arg.optional(
      arg.choiceFrom('Rolls', actionChoices, {
        blank: 'a check',
        tucked: 'rare',
        resets: { against: [], options: {}, skills: undefined },
      }),
    ),
    against: arg.creatures('Against', {
      blank: 'nobody',
      shownIf: (command, table) => !!groupActionIn(table, command)?.targeted,
    }),
    options: arg.options(groupFieldsOf),
    /** Each roller's own `skill`, by its id. */
    skills: arg.optional(arg.custom(rawFieldsSchema, skillParts)),
  },
  decide(ctx, command): void {
    const members = ctx.targets(command.targets);
    const action =
      command.action === undefined
        ? undefined
        : (groupActionIn(ctx, command) ?? refuse(`“${command.action}” cannot be rolled as a group.`));
    if (!action?.targeted && command.against.length > 0)
      refuse(`${action?.label ?? 'A check'} is rolled against a difficulty, not against anyone.`);
    const title = `Group ${action?.label ?? 'check'}`;
    ctx.name(title);
    const results = members.map((member) => {
      const from = ctx.facts.length;
      const part = partOf(command, member.id);
      if (part.type === 'check') makeCheck.decide(ctx, part);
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
  },
});
