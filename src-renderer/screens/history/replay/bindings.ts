import { HP_TOPIC } from '#shared/history/why';
import { ANY_DIGIT, ANY_LETTER } from '#shared/util/keystroke';
import type { Desk } from '../../../state/desk.svelte';
import { IN_THE_PAST } from '../../../state/session.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { KEYS, viewBindings } from '../../table/bindings';
import { togglePanel, withSubjects } from '../../table/moves';

export const REVIEW_KEYS = {
  amend: 'R',
  contest: 'K',
  why: 'Y',
  replay: 'Shift+R',
  back: 'ArrowLeft',
  on: 'ArrowRight',
  play: 'Space',
  rewind: 'Shift+Backspace',
} as const;

/** The keys that work wherever the log is shown. */
export const stepBindings = ({ review }: Desk): Binding[] => [
  bind(REVIEW_KEYS.amend, 'Amend the step in hand', () => review.amend(review.inHand)),
  bind(REVIEW_KEYS.contest, 'Contest it, and play on', () => review.toggleContest(review.inHand)),
];

export function rulingBindings(desk: Desk): Binding[] {
  const { review } = desk;
  return [
    ...stepBindings(desk),
    bind(REVIEW_KEYS.why, 'Why has it those numbers?', () =>
      withSubjects(desk, (_creatures, ids) => review.askWhy(ids.at(-1) ?? '', HP_TOPIC)),
    ),
    bind(REVIEW_KEYS.replay, 'Replay the fight', () => review.replay.start()),
    bind(REVIEW_KEYS.back, 'Look one step back', () => review.replay.seek(review.replay.count - 1)),
  ];
}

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
