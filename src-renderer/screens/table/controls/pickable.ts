import type { Attachment } from 'svelte/attachments';
import type { HTMLButtonAttributes } from 'svelte/elements';
import { on } from 'svelte/events';
import type { Side } from '#shared/model/creature';
import type { Desk } from '../../../state/table-ui.svelte';

/** The attributes of a button that stands for a creature. */
export const pickable = (desk: Desk, id: string): HTMLButtonAttributes => ({
  'aria-pressed': desk.selectedIds.includes(id),
  // An open panel keeps the focus, so that the DM can click a target and type on.
  onmousedown: (event) => desk.panel && event.preventDefault(),
  onclick({ shiftKey, ctrlKey, metaKey, target }) {
    const adding = shiftKey || ctrlKey || metaKey;
    const topic = !adding && !desk.aim && (target as Element).closest<HTMLElement>('[data-why]')?.dataset.why;
    desk.pick(id, adding);
    if (topic) desk.review.askWhy(id, topic);
  },
});

/** Has a click on any number or condition within an element ask why it is so. The Y key does the same. */
export const answersWhy =
  (desk: Desk, id: string): Attachment<HTMLElement> =>
  (element) =>
    on(element, 'click', ({ target }) => {
      const topic = (target as Element).closest<HTMLElement>('button, [data-why]')?.dataset.why;
      if (topic) desk.review.askWhy(id, topic);
    });

export const idsOnSide = (desk: Desk, side: Side): string[] =>
  desk.session.state.creatures.filter((creature) => creature.side === side).map(({ id }) => id);
