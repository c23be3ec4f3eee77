import { z } from 'zod';
import { onceFor } from '../memo';
import { afflictionKind } from '../play/afflictions/kind';
import { ABILITY_KIND, abilityKindOf } from '../play/ability-kind';
import { typedSchema } from '../play/commands';
import type { Kind } from '../play/kinds';
import type { RuleSystem } from '../play/system';
import { trapKind } from '../play/traps/kind';
import { folded } from '../text';
import { prepDocument } from './binder';
import { Collection } from './collection';

export const WORKSHOP_LANE = 'workshop';

/** One thing of a `Kind`. */
export const designSchema = z.object({
  id: z.string(),
  written: typedSchema,
  source: z.enum(['book', 'ours', 'yours']),
});
export type Design = z.infer<typeof designSchema>;

export const kindsOf = onceFor((system: RuleSystem): readonly Kind[] => [
  ...(system.abilities ? [abilityKindOf(system)] : []),
  ...(system.kinds ?? []).filter(({ key }) => key !== ABILITY_KIND),
  afflictionKind(system),
  trapKind(system),
]);

/** The designs of one kind, by that kind's key. */
export const designsOf = prepDocument(({ system, journal }, key: string) => {
  const ready = kindsOf(system).find((kind) => kind.key === key)?.ready ?? [];
  return new Collection<Design>(
    journal,
    `${WORKSHOP_LANE} ${key}`,
    ready.map((design) => ({ ...design, id: `${key} ${folded(design.written.name ?? '')}` })),
  );
});
