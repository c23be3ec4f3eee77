import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { Action, Use } from '../../rules/system/actions';
import { baseOf, CATEGORIES, categoryIn, categoryName, difficultyField, type Category } from './difficulty';
import { numberField } from './fields';
import { knows } from './ranks';
import type { Character, Sheet } from './sheet';
import { skillAction, skillTask, type SkillRule } from './skill-action';
import { BRUTE_FORCE, DOORS, FEET_FOR_A_ROLL, FOOTING } from './skill-tables';
import { skillOf } from './skills';
import { attributeTerm, forecastOf, needOf, taskOf, tryTask, type Task } from './task';
import { requireAwake } from './wounds';

const BALANCE: SkillRule = {
  skill: skillOf('balance'),
  help: 'Keeps one’s feet, with a roll for each 10 feet crossed.',
  options: [difficultyField(FOOTING, 'Footing'), numberField('feet', 'Feet to cross', 1, 300, 'one roll')],
};

const rollsFor = ({ feet = 1 }: Values): number => Math.ceil(Number(feet) / FEET_FOR_A_ROLL);

function offerCatch(ctx: StepContext<Sheet>, actor: Character): void {
  const answer = ctx.ask({
    key: `catch ${actor.id}`,
    label: `May ${actor.name} catch hold with an Agility check?`,
    about: actor.id,
    choices: [
      { value: 'no', label: 'No' },
      ...CATEGORIES.map((value) => ({ value, label: categoryName(value) })),
    ],
  });
  const task = answer !== 'no' && taskOf([baseOf(answer as Category)], [attributeTerm(actor, 'ag')], {});
  const caught = task && tryTask(ctx, actor, `${actor.name}’s Agility check`, task).success;
  ctx.tell({ text: `${actor.name} ${caught ? 'catches hold' : 'falls'}`, about: [actor.id] });
}

export const balance: Action<Sheet> = {
  ...skillAction(BALANCE),
  forecast(state, use) {
    const once = forecastOf(state.house, skillTask(state, BALANCE, use));
    const rolls = rollsFor(use.options);
    return rolls === 1
      ? once
      : { ...once, chance: (once.chance ?? 0) ** rolls, summary: `${once.summary}, ${rolls} times running` };
  },
  perform(ctx, use) {
    const { actor, options } = use;
    const title = `${actor.name}’s Balance`;
    const rolls = rollsFor(options);
    ctx.name(title);
    requireAwake(ctx, actor);
    for (let made = 0; made < rolls; made++) {
      const stretch = rolls > 1 ? ` at ${made * FEET_FOR_A_ROLL} feet` : '';
      const { success } = tryTask(ctx, actor, title + stretch, skillTask(ctx.state, BALANCE, use));
      if (!success) return offerCatch(ctx, actor);
    }
    if (options.feet) ctx.tell({ text: `${actor.name} crosses ${options.feet} feet`, about: [actor.id] });
  },
};

const BASH: SkillRule = {
  skill: skillOf('bash'),
  help: 'Breaks a door open. Without the skill it is a Physical Strength check, 30 harder.',
  options: [difficultyField(DOORS, 'Door'), { key: 'brute', label: 'By strength alone', kind: 'toggle' }],
};

function bashing(state: PlayState, use: Use<Sheet>): { task: Task; objection?: string } {
  const { actor, options } = use;
  const skilled =
    options.skill === undefined ? knows(actor.sheet, BASH.skill, state.house) : options.skill !== 0;
  if (skilled && !options.brute) return { task: skillTask(state, BASH, use) };
  const against = [baseOf(categoryIn(options)), { label: 'Without the skill', value: BRUTE_FORCE.penalty }];
  const task = taskOf(against, [attributeTerm(actor, 'ps')], options);
  if (needOf(task) <= BRUTE_FORCE.mostNeeded) return { task };
  const objection = `${actor.name} would need ${needOf(task)}, and strength alone cannot try for more than ${BRUTE_FORCE.mostNeeded}.`;
  return { task, objection };
}

export const bash: Action<Sheet> = {
  ...skillAction(BASH),
  forecast(state, use) {
    const { task, objection } = bashing(state, use);
    return { ...forecastOf(state.house, task), ...(objection && { objection, chance: 0 }) };
  },
  perform(ctx, use) {
    const { task, objection } = bashing(ctx.state, use);
    const title = `${use.actor.name}’s Bash Door`;
    ctx.name(title);
    requireAwake(ctx, use.actor);
    if (objection) ctx.forbid(objection);
    tryTask(ctx, use.actor, title, task, () => 'The door breaks open');
  },
};
