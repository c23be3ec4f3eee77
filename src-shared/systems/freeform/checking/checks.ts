import type { Definition, EntryOf, SectionName } from '../../../model/definition';

/** Checks that look beyond one field, by the key of the field beside which each refusal is shown. */
export type Checks = {
  [Section in SectionName]?: Record<string, (entry: EntryOf<Section>, definition: Definition) => void>;
};
