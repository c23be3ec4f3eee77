import { defineFields } from '../../../forms/define';
import type { Choice } from '../../../forms/fields';
import { choice, dice } from '../../../forms/specs';
import type { Activity } from '../../../model/activity';
import { isSolid } from '../../../model/outcome';
import { stageOf } from '../../../model/state';
import { activityAction, useActivity } from '../../../rules/abilities';
import { BASIC_ATTACK } from '../../../rules/activity/use';
import { HIT_OR_MISS } from '../../../rules/checks';
import { readAmount } from '../../../rules/health';
import { whyNotNow } from '../../../rules/rounds/fight';
import { DM_MODIFIER, EDGE } from '../../../rules/saves';
import type { Action } from '../../../rules/system/actions';
import { verdictOf } from '../../../rules/test';
import { refuse } from '../../../util/refusal';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { bandsOf, verdictsOf } from './bands';
import { dealsDamage } from './harm';

/** A creature with no damage on its sheet only rolls to hit, and the DM types the damage. */
const WITHOUT_DAMAGE: Activity = { name: BASIC_ATTACK.name, test: 'attack' };

/** The DM can decree any outcome that the game's bands have. */
function outcomeChoices(game: DefinedGame): Choice[] {
  const test = { kind: 'attack', verdicts: verdictsOf(game, 'attack') } as const;
  const more = (['fumble', 'solid', 'critical'] as const)
    .filter((outcome) => bandsOf(game, 'attack').some((band) => band.outcome === outcome))
    .map((outcome) => ({ value: outcome, label: verdictOf({ test, outcome }), isGood: isSolid(outcome) }));
  return [
    ...more.filter(({ isGood }) => !isGood),
    { value: 'miss', label: verdictOf({ test, outcome: 'failure' }) },
    { value: 'hit', label: verdictOf({ test, outcome: 'success' }) },
    ...more.filter(({ isGood }) => isGood),
  ];
}

export function attackOf(game: DefinedGame): Action<Sheet> {
  const { stats = [] } = game.terms;
  const isRolled = game.definition.attack.goal !== 'always';
  const ofTheRoll = {
    mod: DM_MODIFIER,
    ...(stats.length > 0 && { with: choice('Rolls with', stats, { blank: 'as usual' }) }),
    roll: dice('Attack roll', { blank: 'its own', help: 'Such as 2d20kh1+5.' }),
  };
  return {
    key: 'attack',
    label: 'Attack',
    help: `${isRolled ? 'Rolls to hit, and deals' : 'Deals'} the attacker’s damage if it has any.`,
    shortcut: 'A',
    targeted: true,
    options: defineFields({
      ...(isRolled && ofTheRoll),
      damage: dice('Damage', { blank: 'its own, if any' }),
      ...(isRolled && { edge: { ...EDGE, rare: true } }),
      outcome: { ...HIT_OR_MISS, choices: outcomeChoices(game) },
    }),
    ...activityAction(() => BASIC_ATTACK),
    perform(ctx, use) {
      const { damage } = use.options;
      if (use.scenery.length > 0)
        refuse(`${ctx.system.name} has no attacks on scenery. Deal it damage instead.`);
      if (damage !== undefined) readAmount(String(damage));
      if (stageOf(ctx.state) !== 'fighting') ctx.forbid(whyNotNow(ctx.state));
      useActivity(
        ctx,
        damage !== undefined || dealsDamage(game, use.actor.sheet) ? BASIC_ATTACK : WITHOUT_DAMAGE,
        use,
      );
    },
  };
}
