import { isExploring } from '#shared/features/rooms/rooms';
import { HP_TOPIC } from '#shared/history/why';
import { ANY_DIGIT } from '#shared/util/keystroke';
import { REVIEW_KEYS, stepBindings } from '../../state/review/keys';
import type { Desk } from '../../state/table-ui.svelte';
import { bind, type Binding } from '../../ui/keys';
import { clockBindings } from './clock/bindings';
import { EXPLORE_KEYS, KEYS, WAITING_KEYS } from './controls/keys';
import { exploringBindings } from './explore/exploring';
import {
  editSubject,
  giveTurn,
  goOnward,
  removeSubjects,
  shiftInOrder,
  toggleHidden,
  togglePanel,
  toggleSurprise,
  withSubjects,
} from './fight/moves';
import { beginAction, ownButtons } from './panels/actions';
import { sceneBindings } from './scenes/staging.svelte';
import { secretBinding } from './secret-next';
import { spoilsBinding } from './spoils/bindings';

function focusFirst(...selectors: string[]): void {
  selectors
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}

/** The keys that only look at the field, and so also work in the past. */
export const viewBindings = (desk: Desk): Binding[] => [
  bind(KEYS.fit, 'Fit it to the window', () => desk.camera.fit()),
  bind(']', 'Zoom in', () => desk.camera.zoom(1.25)),
  bind('[', 'Zoom out', () => desk.camera.zoom(0.8)),
];

/** The Table's keys by heading. The list of keys is drawn from this too, so it cannot fall behind. */
export function tableBindings(desk: Desk): Record<string, Binding[]> {
  const { session } = desk;
  const isSetup = desk.stage === 'setup';
  // Outside a fight these two keys are not the game's own.
  const taken: unknown[] = [isSetup && KEYS.surprise, isExploring(session.state) && EXPLORE_KEYS.door];
  const surprise = bind(KEYS.surprise, 'Before the fight: surprised, or not', () =>
    withSubjects(desk, (_all, ids) => toggleSurprise(desk, ids)),
  );
  return {
    ...(session.state.exploration.visit && { 'In a dungeon': exploringBindings(desk) }),
    'The turn': [
      bind(KEYS.onward, 'Start the fight, or end the turn', () => goOnward(desk)),
      bind(KEYS.offer, 'Play a foe’s turn as offered', () => desk.acceptOffer()),
      ...[...session.system.combat.actions, ...ownButtons(desk)].flatMap((action) =>
        action.shortcut && !taken.includes(action.shortcut)
          ? bind(action.shortcut, action.label, () => beginAction(desk, action))
          : [],
      ),
      bind(KEYS.abilities, 'All abilities and actions', () => togglePanel(desk, 'abilities')),
      bind(KEYS.damage, 'Damage', () => desk.open({ kind: 'amount', type: 'damage' })),
      bind(ANY_DIGIT, 'Damage, starting with that digit', ({ key }) =>
        desk.open({ kind: 'amount', type: 'damage', digits: key }),
      ),
      bind(KEYS.heal, 'Heal', () => desk.open({ kind: 'amount', type: 'heal' })),
      bind('Shift+H', 'Temporary HP', () => desk.open({ kind: 'amount', type: 'temp' })),
      bind(KEYS.condition, 'Give or end a condition', () => desk.open({ kind: 'condition' })),
      bind(KEYS.roll, 'Roll dice, or make a check', () => desk.open({ kind: 'roll' })),
      ...sceneBindings(desk),
      bind(KEYS.typeNext, 'Type the next roll in', () => (session.typeNextRoll = !session.typeNextRoll)),
      secretBinding(desk),
      bind(KEYS.note, 'Write a note', () => desk.open({ kind: 'note' })),
      bind(KEYS.endFight, 'End the fight', () => desk.send({ type: 'end' })),
    ],
    Creatures: [
      bind([KEYS.add, '='], 'Add combatants', () => desk.open({ kind: 'add' })),
      bind(['ArrowDown', 'Shift+ArrowDown'], 'Select the next; with Shift, too', ({ shiftKey }) =>
        desk.moveSelection(1, shiftKey),
      ),
      bind(['ArrowUp', 'Shift+ArrowUp'], 'Select the one before', ({ shiftKey }) =>
        desk.moveSelection(-1, shiftKey),
      ),
      bind(KEYS.sheet, 'Show its whole sheet', () => togglePanel(desk, 'sheet')),
      bind(KEYS.edit, 'Edit anything about it', () => editSubject(desk)),
      bind(KEYS.hide, 'Hide it from players, or reveal it', () => toggleHidden(desk)),
      bind(
        [KEYS.remove, 'Backspace'],
        'Remove the selected',
        () => desk.targets.length > 0 && removeSubjects(desk),
      ),
      bind('L', 'Go to the log', () => focusFirst('.log button')),
      bind('Escape', 'Cancel, or clear the selection', () => desk.escape()),
    ],
    'The field': [
      bind(KEYS.paint, 'Lay out or paint the field', () => togglePanel(desk, 'paint')),
      bind(KEYS.measure, 'Measure, and check sight', () => togglePanel(desk, 'measure')),
      bind(KEYS.traps, 'Lay, search for or handle traps', () => togglePanel(desk, 'traps')),
      ...viewBindings(desk),
    ],
    'Turn order': [
      bind(KEYS.initiative, 'Type initiative totals', () =>
        focusFirst('.initiative:not(.settled):placeholder-shown', '.selected .initiative', '.initiative'),
      ),
      ...(isSetup ? [surprise] : []),
      bind(KEYS.surpriseParty, 'The party is surprised', () => toggleSurprise(desk, 'party')),
      bind(KEYS.surpriseFoes, 'The foes are surprised', () => toggleSurprise(desk, 'foes')),
      bind(KEYS.up, 'Move it up the order', () => shiftInOrder(desk, -1)),
      bind(KEYS.down, 'Move it down the order', () => shiftInOrder(desk, 1)),
      bind(KEYS.giveTurn, 'Give it the turn now', () => giveTurn(desk)),
    ],
    Encounters: [...waitingBindings(desk), spoilsBinding(desk)],
    'The clock': clockBindings(desk),
    Rulings: rulingBindings(desk),
  };
}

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

export function waitingBindings(desk: Desk): Binding[] {
  const { state } = desk.session;
  const [wave, latest] = [state.encounter?.waves[0], state.paused?.at(-1)];
  return [
    bind(WAITING_KEYS.wave, 'Bring on the next wave', () =>
      wave ? desk.send({ type: 'wave', wave: wave.id }) : desk.say('No wave is waiting.'),
    ),
    bind(WAITING_KEYS.pause, 'Pause this fight, to run another', () => desk.send({ type: 'pause' })),
    bind(WAITING_KEYS.resume, 'Resume the fight that was last paused', () =>
      latest ? desk.send({ type: 'resume', paused: latest.id }) : desk.say('No fight is paused.'),
    ),
  ];
}
