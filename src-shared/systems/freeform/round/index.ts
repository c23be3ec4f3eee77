/** Who acts when in a defined game. */

import { standingOrder, SURPRISE_ROUND } from '../../../features/fight/standing-order';
import { bonusesTo } from '../../../rules/modifiers';
import type { RoundRules } from '../../../rules/system/round';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { plan } from '../rolls/tests';

const PROCEDURE = standingOrder<Sheet>('freeform');

export function roundOf(game: DefinedGame): RoundRules<Sheet> {
  const { roll, skill, lowestFirst } = game.definition.round;
  const form = { roll, skill, against: '0', isUnder: false };
  return {
    procedure: PROCEDURE,
    surprise: SURPRISE_ROUND,
    initiative: (subject) =>
      plan(game, form, { subject, bonuses: bonusesTo(game.owners, subject, 'initiative') }).roll,
    lowestGoesFirst: () => lowestFirst,
    turnActions: [],
  };
}
