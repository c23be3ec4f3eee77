/** Caches that last as long as the object that they are about. Nothing that a cached value is computed from may change. */

/** Computes a value once for each owner. */
export function onceFor<Owner extends object, Value>(work: (owner: Owner) => Value): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    let value = values.get(owner);
    if (value === undefined) values.set(owner, (value = work(owner)));
    return value;
  };
}

/** Computes a value once for each owner and argument. Arguments are the same if `keyOf` gives the same for them. */
export function memoize<Owner extends object, Argument, Value>(
  work: (owner: Owner, argument: Argument) => Value,
  keyOf: (argument: Argument) => unknown = (argument) => argument,
): (owner: Owner, argument: Argument) => Value {
  const valuesOf = onceFor<Owner, Map<unknown, Value>>(() => new Map());
  return (owner, argument) => {
    const values = valuesOf(owner);
    const key = keyOf(argument);
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = work(owner, argument)));
    return value;
  };
}
