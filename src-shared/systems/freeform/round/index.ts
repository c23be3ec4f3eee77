/** Who acts when in a defined game. */

import { SURPRISE_ROUND } from '../../../features/fight/standing-order';
import { isOut } from '../../../rules/rounds/turns';
import type { RoundRules } from '../../../rules/system/round';
import { onceFor } from '../../../util/memo';
import type { DefinedGame } from '../base/game';
import type { Combatant, Sheet } from '../base/sheet';
import { initiativeOf } from './initiative';
import { candidatesIn, pickNext } from './order';
import { procedureOf } from './procedure';
import { shapeOf, type RoundShape } from './shape';

const SURPRISES: Record<RoundShape['surprise'], RoundRules<Sheet>['surprise']> = {
  round: SURPRISE_ROUND,
  turn: { marked: 'surprised', help: 'They lose their first turn.' },
  last: { marked: 'surprised', help: 'They go last in the first round.' },
  none: null,
};

export const roundOf = onceFor((game: DefinedGame): RoundRules<Sheet> => {
  const upkeep = undefined;
  const shape = shapeOf(game.definition, !!upkeep);
  const takesTurns = (creature: Combatant): boolean => !isOut(creature);
  const choosing: Pick<RoundRules<Sheet>, 'candidates' | 'giveTurn'> = {
    candidates: (state) => candidatesIn(state, shape, takesTurns),
    giveTurn: (ctx, creature) => pickNext(ctx, candidatesIn(ctx.state, shape, takesTurns), creature),
  };
  return {
    procedure: procedureOf(shape, { takesTurns, upkeep }),
    surprise: SURPRISES[shape.surprise],
    ...initiativeOf(game, shape),
    ...(shape.order === 'chosen' && choosing),
    turnActions: [],
  };
});
