/** Who acts when in a defined game. */

import { SURPRISE_ROUND } from '../../../features/fight/standing-order';
import { isNobodysTurn } from '../../../rules/rounds/fight';
import { isOut } from '../../../rules/rounds/turns';
import type { RoundRules } from '../../../rules/system/round';
import { onceFor } from '../../../util/memo';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { sitsOut, upkeepOf } from '../health';
import { initiativeOf } from './initiative';
import { candidatesIn, pickNext, type TakesTurns } from './order';
import { countsPoints, pointRulesOf, pointsOf } from './points';
import { phaseAt } from './position';
import { procedureOf } from './procedure';
import { shapeOf, type RoundShape } from './shape';

const SURPRISES: Record<RoundShape['surprise'], RoundRules<Sheet>['surprise']> = {
  round: SURPRISE_ROUND,
  turn: { marked: 'surprised', help: 'They lose their first turn.' },
  last: { marked: 'surprised', help: 'They go last in the first round.' },
  none: null,
};

export const shapeIn = onceFor((game: DefinedGame) => shapeOf(game.definition, !!upkeepOf(game)));

export const takesTurnsIn =
  (game: DefinedGame): TakesTurns<Sheet> =>
  (creature) =>
    !isOut(creature) && !sitsOut(game, creature);

export const roundOf = onceFor((game: DefinedGame): RoundRules<Sheet> => {
  const shape = shapeIn(game);
  const takesTurns = takesTurnsIn(game);
  const procedure = procedureOf(shape, {
    takesTurns,
    upkeep: upkeepOf(game),
    grantActions: countsPoints(game) ? (creature) => pointsOf(game, creature) : undefined,
  });
  const choosing: Pick<RoundRules<Sheet>, 'candidates' | 'giveTurn'> = {
    candidates: (state) => candidatesIn(state, shape, takesTurns),
    giveTurn: (ctx, creature) => pickNext(ctx, candidatesIn(ctx.state, shape, takesTurns), creature),
  };
  return {
    procedure,
    surprise: SURPRISES[shape.surprise],
    ...initiativeOf(game, shape),
    ...(shape.order === 'chosen' && choosing),
    ...pointRulesOf(game),
    sitsOut: (creature) => sitsOut(game, creature),
    anyoneMayAct: shape.order === 'free' ? () => true : isNobodysTurn,
    phaseIn: (state) => shape.phases[phaseAt(shape, procedure.positionIn?.(state) ?? [])]?.name,
  };
});
