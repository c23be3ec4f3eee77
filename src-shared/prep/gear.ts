import { ENCHANTMENT, enchantmentIn } from '../features/inventory/enchantment-type';
import { gearTypesOf } from '../features/inventory/kit';
import type { RawFields } from '../forms/values';
import { bodyOf } from '../model/design';
import type { Enchantment } from '../model/find';
import type { DesignCopy } from '../model/item';
import type { CommandOf } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { normalized } from '../util/text';
import type { Campaign } from './binder';
import { designsOf, kindsOf } from './workshop';

/** Without a journal, only what is ready-made is at hand. */
type DesignOwner = Pick<Campaign, 'system'> & Partial<Campaign>;

export function copiesIn({ system, journal }: DesignOwner, kind: string): DesignCopy[] {
  const all = journal
    ? designsOf({ system, journal }, kind).all
    : kindsOf(system).find(({ key }) => key === kind)?.ready;
  return (all ?? []).map((design) => ({ kind, ...bodyOf(design) }));
}

export const gearIn = (source: DesignOwner): DesignCopy[] =>
  gearTypesOf(source.system).flatMap(({ key }) => copiesIn(source, key));

export const enchantmentsIn = (source: DesignOwner): Enchantment[] =>
  copiesIn(source, ENCHANTMENT).map((design) => enchantmentIn(source.system, design));

export function designNamed(
  { content: { treasure } }: RuleSystem,
  designs: readonly DesignCopy[],
  name: string,
): DesignCopy | undefined {
  const named = (wanted: string): DesignCopy | undefined =>
    designs.find(({ raw }) => normalized(raw.name ?? '') === normalized(wanted));
  return named(name) ?? treasure?.variantNamed?.(name, named);
}

/** Gives a thing by name. Where the workshop has gear of that name, it is a copy of that. */
export function gainCommand(source: DesignOwner, targets: string[], options: RawFields): CommandOf<'gain'> {
  const design = designNamed(source.system, gearIn(source), options.name ?? '');
  return design
    ? { type: 'gain', targets, options: { ...options, name: design.raw.name ?? '' }, design }
    : { type: 'gain', targets, options };
}
