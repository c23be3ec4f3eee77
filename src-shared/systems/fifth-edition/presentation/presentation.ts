import type { Presentation } from '../../../rules/system/presentation';
import type { Sheet } from '../sheet/sheet';
import { describe, glance } from './describe';
import { FOE_FACETS } from './facets';
import { GROUPS } from './groups';
import { printed } from './printed';
import { REFERENCE, TABLES } from './reference';

export const PRESENTATION: Presentation<Sheet> = {
  reference: REFERENCE,
  tables: TABLES,
  describe,
  glance,
  groups: GROUPS,
  printed,
  foeFacets: FOE_FACETS,
  everydayWords: [
    ...['command', 'darkness', 'daylight', 'fly', 'guard', 'heal', 'jump', 'light', 'resistance', 'shield'],
    ...['one action', 'one attack', 'half speed', 'no speed', 'no spells', 'in sunlight'],
  ],
};
