import { defineFields } from '../../forms/define';
import { CHECK_OUTCOME } from '../../rules/checks';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere, giveEffect } from '../../rules/effects';
import { leaveEndedFight } from '../../rules/rounds/fight';
import { accepts } from '../../rules/rounds/procedure';
import { defineAction, type Action } from '../../rules/system/actions';
import { namesOf } from '../../util/text';
import { isAwake } from './health';
import type { Character, Sheet } from './sheet';
import { attributeTerm, forecastOf, MODIFIER, taskOf, tryTask, type Task, type TaskOptions } from './task';

const SURPRISE_TARGET = 25;

const giveSurprised = (ctx: StepContext<Sheet>, id: string): void =>
  giveEffect(ctx, id, { name: 'surprised', source: null, ongoing: null, duration: { kind: 'lasting' } });

export function springSurprise(ctx: StepContext<Sheet>): void {
  for (const { id } of ctx.state.creatures)
    if (ctx.state.fight.surprised.includes(id)) giveSurprised(ctx, id);
}

/** Ends surprise, except where the DM gave the condition a duration of its own. */
export const endSurprise = (ctx: StepContext<Sheet>): void =>
  endEffectsWhere(ctx, ({ name, duration }) => name === 'surprised' && duration.kind === 'lasting');

const surpriseTask = (creature: Character, options: TaskOptions): Task =>
  taskOf([{ label: 'Surprise', value: SURPRISE_TARGET }], [attributeTerm(creature, 'cg')], options);

export const surpriseCheck: Action<Sheet> = defineAction({
  key: 'notice',
  label: 'Surprise check',
  help: 'Each makes a Cognizance check against 25, and is surprised on a failure.',
  shortcut: 'U',
  targeted: true,
  collective: true,
  betweenFights: true,
  relevant: () => false,
  options: defineFields({ mod: MODIFIER, outcome: CHECK_OUTCOME }),
  forecast: ({ house }, { options }, target) => forecastOf(house, surpriseTask(target, options)),
  perform(ctx, { targets, options }) {
    const ids = targets.map(({ id }) => id);
    leaveEndedFight(ctx, ids);
    ctx.name(`Surprise check for ${namesOf(targets)}`);
    for (const target of targets) {
      const { id, name } = target;
      const alert =
        isAwake(target) &&
        tryTask(ctx, target, `${name}’s surprise check`, surpriseTask(target, options)).success;
      if (accepts(ctx, { type: 'MARK_SURPRISE' })) {
        const others = ctx.state.fight.surprised.filter((other) => other !== id);
        ctx.emit({ type: 'surpriseSet', surprised: alert ? others : [...others, id] });
        if (!alert) ctx.tell({ text: `${name} is surprised`, about: [id] });
      } else if (!alert) giveSurprised(ctx, id);
    }
  },
});
