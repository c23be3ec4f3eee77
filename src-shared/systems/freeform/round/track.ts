/** The phases of a round, as the Table shows them. */

import { inTurnOrder, stageOf } from '../../../model/state';
import type { Presentation } from '../../../rules/system/presentation';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { roundOf, shapeIn, takesTurnsIn } from '.';
import { phaseAt } from './position';
import { phaseOf } from './shape';

export function trackOf(game: DefinedGame): Pick<Presentation<Sheet>, 'track'> {
  const shape = shapeIn(game);
  if (shape.phases.length === 0) return {};
  const takesTurns = takesTurnsIn(game);
  return {
    track(state) {
      if (stageOf(state) !== 'fighting') return undefined;
      const now = phaseAt(shape, roundOf(game).procedure.positionIn?.(state) ?? []);
      const able = inTurnOrder(state).filter(takesTurns);
      const cells = shape.phases.map(({ name, help }, place) => ({
        label: name,
        ...(help && { help }),
        creatures: able.flatMap((creature) => (phaseOf(shape, creature) === place ? creature.id : [])),
        current: place === now,
      }));
      return { title: 'Phases', cells };
    },
  };
}
