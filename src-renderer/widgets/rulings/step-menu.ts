import { audienceMarkOf } from '#shared/history/audience-mark';
import { headlineOf } from '#shared/history/outcome';
import { titleOf } from '#shared/rules/facts';
import { REVIEW_KEYS } from '../../state/review/keys';
import type { Review } from '../../state/review/review.svelte';
import type { TableUi } from '../../state/table-ui.svelte';
import type { Menu, MenuEntry } from '../../ui/menu.svelte';

/** All that can be done to a step of the log. */
export function stepEntries(table: TableUi, review: Review, index: number): MenuEntry[] {
  const { session } = table;
  const step = session.steps[index];
  if (!step || index === 0) return [];
  const hidden = audienceMarkOf(session.chronicle, step) !== 'hidden';
  const hide = {
    label: hidden ? 'Hide from players' : 'Reveal to players',
    run: () => table.send({ type: 'hideStep', step: step.id, title: titleOf(step.facts), hidden }),
  };
  return [
    { label: 'Amend', keys: REVIEW_KEYS.amend, help: 'Change how it went', run: () => review.amend(index) },
    {
      label: review.isContested(step) ? 'Withdraw' : 'Contest',
      keys: REVIEW_KEYS.contest,
      help: 'A contested step is flagged, to be settled later',
      run: () => review.toggleContest(index),
    },
    { label: 'Look back', help: 'Show the table as it was', run: () => review.replay.seek(index + 1) },
    ...(session.isPast || step.command.type.startsWith('veil') ? [] : [hide]),
  ];
}

export function stepMenu(table: TableUi, review: Review, index: number): Menu {
  const step = table.session.steps[index];
  return {
    title: step ? headlineOf(step) : '',
    about: index === 0 ? 'The first step cannot be amended.' : undefined,
    groups: [stepEntries(table, review, index)],
  };
}
