import type { Values } from '../../forms/values';
import { CHECK_OUTCOME } from '../../rules/checks';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere, giveEffect } from '../../rules/effects';
import { leaveEndedFight } from '../../rules/rounds/fight';
import { accepts } from '../../rules/rounds/procedure';
import type { Action } from '../../rules/system/actions';
import { namesOf } from '../../util/text';
import type { Character, Sheet } from './sheet';
import { SURPRISE_TARGET } from './skill-tables';
import { attributeTerm, forecastOf, MODIFIER, taskOf, tryTask, type Task } from './task';
import { isAwake } from './wounds';

const startle = (ctx: StepContext<Sheet>, id: string): void =>
  giveEffect(ctx, id, { name: 'surprised', source: null, ongoing: null, duration: { kind: 'lasting' } });

export function springSurprise(ctx: StepContext<Sheet>): void {
  for (const { id } of ctx.state.creatures) if (ctx.state.fight.surprised.includes(id)) startle(ctx, id);
}

/** Surprise to which the DM gave a duration of its own keeps that. */
export const endSurprise = (ctx: StepContext<Sheet>): void =>
  endEffectsWhere(ctx, ({ name, duration }) => name === 'surprised' && duration.kind === 'lasting');

const noticing = (creature: Character, options: Values): Task =>
  taskOf([{ label: 'Surprise', value: SURPRISE_TARGET }], [attributeTerm(creature, 'cg')], options);

export const notice: Action<Sheet> = {
  key: 'notice',
  label: 'Surprise check',
  help: 'Each makes a Cognizance check against 25, and is surprised on a failure.',
  shortcut: 'U',
  targeted: true,
  collective: true,
  atLeisure: true,
  relevant: () => false,
  options: [MODIFIER, CHECK_OUTCOME],
  forecast: ({ house }, { options }, target) => forecastOf(house, noticing(target, options)),
  perform(ctx, { targets, options }) {
    leaveEndedFight(
      ctx,
      targets.map(({ id }) => id),
    );
    ctx.name(`Surprise check for ${namesOf(targets)}`);
    for (const target of targets) {
      const { id, name } = target;
      const alert =
        isAwake(target) &&
        tryTask(ctx, target, `${name}’s surprise check`, noticing(target, options)).success;
      if (accepts(ctx, { type: 'MARK_SURPRISE' })) {
        const others = ctx.state.fight.surprised.filter((other) => other !== id);
        ctx.emit({ type: 'surpriseSet', surprised: alert ? others : [...others, id] });
        if (!alert) ctx.tell({ text: `${name} is surprised`, about: [id] });
      } else if (!alert) startle(ctx, id);
    }
  },
};
