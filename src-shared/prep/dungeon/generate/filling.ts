import type { Chance } from '../../chance';
import type { Stow } from '../../loot/hoard';
import type { NewId } from '../dungeons';
import type { Stock } from './stock';
import type { Chamber, Theme } from './theme';

export type Role = 'entrance' | 'empty' | 'guard' | 'ambush' | 'trap' | 'lair' | 'vault';

export interface Filling {
  theme: Theme;
  stock: Stock;
  role: Role;
  chamber: Chamber;
  chance: Chance;
  newId: NewId;
  /** Without it, as in a preview, there are no parcels. */
  stow?: Stow;
}
