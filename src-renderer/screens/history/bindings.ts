import type { Desk } from '../../state/table-ui.svelte';
import { bind, isTextField, type Binding } from '../../ui/keys';
import { pastBindings } from './replay/bindings';

/** History has the keys of the past, but takes the arrows and Esc for its list. */
export function historyBindings(desk: Desk, leave: () => void): Binding[] {
  const { review } = desk;
  const move = (by: 1 | -1): void => {
    const index = review.browser.neighbourOf(review.replay.count - 1, by);
    if (index !== undefined) review.replay.seek(index + 1);
  };
  const own = [
    bind('ArrowDown', 'The next step listed', () => move(1)),
    bind('ArrowUp', 'The step listed before', () => move(-1)),
    bind('$mod+Shift+F', 'Search', () => document.querySelector<HTMLElement>('[type=search]')?.focus()),
    bind('Escape', 'Back to now', ({ target }) => {
      if (isTextField(target)) target.blur();
      else if (review.why || desk.panel) desk.escape();
      else leave();
    }),
  ];
  const taken = own.flatMap(({ keys }) => keys);
  return [...own, ...pastBindings(desk).filter(({ keys }) => !keys.some((each) => taken.includes(each)))];
}
