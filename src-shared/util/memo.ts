/** Works a value out once for each key, and keeps it for as long as its owner lives. Nothing that it is worked out from may change. */
export function memoize<Owner extends object, Key, Value>(
  store: WeakMap<Owner, Map<Key, Value>>,
  owner: Owner,
  key: Key,
  work: () => Value,
): Value {
  let known = store.get(owner);
  if (!known) store.set(owner, (known = new Map<Key, Value>()));
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = work()));
  return value;
}

/** The same for what follows from its owner alone. */
export function onceFor<Owner extends object, Value>(work: (owner: Owner) => Value): (owner: Owner) => Value {
  const values = new WeakMap<Owner, Value>();
  return (owner) => {
    let value = values.get(owner);
    if (value === undefined) values.set(owner, (value = work(owner)));
    return value;
  };
}
