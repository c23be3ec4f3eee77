/** The book names only a Dexterity check, so a stunt is a d20 and a modifier against the usual difficulties of a d20. */

import { D20_SCALE, rolledOver, stuntAction } from '../../features/stunts/stunt';
import type { Action } from '../../rules/system/actions';
import { D20 } from './initiative';
import { statOf, type Sheet } from './sheet';
import { TERMS } from './terms';

export const stunt: Action<Sheet> = stuntAction({
  terms: TERMS,
  stats: TERMS.stats ?? [],
  difficulties: () => [D20_SCALE],
  test: rolledOver((_state, actor, stat) => ({ dice: D20, bonuses: [statOf(actor, stat)] })),
});
