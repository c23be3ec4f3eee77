/** Shaking a creature out of a sleep or a stupor that damage would end. */

import type { Activity } from '../../../model/activity';
import type { Effect } from '../../../model/effect';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import type { Action } from '../../../rules/system/actions';
import { refuse } from '../../../util/refusal';
import { tilesApart } from '../creature/senses';
import type { Sheet } from '../sheet/sheet';
import { pay } from './economy';

/** It is never played, and only says what waking costs. */
const SHAKING: Activity = { name: 'Wake' };

const isStupor = ({ name, implies = [], endsOn }: Effect): boolean =>
  endsOn === 'damage' && [name, ...implies].some((each) => each === 'unconscious' || each === 'incapacitated');

export const wake: Action<Sheet> = {
  key: 'wake',
  label: 'Wake',
  help: 'Shakes a creature beside it out of a sleep or a stupor that damage would end.',
  targeted: true,
  betweenFights: true,
  options: [],
  relevant: (_actor, { creatures }) => creatures.some(({ effects }) => effects.some(isStupor)),
  perform(ctx: StepContext<Sheet>, { actor, targets: [sleeper, other] }) {
    if (!sleeper || other) refuse('Choose one creature to wake.');
    const stupor = sleeper.effects.find(isStupor) ?? refuse(`Nothing that shaking would end holds ${sleeper.name}.`);
    ctx.name(`${actor.name} wakes ${sleeper.name}`);
    pay(ctx, actor, SHAKING);
    if ((tilesApart(actor, sleeper) ?? 1) > 1) ctx.forbid(`${actor.name} is not beside ${sleeper.name}.`);
    ctx.tell({ text: `${actor.name} shakes ${sleeper.name}`, about: [actor.id, sleeper.id] });
    endEffectsWhere(
      ctx,
      ({ endsOn, source }, { id }) => id === sleeper.id && endsOn === 'damage' && source === stupor.source,
    );
  },
};
