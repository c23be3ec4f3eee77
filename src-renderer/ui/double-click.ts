const EVENTS = ['mousedown', 'click', 'dblclick'] as const;

/**
 * Call during a click, to drop the further clicks of a double click. They are dropped wherever they land, because the
 * first click may have put another button under the pointer.
 */
export function ignoreRestOfDoubleClick(): void {
  const listening = new AbortController();
  function filter(event: MouseEvent): void {
    if (event.detail > 1) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'mousedown') listening.abort();
  }
  for (const type of EVENTS)
    window.addEventListener(type, filter, { capture: true, signal: listening.signal });
}
