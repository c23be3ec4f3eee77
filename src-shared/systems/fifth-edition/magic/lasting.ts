/** What is left of a spell once it has been cast: its caster's concentration, and the right to use it again. */

import type { Activity, Part } from '../../../model/activity';
import type { Duration } from '../../../model/duration';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere, giveEffect } from '../../../rules/effects';
import { partsOf } from '../../../rules/repertoire';
import { defineFields } from '../../../forms/define';
import { defineAction } from '../../../rules/system/actions';
import type { ActivityUse } from '../../../rules/system/activities';
import { concentrateOn, concentrationOf, stopConcentrating } from '../../../rules/sustained';
import { expiryAfter } from '../../../rules/timed-effects';
import { refuse } from '../../../util/refusal';
import type { Sheet } from '../sheet/sheet';
import { settingsOf } from '../words/settings';
import { hasPart, originIn, originOf } from './origin';

const GIVE_EFFECTS: readonly Part['kind'][] = ['condition', 'modifier', 'resistance'];

/** A spell that does nothing but give effects is over when the last of them is, as when its only target saves. */
function outlastsItsEffects(spell: Activity): boolean {
  const parts = partsOf(spell);
  if (settingsOf(spell).again || parts.some(({ kind }) => kind === 'note')) return true;
  const givesEffects = hasPart(spell, 'marked') || hasPart(spell, 'empowered');
  return !spell.zone && !givesEffects && !parts.some(({ kind }) => GIVE_EFFECTS.includes(kind));
}

export function keepUp(ctx: StepContext<Sheet>, { actor, activity, options }: ActivityUse<Sheet>): void {
  const { again, seconds } = settingsOf(activity);
  if (!again && !activity.concentration) return;
  const own = {
    ...originOf(activity),
    ...(again && { again: true }),
    ...(!!options.choice && { choice: options.choice }),
  };
  const expiry = seconds && expiryAfter(ctx.state, seconds);
  const duration: Duration = expiry
    ? { kind: 'lasting', expiry }
    : { kind: activity.concentration ? 'lasting' : 'fight' };
  if (!activity.concentration) {
    endEffectsWhere(ctx, (effect, { id }) => {
      const origin = originIn(effect);
      return id === actor.id && !!origin?.again && origin.spell === activity.name;
    });
    return giveEffect(ctx, actor.id, { name: activity.name, source: actor.id, ongoing: null, duration, own });
  }
  const standsAlone = outlastsItsEffects(activity);
  if (standsAlone) concentrateOn(ctx, actor.id, activity.name);
  const held = concentrationOf(ctx.creature(actor.id));
  if (held?.concentration !== activity.name) return;
  const effect = { ...held, duration, own, ...(standsAlone && { standsAlone }) };
  ctx.emit({ type: 'effectChanged', creature: actor.id, effect });
}

/** A mark that is used again moves, and so leaves whoever bore it. */
export function liftMark(ctx: StepContext<Sheet>, { actor, activity }: ActivityUse<Sheet>): void {
  if (hasPart(activity, 'marked'))
    endEffectsWhere(ctx, (effect) => {
      const origin = originIn(effect);
      return effect.source === actor.id && origin?.spell === activity.name && !origin.again;
    });
}

export const STOP_CONCENTRATING = defineAction<Sheet, object>({
  key: 'stop-concentrating',
  label: 'Stop concentrating',
  help: 'Ends what a creature concentrates on, at any time and for no action.',
  targeted: false,
  anyTurn: true,
  options: defineFields({}),
  relevant: (actor) => concentrationOf(actor) !== undefined,
  perform(ctx, { actor }) {
    if (!concentrationOf(actor)) refuse(`${actor.name} is not concentrating.`);
    ctx.name(`${actor.name} stops concentrating`);
    stopConcentrating(ctx, actor.id);
  },
});
