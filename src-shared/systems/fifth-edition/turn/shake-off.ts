import type { Effect } from '../../../model/effect';
import type { Action } from '../../../rules/system/actions';
import { refuse } from '../../../util/refusal';
import { endSpellOn, savesAgainst } from '../harm/spell-ends';
import type { Sheet } from '../sheet/sheet';
import { pay } from './economy';

const allowsASave = ({ own }: Effect): boolean => !!own?.savesForAnAction;

export const shakeOff: Action<Sheet> = {
  key: 'shake-off',
  label: 'Shake off',
  help: 'Repeats the save against a spell that allows one for an action.',
  targeted: false,
  options: [],
  relevant: ({ effects }) => effects.some(allowsASave),
  perform(ctx, { actor }) {
    const effect =
      actor.effects.find(allowsASave) ??
      refuse(`${actor.name} is under no spell that an action can shake off.`);
    ctx.name(`${actor.name} tries to shake off a spell`);
    pay(ctx, actor, { name: 'Shake off' });
    if (savesAgainst(ctx, actor.id, effect)) endSpellOn(ctx, actor.id, effect);
  },
};
