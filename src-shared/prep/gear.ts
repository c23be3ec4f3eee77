import type { CommandOf, Typed } from '../play/commands';
import { gearKindsOf } from '../play/kit';
import type { DesignCopy } from '../play/state';
import { folded } from '../text';
import type { Campaign } from './binder';
import { designsOf, kindsOf } from './workshop';

/** Without a journal, only what is ready-made is at hand. */
type Source = Pick<Campaign, 'system'> & Partial<Campaign>;

export function copiesIn({ system, journal }: Source, kind: string): DesignCopy[] {
  const all = journal
    ? designsOf({ system, journal }, kind).all
    : kindsOf(system).find(({ key }) => key === kind)?.ready;
  return (all ?? []).map(({ written }) => ({ kind, written }));
}

export const gearIn = (source: Source): DesignCopy[] =>
  gearKindsOf(source.system).flatMap(({ key }) => copiesIn(source, key));

/** Gives a thing by name. Where the workshop has gear of that name, it is a copy of that. */
export function gainCommand(source: Source, targets: string[], options: Typed): CommandOf<'gain'> {
  const design = gearIn(source).find(
    ({ written }) => folded(written.name ?? '') === folded(options.name ?? ''),
  );
  return design
    ? { type: 'gain', targets, options: { ...options, name: design.written.name ?? '' }, design }
    : { type: 'gain', targets, options };
}
