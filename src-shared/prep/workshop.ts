import { z } from 'zod';
import { afflictionType } from '../features/afflictions/design-type';
import { enchantmentType } from '../features/inventory/enchantment-type';
import { ABILITY_TYPE, abilityTypeOf } from '../features/roster/ability-type';
import { trapType } from '../features/traps/design-type';
import { designBodySchema } from '../model/design';
import type { DesignType } from '../rules/system/designs';
import type { RuleSystem } from '../rules/system/system';
import { memoize, onceFor } from '../util/memo';
import { normalized } from '../util/text';
import { prepDocument, type Campaign } from './binder';
import { Collection } from './collection';
import { LONGEST_TITLE } from './names';

export const WORKSHOP_LANE = 'workshop';

/** One thing of a `DesignType`. */
export const designSchema = z.object({
  id: z.string(),
  ...designBodySchema.shape,
  source: z.enum(['book', 'ours', 'yours']),
});
export type Design = z.infer<typeof designSchema>;

export const kindsOf = onceFor((system: RuleSystem): readonly DesignType[] => [
  abilityTypeOf(system),
  ...(system.content.designTypes ?? []).filter(({ key }) => key !== ABILITY_TYPE),
  enchantmentType(system),
  afflictionType(system),
  trapType(system),
]);

const readyIn = memoize((system: RuleSystem, key: string): Design[] => {
  const ready = kindsOf(system).find((kind) => kind.key === key)?.ready ?? [];
  return ready.map((design) => ({ ...design, id: `${key} ${normalized(design.raw.name ?? '')}` }));
});

const laneOf = prepDocument(
  ({ journal }, key: string) => new Collection<Design>(journal, `${WORKSHOP_LANE} ${key}`),
);

/** The designs of one kind, by that kind's key. */
export const designsOf = (campaign: Campaign, key: string): Collection<Design> =>
  laneOf(campaign, key).withReady(readyIn(campaign.system, key));

/** The first field of a design is its name. */
export const longestNameOf = ({ fields: [name] }: DesignType): number =>
  name?.kind === 'text' ? name.longest : LONGEST_TITLE;
