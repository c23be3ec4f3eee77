/** The inputs for how long something lasts. */

import { choice, int, text } from '../../forms/specs';
import type { Lasts } from '../../model/duration';
import { readTime, ROUND } from '../../model/time';
import { attempt } from '../../util/refusal';
import { lastsText } from '../activity-text/durations';
import { MOST_TURNS } from '../durations';
import { followedBy, slotAt, slotFor, withValue, type Slot } from './slots';

const turn = (edge: 'start' | 'end', whose: 'your' | 'its'): Lasts => ({ kind: 'turn', edge, whose });

const LENGTHS: readonly { label: string; lasts: Lasts; needsUser?: boolean }[] = [
  { label: 'Some rounds', lasts: { kind: 'rounds', count: 1 } },
  { label: 'Some time', lasts: { kind: 'time', seconds: 10 * ROUND } },
  { label: 'Until your turn ends', lasts: { kind: 'this-turn' }, needsUser: true },
  { label: 'Until your next turn starts', lasts: turn('start', 'your'), needsUser: true },
  { label: 'Until your next turn ends', lasts: turn('end', 'your'), needsUser: true },
  { label: 'Until its next turn starts', lasts: turn('start', 'its') },
  { label: 'Until its next turn ends', lasts: turn('end', 'its') },
  { label: 'Until the fight ends', lasts: { kind: 'fight' } },
  { label: 'Until a rest', lasts: { kind: 'rest' } },
  { label: 'Until removed', lasts: { kind: 'lasting' } },
];

const keyOf = (lasts: Lasts): string => (lasts.kind === 'turn' ? `${lasts.edge} ${lasts.whose}` : lasts.kind);

function lengthSlots(lasts: Lasts | undefined): Slot<Lasts>[] {
  if (lasts?.kind === 'rounds') return [slotAt<Lasts>(lasts, 'count', int('Rounds', 1, MOST_TURNS))];
  if (lasts?.kind === 'turn') {
    const which = int('Turns from now', 1, MOST_TURNS, { blank: '1' });
    return [slotAt<Lasts>(lasts, 'count', which, (count) => (count === 1 ? undefined : count))];
  }
  if (lasts?.kind !== 'time') return [];
  const spec = text('How long', 60, { check: readTime, help: 'Such as 10 minutes or 2 days.' });
  const shown = typeof lasts.seconds === 'number' ? lastsText(lasts).replace(/^for /, '') : lasts.seconds;
  return [
    slotFor<Lasts>('seconds', spec, shown, (typed) => {
      const read = attempt(() => readTime(typed));
      return withValue(lasts, 'seconds', read.kind === 'value' ? read.value : typed);
    }),
  ];
}

/** `blank` says what holds where no length is chosen. */
export function lastsSlots(
  lasts: Lasts | undefined,
  blank: string,
  hasUser: boolean,
): Slot<Lasts | undefined>[] {
  const chosen = lasts ? keyOf(lasts) : '';
  const choices = LENGTHS.filter((each) => hasUser || !each.needsUser || keyOf(each.lasts) === chosen).map(
    (each) => ({ value: keyOf(each.lasts), label: each.label }),
  );
  return [
    slotFor(
      'lasts',
      choice('Lasts', choices, { blank, wide: true }),
      chosen,
      (key) => LENGTHS.find((each) => keyOf(each.lasts) === key)?.lasts,
    ),
    ...lengthSlots(lasts).map((slot) => followedBy(slot, (changed): Lasts | undefined => changed)),
  ];
}
