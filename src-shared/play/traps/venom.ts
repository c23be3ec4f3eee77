import { folded } from '../../text';
import { readyAfflictions } from '../afflictions/ready';
import type { Typed } from '../commands';
import type { RuleSystem } from '../system';
import { CARRIED } from './form';

const namedIn = ({ affliction = '' }: Typed, afflictions: readonly Typed[]): Typed | undefined =>
  afflictions.find(({ name = '' }) => folded(name) === folded(affliction));

/** A trap with a copy of the affliction that it names, since play cannot look into the workshop. */
export function carrying(trap: Typed, afflictions: readonly Typed[]): Typed {
  const copy = Object.entries(namedIn(trap, afflictions) ?? {});
  return { ...trap, ...Object.fromEntries(copy.map(([key, text]) => [CARRIED + key, text])) };
}

/** The copy that a trap carries, or else the ready affliction of that name. */
export function afflictionIn(system: RuleSystem, trap: Typed): Typed | undefined {
  const copy = Object.entries(trap).flatMap(([key, text]): [string, string][] =>
    key.startsWith(CARRIED) ? [[key.slice(CARRIED.length), text]] : [],
  );
  return copy.length > 0 ? Object.fromEntries(copy) : namedIn(trap, readyAfflictions(system));
}
