import type { RawFields } from '../../forms/values';
import { bodyOf, type DesignBody } from '../../model/design';
import type { RuleSystem } from '../../rules/system/system';
import { normalized } from '../../util/text';
import { readyAfflictions } from '../afflictions/ready';
import { CARRIED } from './form';

const namedIn = ({ affliction = '' }: RawFields, afflictions: readonly RawFields[]): RawFields | undefined =>
  afflictions.find(({ name = '' }) => normalized(name) === normalized(affliction));

/** A trap with a copy of the affliction that it names, since play cannot look into the workshop. */
export function carrying({ raw, activities }: DesignBody, afflictions: readonly RawFields[]): DesignBody {
  const copy = Object.entries(namedIn(raw, afflictions) ?? {});
  const carried = Object.fromEntries(copy.map(([key, text]) => [CARRIED + key, text]));
  return bodyOf({ raw: { ...raw, ...carried }, activities });
}

/** The copy that a trap carries, or else the ready affliction of that name. */
export function afflictionIn(system: RuleSystem, trap: RawFields): RawFields | undefined {
  const copy = Object.entries(trap).flatMap(([key, text]): [string, string][] =>
    key.startsWith(CARRIED) ? [[key.slice(CARRIED.length), text]] : [],
  );
  return copy.length > 0 ? Object.fromEntries(copy) : namedIn(trap, readyAfflictions(system));
}
