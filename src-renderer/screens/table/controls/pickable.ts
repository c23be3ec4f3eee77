import type { Attachment } from 'svelte/attachments';
import type { HTMLButtonAttributes } from 'svelte/elements';
import { on } from 'svelte/events';
import { areAllies, type Side } from '#shared/model/creature';
import type { Session } from '../../../state/session.svelte';
import type { TableUi } from '../../../state/table-ui.svelte';

/** The attributes of a button that stands for a creature. */
export const pickable = (table: TableUi, id: string): HTMLButtonAttributes => ({
  'aria-pressed': table.selection.ids.includes(id),
  // An open panel keeps the focus, so that the DM can click a target and type on.
  onmousedown: (event) => table.panel && event.preventDefault(),
  onclick({ shiftKey, ctrlKey, metaKey, target }) {
    const adding = shiftKey || ctrlKey || metaKey;
    const topic =
      !adding && !table.aim && (target as Element).closest<HTMLElement>('[data-why]')?.dataset.why;
    table.pick(id, adding);
    if (topic) table.askWhy(id, topic);
  },
});

/** Makes a click on a number or condition inside the element open the Why panel, as the Y key does. */
export const asksWhyOnClick =
  (table: TableUi, id: string): Attachment<HTMLElement> =>
  (element) =>
    on(element, 'click', ({ target }) => {
      const topic = (target as Element).closest<HTMLElement>('button, [data-why]')?.dataset.why;
      if (topic) table.askWhy(id, topic);
    });

/** The party's side takes in its allies. */
export const idsOnSide = ({ state }: Session, side: Side): string[] =>
  state.creatures.filter((creature) => areAllies(creature, { side })).map(({ id }) => id);
