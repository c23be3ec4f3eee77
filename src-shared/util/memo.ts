/** Caches of computed values. Nothing that a cached value is computed from may change. */

/** Computes a value once for each owner, and keeps it for as long as the owner lasts. */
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
  // Most owners are only ever asked about one argument, so the first is kept apart, and found without a second lookup.
  const memos = new WeakMap<Owner, { key: unknown; value: Value; others: Map<unknown, Value> | null }>();
  return (owner, argument) => {
    const key = keyOf(argument);
    const memo = memos.get(owner);
    if (memo && memo.key === key) return memo.value;
    let value = memo?.others?.get(key);
    if (value !== undefined) return value;
    value = work(owner, argument);
    if (memo) (memo.others ??= new Map()).set(key, value);
    else memos.set(owner, { key, value, others: null });
    return value;
  };
}

const MOST_TEXTS = 2000;
const LONGEST_TEXT = 60;

/** Remembers what a function gives for short texts, such as words and names. It starts afresh once it is full. */
export function remembering<Value>(work: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    if (text.length > LONGEST_TEXT) return work(text);
    let value = values.get(text);
    if (value === undefined) {
      if (values.size === MOST_TEXTS) values.clear();
      values.set(text, (value = work(text)));
    }
    return value;
  };
}
