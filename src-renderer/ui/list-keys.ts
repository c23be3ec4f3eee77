import { isChord } from './keys';

const MOVING_KEYS = /^(Arrow(Up|Down|Left|Right)|Home|End|Page(Up|Down))$/;

/**
 * A closed select takes an arrow key or a letter as a choice, and many selects act on a choice at once. This opens it
 * instead. A select that only fills in a form has `data-typeahead`, and still takes letters.
 */
export function openClosedList(event: KeyboardEvent): void {
  const { target: list, key } = event;
  if (!(list instanceof HTMLSelectElement) || event.defaultPrevented) return;
  const isLetter = /^\S$/u.test(key) && !isChord(event);
  if (!MOVING_KEYS.test(key) && !(isLetter && list.dataset.typeahead === undefined)) return;
  event.preventDefault();
  list.showPicker();
}

/** An open select keeps plain keys from the app, or Enter would confirm its panel and a letter would run a command. */
export function keepKeysInOpenList(event: KeyboardEvent): void {
  const isInOpenList = event.target instanceof Element && event.target.closest('select:open') !== null;
  if (isInOpenList && !isChord(event)) event.stopImmediatePropagation();
}

/** The place that Up or Down leads to in a list that wraps round, or null for another key. -1 is no place yet. */
export function placeAfterArrow({ key }: KeyboardEvent, place: number, length: number): number | null {
  if (length === 0) return null;
  if (key === 'ArrowDown') return (place + 1) % length;
  return key === 'ArrowUp' ? (place > 0 ? place : length) - 1 : null;
}
