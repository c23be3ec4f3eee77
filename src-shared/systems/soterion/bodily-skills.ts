import type { Read } from '../../forms/define';
import { int, toggle } from '../../forms/specs';
import type { PlayState } from '../../model/state';
import { requireAble } from '../../rules/abilities';
import type { StepContext } from '../../rules/context';
import type { Use } from '../../rules/system/actions';
import { baseOf, CATEGORIES, categoryName, difficultyField } from './difficulty';
import { knows } from './ranks';
import type { Character, Sheet } from './sheet';
import { skillAction, skillOptions, skillTask } from './skill-action';
import { BRUTE_FORCE, DOORS, FEET_FOR_A_ROLL, FOOTING } from './skill-tables';
import { skillOf } from './skills';
import { attributeTerm, forecastOf, needOf, taskOf, tryTask, type Task } from './task';

const BALANCE = skillOf('balance');

const rollsFor = (feet: number = 1): number => Math.ceil(feet / FEET_FOR_A_ROLL);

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
  const category = CATEGORIES.find((each) => each === answer);
  const task = category && taskOf([baseOf(category)], [attributeTerm(actor, 'ag')]);
  const caught = task && tryTask(ctx, actor, `${actor.name}’s Agility check`, task).success;
  ctx.tell({ text: `${actor.name} ${caught ? 'catches hold' : 'falls'}`, about: [actor.id] });
}

export const balance = skillAction({
  skill: BALANCE,
  help: 'Keeps one’s feet, with a roll for each 10 feet crossed.',
  options: skillOptions({
    difficulty: difficultyField(FOOTING, 'Footing'),
    feet: int('Feet to cross', 1, 300, { blank: 'one roll' }),
  }),
  forecast(state, use) {
    const once = forecastOf(state.house, skillTask(state, BALANCE, use));
    const rolls = rollsFor(use.options.feet);
    return rolls === 1
      ? once
      : { ...once, chance: (once.chance ?? 0) ** rolls, summary: `${once.summary}, ${rolls} times running` };
  },
  perform(ctx, use) {
    const { actor, options } = use;
    const title = `${actor.name}’s Balance`;
    const rolls = rollsFor(options.feet);
    ctx.name(title);
    requireAble(ctx, actor);
    for (let made = 0; made < rolls; made++) {
      const stretch = rolls > 1 ? ` at ${made * FEET_FOR_A_ROLL} feet` : '';
      const { success } = tryTask(ctx, actor, title + stretch, skillTask(ctx.state, BALANCE, use));
      if (!success) return offerCatch(ctx, actor);
    }
    if (options.feet) ctx.tell({ text: `${actor.name} crosses ${options.feet} feet`, about: [actor.id] });
  },
});

const BASH_DOOR = skillOf('bash');

const BASH_OPTIONS = skillOptions({
  difficulty: difficultyField(DOORS, 'Door'),
  brute: toggle('By strength alone', { default: false }),
});

/** Strength alone may not try a door for which it would need too high a roll. */
export const whyNotByStrength = ({ name }: Character, need: number): string | undefined =>
  need > BRUTE_FORCE.mostNeeded
    ? `${name} would need ${need}, and strength alone cannot try for more than ${BRUTE_FORCE.mostNeeded}.`
    : undefined;

function bashing(
  state: PlayState,
  use: Use<Sheet, Read<typeof BASH_OPTIONS>>,
): { task: Task; objection?: string } {
  const { actor, options } = use;
  const skilled =
    options.skill === undefined ? knows(actor.sheet, BASH_DOOR, state.house) : options.skill !== 0;
  if (skilled && !options.brute) return { task: skillTask(state, BASH_DOOR, use) };
  const against = [baseOf(options.difficulty), { label: 'Without the skill', value: BRUTE_FORCE.penalty }];
  const task = taskOf(against, [attributeTerm(actor, 'ps')], options);
  return { task, objection: whyNotByStrength(actor, needOf(task)) };
}

export const bashDoor = skillAction({
  skill: BASH_DOOR,
  help: 'Breaks a door open. Without the skill it is a Physical Strength check, 30 harder.',
  options: BASH_OPTIONS,
  forecast(state, use) {
    const { task, objection } = bashing(state, use);
    return { ...forecastOf(state.house, task), ...(objection && { objection, chance: 0 }) };
  },
  perform(ctx, use) {
    const { task, objection } = bashing(ctx.state, use);
    const title = `${use.actor.name}’s Bash Door`;
    ctx.name(title);
    requireAble(ctx, use.actor);
    if (objection) ctx.forbid(objection);
    tryTask(ctx, use.actor, title, task, () => 'The door breaks open');
  },
});
