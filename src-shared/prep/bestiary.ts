import type { Foe } from '../play/foes';
import { prepDocument } from './binder';
import { Collection } from './collection';

export const BESTIARY_LANE = 'bestiary';

export const bestiaryOf = prepDocument(
  ({ system, journal }) => new Collection<Foe>(journal, BESTIARY_LANE, system.foes?.ready),
);
