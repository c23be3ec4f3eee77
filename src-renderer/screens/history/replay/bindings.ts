import { ANY_DIGIT, ANY_LETTER } from '#shared/util/keystroke';
import type { Notices } from '../../../state/notices.svelte';
import { REVIEW_KEYS } from '../../../state/review/keys';
import { IN_THE_PAST } from '../../../state/session.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { rulingBindings, viewBindings, type TableContexts } from '../../table/bindings';
import { toggleWholeSheet } from '../../table/block/whole-sheet';
import { KEYS } from '../../table/controls/keys';

export function replayBindings({ table, review }: TableContexts): Binding[] {
  const { replay } = review;
  return [
    bind(REVIEW_KEYS.on, 'One step on', () => replay.seek(replay.count + 1)),
    bind(REVIEW_KEYS.play, 'Play or pause', () => replay.toggle()),
    bind(['+', '='], 'Faster', () => replay.changeSpeed(1)),
    bind('-', 'Slower', () => replay.changeSpeed(-1)),
    bind(REVIEW_KEYS.rewind, 'Rewind to here', () => review.rewind()),
    bind('Escape', 'Back to now', () => table.escape()),
  ];
}

/** The keys that work while the DM looks at an earlier step, at the Table and in History. */
export function pastBindings(contexts: TableContexts): Binding[] {
  const { table, review, camera } = contexts;
  return [
    ...rulingBindings(table, review),
    ...replayBindings(contexts),
    ...viewBindings(camera),
    bind(KEYS.sheet, 'Show its whole sheet', toggleWholeSheet),
    bind('ArrowDown', 'Select the next', () => table.selection.move(1, false)),
    bind('ArrowUp', 'Select the one before', () => table.selection.move(-1, false)),
  ];
}

/** In the past, a letter or digit that no other binding takes says why it does nothing. */
export const idleBinding = (notices: Notices): Binding =>
  bind([ANY_LETTER, ANY_DIGIT], 'Nothing', () => notices.say(IN_THE_PAST));
