/** The book gives no difficulties, so a stunt is a d20 and an attribute against the usual difficulties of a d20. */

import { D20_SCALE, rolledOver, stuntAction } from '../../features/stunts/stunt';
import type { Action } from '../../rules/system/actions';
import { attributeBonus, D20 } from './attack-roll';
import type { Sheet } from './sheet';
import { TERMS } from './terms';

export const stunt: Action<Sheet> = stuntAction({
  terms: TERMS,
  stats: (TERMS.stats ?? []).toSorted((a, b) => Number(b.value === 'dex') - Number(a.value === 'dex')),
  difficulties: () => [D20_SCALE],
  test: rolledOver((_state, actor, stat) => ({ dice: D20, bonuses: [attributeBonus(actor, stat)] })),
});
