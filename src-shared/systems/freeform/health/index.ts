/** What harm does to a creature in a defined game. */

import { everyoneIn } from '../../../model/state';
import { answerDamage } from '../../../rules/activity/perform';
import { loseBlood } from '../../../rules/bleeding';
import { plainStatusesOf } from '../../../rules/conditions';
import type { StepContext } from '../../../rules/context';
import { followRules } from '../../../rules/refit';
import type { CombatRules } from '../../../rules/system/combat';
import type { DamageRules, Harm } from '../../../rules/system/damage';
import type { RoundRules } from '../../../rules/system/round';
import type { SheetRules } from '../../../rules/system/sheet';
import { onceFor } from '../../../util/memo';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { noteFalls } from './bleeding';
import { takeHarm } from './harm';
import { rollInjury } from './injuries';
import { fallsBelowZero, lifeAt } from './life';
import { settleLimits } from './limits';
import { restsOf } from './rests';
import { withTracksOf } from './tracks';

export { upkeepOf } from './bleeding';
export { sitsOut } from './life';

export function healthOnSheetOf(game: DefinedGame): Pick<SheetRules<Sheet>, 'maxHp' | 'maxHpWhy' | 'derive'> {
  const { max } = game.definition.health;
  return {
    maxHp: max === '' ? () => null : onceFor((sheet: Sheet) => game.formulas.number(max, { sheet })),
    ...(max !== '' && { maxHpWhy: () => max }),
    derive: withTracksOf(game),
  };
}

export function healthOf(
  game: DefinedGame,
): Pick<CombatRules<Sheet>, 'lowestHp' | 'lifeAt' | 'derivedStatuses'> {
  const lowest = fallsBelowZero(game.definition) ? -Infinity : 0;
  return {
    lowestHp: () => lowest,
    lifeAt: (creature) => lifeAt(game, creature),
    derivedStatuses: plainStatusesOf,
  };
}

export function harmTakingOf(game: DefinedGame): Pick<DamageRules<Sheet>, 'hurt' | 'take' | 'afterHarm'> {
  const { definition } = game;
  const { counters, health } = definition;
  const hasLimits = counters.some(({ limit }) => limit !== 'nothing');
  const hasTable = health.tableRoll !== '';
  const afterHarm = (ctx: StepContext<Sheet>, harm: Harm<Sheet>): void => {
    if (hasTable) rollInjury(ctx, game, harm);
    if (hasLimits) settleLimits(ctx, definition, ctx.creature(harm.before.id));
  };
  return {
    ...((hasLimits || counters.some(({ takes }) => takes !== 'none')) && { hurt: takeHarm }),
    ...(health.bleeds !== '' && { take: loseBlood }),
    ...((hasLimits || hasTable) && { afterHarm }),
  };
}

/** Adds the rests to a game's round, and all that is settled after a command. */
export function withHealth(game: DefinedGame, round: RoundRules<Sheet>): RoundRules<Sheet> {
  const { definition } = game;
  const hasHadCounters = definition.names.some(({ section }) => section === 'counters');
  const rests = restsOf(game);
  return {
    ...round,
    ...(rests && { rests }),
    afterCommand(ctx) {
      for (const creature of everyoneIn(ctx.state)) followRules(ctx, creature);
      if (hasHadCounters) {
        for (const creature of everyoneIn(ctx.state)) settleLimits(ctx, definition, creature);
        // A creature that a limit has just felled may have something that its fall sets off.
        answerDamage(ctx);
      }
      if (definition.health.bleeds !== '') noteFalls(ctx, game);
      round.afterCommand?.(ctx);
    },
  };
}
