import { bind, isTextField, type Binding } from '../../ui/keys';
import type { TableContexts } from '../table/bindings';
import { pastBindings } from './replay/bindings';

/** History's keys: those for looking at the past, except that the arrows and Esc work on the list of steps. */
export function historyBindings(contexts: TableContexts, leave: () => void): Binding[] {
  const { table, review } = contexts;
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
      else if (table.why || table.panel) table.escape();
      else leave();
    }),
  ];
  const taken = own.flatMap(({ keys }) => keys);
  return [...own, ...pastBindings(contexts).filter(({ keys }) => !keys.some((each) => taken.includes(each)))];
}
