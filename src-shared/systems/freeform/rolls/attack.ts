import { defineFields } from '../../forms/define';
import { dice } from '../../forms/specs';
import type { Activity } from '../../model/activity';
import { activityAction, useActivity } from '../../rules/abilities';
import { HIT_OR_MISS } from '../../rules/checks';
import { readAmount } from '../../rules/health';
import { stageOf } from '../../model/state';
import { whyNotNow } from '../../rules/rounds/fight';
import { DM_MODIFIER, EDGE } from '../../rules/saves';
import type { Action } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { ATTACK } from './activities';
import type { Sheet } from './sheet';

/** A creature with no damage on its sheet only rolls to hit, and the DM types the damage. */
const WITHOUT_DAMAGE: Activity = { name: ATTACK.name, test: 'attack' };

export const attack: Action<Sheet> = {
  key: 'attack',
  label: 'Attack',
  help: 'Rolls against the target’s defence, and deals the attacker’s damage if it has any.',
  shortcut: 'A',
  targeted: true,
  options: defineFields({
    mod: DM_MODIFIER,
    roll: dice('Attack roll', { blank: 'its own', help: 'Such as 2d20kh1+5.' }),
    damage: dice('Damage', { blank: 'its own, if any' }),
    edge: { ...EDGE, rare: true },
    outcome: HIT_OR_MISS,
  }),
  ...activityAction(() => ATTACK),
  perform(ctx, use) {
    const damage = use.options.damage ?? use.actor.sheet.damage;
    if (use.scenery.length > 0) refuse('Freeform has no attacks on scenery. Deal it damage instead.');
    if (damage !== '') readAmount(String(damage));
    if (stageOf(ctx.state) !== 'fighting') ctx.forbid(whyNotNow(ctx.state));
    useActivity(ctx, damage === '' ? WITHOUT_DAMAGE : ATTACK, use);
  },
};
