import { gearTypesOf } from '../features/inventory/kit';
import type { RawFields } from '../forms/values';
import type { DesignCopy } from '../model/item';
import type { CommandOf } from '../rules/registered';
import { normalized } from '../util/text';
import type { Campaign } from './binder';
import { designsOf, kindsOf } from './workshop';

/** Without a journal, only what is ready-made is at hand. */
type Source = Pick<Campaign, 'system'> & Partial<Campaign>;

export function copiesIn({ system, journal }: Source, kind: string): DesignCopy[] {
  const all = journal
    ? designsOf({ system, journal }, kind).all
    : kindsOf(system).find(({ key }) => key === kind)?.ready;
  return (all ?? []).map(({ raw }) => ({ kind, raw }));
}

export const gearIn = (source: Source): DesignCopy[] =>
  gearTypesOf(source.system).flatMap(({ key }) => copiesIn(source, key));

/** Gives a thing by name. Where the workshop has gear of that name, it is a copy of that. */
export function gainCommand(source: Source, targets: string[], options: RawFields): CommandOf<'gain'> {
  const design = gearIn(source).find(
    ({ raw }) => normalized(raw.name ?? '') === normalized(options.name ?? ''),
  );
  return design
    ? { type: 'gain', targets, options: { ...options, name: design.raw.name ?? '' }, design }
    : { type: 'gain', targets, options };
}
