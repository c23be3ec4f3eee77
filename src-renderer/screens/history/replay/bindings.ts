import { ANY_DIGIT, ANY_LETTER } from '#shared/util/keystroke';
import { REVIEW_KEYS } from '../../../state/review/keys';
import { IN_THE_PAST } from '../../../state/session.svelte';
import type { Desk } from '../../../state/table-ui.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { rulingBindings, viewBindings } from '../../table/bindings';
import { KEYS } from '../../table/controls/keys';
import { togglePanel } from '../../table/fight/moves';

export function replayBindings(desk: Desk): Binding[] {
  const { review } = desk;
  const { replay } = review;
  return [
    bind(REVIEW_KEYS.on, 'One step on', () => replay.seek(replay.count + 1)),
    bind(REVIEW_KEYS.play, 'Play or pause', () => replay.toggle()),
    bind(['+', '='], 'Faster', () => replay.changeSpeed(1)),
    bind('-', 'Slower', () => replay.changeSpeed(-1)),
    bind(REVIEW_KEYS.rewind, 'Rewind to here', () => review.rewind()),
    bind('Escape', 'Back to now', () => desk.escape()),
  ];
}

/** The keys of the past, at the Table and in History. */
export const pastBindings = (desk: Desk): Binding[] => [
  ...rulingBindings(desk),
  ...replayBindings(desk),
  ...viewBindings(desk),
  bind(KEYS.sheet, 'Sheet', () => togglePanel(desk, 'sheet')),
  bind('ArrowDown', 'Select the next', () => desk.moveSelection(1, false)),
  bind('ArrowUp', 'Select the one before', () => desk.moveSelection(-1, false)),
];

/** In the past, a letter or digit that no other binding takes says why it does nothing. */
export const idleBinding = (desk: Desk): Binding =>
  bind([ANY_LETTER, ANY_DIGIT], 'Nothing', () => desk.say(IN_THE_PAST));
