import type { FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import { whyNotItself } from '../../rules/own-target';
import { SECRET } from '../../rules/secret';
import type { Action, Use } from '../../rules/system/actions';
import type { Bonus } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { baseOf, categoryIn } from './difficulty';
import type { Sheet } from './sheet';
import type { Skill } from './skills';
import { forecastOf, skillTerms, TASK_FIELDS, taskOf, tryTask, type Task } from './task';
import { requireAwake } from './wounds';

/** How one skill is used. */
export interface SkillRule {
  skill: Skill;
  help: string;
  options: readonly FormField[];
  /** The target number's parts. Where this is missing, it is the difficulty that the DM chose. */
  against?(use: Use<Sheet>, house: Values): Bonus[];
  sequel?(margin: number, use: Use<Sheet>, house: Values): string | undefined;
}

export const skillTask = (state: PlayState, { skill, against }: SkillRule, use: Use<Sheet>): Task =>
  taskOf(
    against?.(use, state.house) ?? [baseOf(categoryIn(use.options))],
    skillTerms(state, use.actor, skill, use.options),
    use.options,
  );

export function requireOneTarget({ targets, scenery }: Use<Sheet>): void {
  if (scenery.length > 0) refuse('That cannot be done to scenery.');
  if (targets.length > 1) refuse('Choose one target.');
}

/** A skill that takes one roll. The book lists no actions for a turn, so it waits for none. */
export const skillAction = (rule: SkillRule): Action<Sheet> => ({
  key: rule.skill.key,
  label: rule.skill.name,
  help: rule.help,
  targeted: false,
  options: [...rule.options, ...TASK_FIELDS, SECRET],
  forecast: (state, use) => forecastOf(state.house, skillTask(state, rule, use)),
  perform(ctx, use) {
    const { state } = ctx;
    const title = `${use.actor.name}’s ${rule.skill.name}`;
    requireOneTarget(use);
    ctx.name(title);
    requireAwake(ctx, use.actor);
    const slip = whyNotItself(use.actor, ...use.targets);
    if (slip) ctx.forbid(slip);
    const sequel = (margin: number): string | undefined => rule.sequel?.(margin, use, state.house);
    tryTask(ctx, use.actor, title, skillTask(state, rule, use), sequel, use.targets);
  },
});
