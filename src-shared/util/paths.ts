/** Reads and replaces a value deep inside plain data, by the keys that lead to it. */

type Path = readonly PropertyKey[];
type Branch = Record<PropertyKey, unknown> | undefined;

export const valueAt = (thing: unknown, path: Path): unknown =>
  path.reduce((branch, key) => (branch as Branch)?.[key], thing);

/** A copy with that value replaced, or taken out where the new one is undefined. */
export function withValueAt(thing: unknown, [key, ...deeper]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = (Array.isArray(thing) ? [...thing] : { ...(thing as Branch) }) as NonNullable<Branch>;
  const inner = withValueAt(copy[key], deeper, value);
  if (inner === undefined) Reflect.deleteProperty(copy, key);
  else copy[key] = inner;
  return copy;
}
