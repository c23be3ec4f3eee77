import { defineFields, type Fields, type Specs, type ValuesOf } from '../../forms/define';
import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import { requireAble } from '../../rules/abilities';
import { CHECK_OUTCOME } from '../../rules/checks';
import { whyNotItself } from '../../rules/own-target';
import { SECRET } from '../../rules/secret';
import { defineAction, type Action, type Use } from '../../rules/system/actions';
import type { Bonus } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { baseOf, type Category } from './difficulty';
import type { Sheet } from './sheet';
import type { Skill } from './skills';
import {
  forecastOf,
  MODIFIER,
  SKILL_OVERRIDE,
  skillTerms,
  taskOf,
  tryTask,
  type Task,
  type TaskOptions,
} from './task';

const ROLL_OPTIONS = { mod: MODIFIER, skill: SKILL_OVERRIDE, outcome: CHECK_OUTCOME, secret: SECRET };

/** A skill's own options, and then those that every skill has. */
export const skillOptions = <const Own extends Specs>(
  own: Own,
): Fields<ValuesOf<Own & typeof ROLL_OPTIONS>> => defineFields({ ...own, ...ROLL_OPTIONS });

type SkillOptions = TaskOptions & { difficulty?: Category };

/** How one skill is used. Any member of an action that it gives replaces the usual one. */
interface SkillRule<Options> extends Partial<Action<Sheet, Options>> {
  skill: Skill;
  help: string;
  options: Fields<Options>;
  /** The target number's parts. Where this is missing, it is the difficulty that the DM chose. */
  against?(use: Use<Sheet, Options>, house: Values): Bonus[];
  /** Words what comes of a success by this margin. */
  sequel?(margin: number, use: Use<Sheet, Options>, house: Values): string | undefined;
}

export const skillTask = (
  state: PlayState,
  skill: Skill,
  { actor, options }: Use<Sheet, SkillOptions>,
  against: Bonus[] = [baseOf(options.difficulty)],
): Task => taskOf(against, skillTerms(state, actor, skill, options.skill), options);

export function requireOneTarget({ targets, scenery }: Use<Sheet, unknown>): void {
  if (scenery.length > 0) refuse('That cannot be done to scenery.');
  if (targets.length > 1) refuse('Choose one target.');
}

/** A skill that takes one roll. The book lists no actions for a turn, so it waits for none. */
export function skillAction<Options extends SkillOptions>(rule: SkillRule<Options>): Action<Sheet> {
  const { skill, against, sequel, ...action } = rule;
  const taskIn = (state: PlayState, use: Use<Sheet, Options>): Task =>
    skillTask(state, skill, use, against?.(use, state.house));
  return defineAction<Sheet, Options>({
    key: skill.key,
    label: skill.name,
    targeted: false,
    forecast: (state, use) => forecastOf(state.house, taskIn(state, use)),
    perform(ctx, use) {
      const { state } = ctx;
      const { actor, targets } = use;
      const title = `${actor.name}’s ${skill.name}`;
      requireOneTarget(use);
      ctx.name(title);
      requireAble(ctx, actor);
      const objection = whyNotItself(actor, ...targets);
      if (objection) ctx.forbid(objection);
      tryTask(ctx, actor, title, taskIn(state, use), (margin) => sequel?.(margin, use, state.house), targets);
    },
    ...action,
  });
}
