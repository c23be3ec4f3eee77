/** Plays a skill that the DM has written. */

import { upperFirst } from 'es-toolkit';
import type { Activity } from '../../model/activity';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { Action } from '../../rules/system/actions';
import type { ActivityUse } from '../../rules/system/activities';
import { onceFor } from '../../util/memo';
import { CATEGORIES, categoryName, baseOf, difficultyField, KIT, kitTerm } from './difficulty';
import { readBands, resultAt } from './margins';
import { skillIn } from './own-skill-settings';
import type { Sheet } from './sheet';
import { skillOptions } from './skill-action';
import { skillTerms, taskOf, tryTask, type Task } from './task';

const OPTIONS = skillOptions({ difficulty: difficultyField({}), kit: KIT });

const optionsOf = onceFor((activity: Activity) => {
  const { kit, examples } = skillIn(activity);
  return kit
    ? skillOptions({ kit: { ...KIT, blank: 'none' } })
    : skillOptions({ difficulty: difficultyField(examples) });
});

export function ownSkillTask(
  state: PlayState,
  { activity, actor, options: values }: ActivityUse<Sheet>,
): Task {
  const skill = skillIn(activity);
  const options = OPTIONS.from(values);
  const base = skill.kit ? kitTerm(options.kit ?? 'none') : baseOf(options.difficulty);
  const bonus = { label: 'Bonus', value: activity.bonus ?? 0 };
  return taskOf(
    [base],
    [...skillTerms(state, actor, skill, options.skill), ...(bonus.value ? [bonus] : [])],
    options,
  );
}

export function rollOwnSkill(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>): ReturnType<typeof tryTask> {
  const { actor, activity, targets } = use;
  const title = `${actor.name}’s ${activity.name}`;
  const bands = readBands(skillIn(activity).results ?? '');
  const sequel = (margin: number): string => upperFirst(resultAt(bands, margin) ?? '');
  const others = targets.filter(({ id }) => id !== actor.id);
  return tryTask(ctx, actor, title, ownSkillTask(ctx.state, use), sequel, others);
}

export function ownSkillAction(activity: Activity, usual: Action<Sheet>): Action<Sheet> {
  const { name, requires = '', examples, results = '' } = skillIn(activity);
  const lines = [
    { label: 'Requires', text: requires },
    ...CATEGORIES.map((category) => ({ label: categoryName(category), text: examples[category] ?? '' })),
    ...readBands(results).map(({ margin, result }) => ({ label: `Margin ${margin}`, text: result })),
  ].filter(({ text }) => text);
  return {
    ...usual,
    help: `Rolls 3d8 against the target number, less the rank in ${name}.`,
    options: optionsOf(activity),
    card: (house) => [...(usual.card?.(house) ?? []), ...lines],
  };
}
