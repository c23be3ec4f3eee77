/** What harm does to a creature in a defined game. */

import { plainStatusesOf } from '../../../rules/conditions';
import type { CombatRules } from '../../../rules/system/combat';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';

export const maxHpOf = ({ definition: { health }, formulas }: DefinedGame, sheet: Sheet): number | null =>
  health.max === '' ? null : formulas.number(health.max, { sheet });

export const healthOf = ({
  definition: { health },
}: DefinedGame): Pick<CombatRules<Sheet>, 'lowestHp' | 'lifeAt' | 'derivedStatuses'> => ({
  lowestHp: () => (health.belowZero ? -Infinity : 0),
  lifeAt: ({ hp, life }) => (hp > 0 ? 'up' : life === 'up' ? 'down' : life),
  derivedStatuses: plainStatusesOf,
});
