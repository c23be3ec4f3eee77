/** A stunt is the game's own check, with whatever bonus the DM gives. */

import { stuntAction } from '../../../features/stunts/stunt';
import type { Action } from '../../../rules/system/actions';
import { normalized } from '../../../util/text';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { difficultyScalesOf } from './difficulties';
import { payForOutcome } from './harm';
import { checkTestOf, skillCalled } from './tests';

export function stuntOf(game: DefinedGame): Action<Sheet> {
  const { terms, definition } = game;
  const isUsual = ({ value }: { value: string }): number =>
    Number(value === normalized(definition.check.skill));
  return stuntAction({
    terms,
    stats: (terms.stats ?? []).toSorted((a, b) => isUsual(b) - isUsual(a)),
    difficulties: () => difficultyScalesOf(game),
    test: (_state, subject, stat, difficulty, bonuses) =>
      checkTestOf(game, { subject, skill: skillCalled(game, stat, subject), bonuses, difficulty }),
    after: (ctx, { id }, result) => payForOutcome(ctx, game, 'check', id, result),
  });
}
