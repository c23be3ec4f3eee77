import { tick } from 'svelte';
import { isExploring } from '#shared/features/rooms/rooms';
import { HP_TOPIC } from '#shared/history/why';
import { healthWords } from '#shared/rules/health-words';
import { ANY_DIGIT } from '#shared/util/keystroke';
import type { Camera } from '../../map/camera.svelte';
import { layout } from '../../state/layout.svelte';
import { REVIEW_KEYS, stepBindings } from '../../state/review/keys';
import type { Review } from '../../state/review/review.svelte';
import type { TableUi } from '../../state/table-ui.svelte';
import { bind, type Binding } from '../../ui/keys';
import { NEW_NPC_KEY } from '../../widgets/people/npc-maker.svelte';
import { toggleWholeSheet } from './block/whole-sheet';
import { clockBindings } from './clock/bindings';
import { EXPLORE_KEYS, KEYS, PANEL_KEYS, SECRET_KEY, SPOILS_KEY, WAITING_KEYS } from './controls/keys';
import { exploringBindings } from './explore/exploring';
import PaintPanel from './field/PaintPanel.svelte';
import { toggleMeasure, toggleTraps } from './field/tools';
import {
  editSubject,
  giveTurn,
  pressMainButton,
  removeSubjects,
  shiftInOrder,
  toggleAbilities,
  toggleCast,
  toggleHidden,
  toggleSurprise,
  withSubjects,
} from './commands/fight';
import { beginAllAttack, toggleSharing } from './commands/rows';
import { openSpendMenu } from './menus/spend-menu';
import { abilityButtons, beginAction, beginSaves, improvise } from './panels/actions';
import AddPanel from './panels/AddPanel.svelte';
import AmountPanel from './panels/AmountPanel.svelte';
import ConditionPanel from './panels/ConditionPanel.svelte';
import NotePanel from './panels/NotePanel.svelte';
import NpcPanel from './panels/NpcPanel.svelte';
import RollPanel from './panels/RollPanel.svelte';
import { sceneBindings } from './scenes/bindings';
import type { Staging } from './scenes/staging.svelte';
import { lookUpBinding } from './side/look-up';
import SpoilsPanel from './spoils/SpoilsPanel.svelte';

/** The state that the Table's keys work on. */
export interface TableContexts {
  table: TableUi;
  review: Review;
  camera: Camera;
  staging: Staging;
}

function focusFirst(...selectors: string[]): void {
  selectors
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}

/** The keys that only look at the field, and so also work in the past. */
export const viewBindings = (camera: Camera): Binding[] => [
  bind(KEYS.fit, 'Fit it to the window', () => camera.fit()),
  bind(']', 'Zoom in', () => camera.zoom(1.25)),
  bind('[', 'Zoom out', () => camera.zoom(0.8)),
];

/** The Table's keys by heading. The list of keys is drawn from this too, so it cannot fall behind. */
export function tableBindings({ table, review, camera, staging }: TableContexts): Record<string, Binding[]> {
  const { session, selection } = table;
  const isSetup = session.stage === 'setup';
  // Outside a fight, these two keys override any action of the game's that has the same shortcut.
  const taken: unknown[] = [isSetup && KEYS.surprise, isExploring(session.state) && EXPLORE_KEYS.door];
  const surprise = bind(KEYS.surprise, 'Before the fight: surprised, or not', () =>
    withSubjects(table, (ids) => toggleSurprise(table, ids)),
  );
  return {
    ...(session.state.exploration.visit && { 'In a dungeon': exploringBindings(table) }),
    'The turn': [
      bind(KEYS.onward, 'Start the fight, or end the turn', () => pressMainButton(table)),
      bind(KEYS.offer, 'Play a foe’s turn as offered', () => table.acceptOffer()),
      ...session.system.combat.actions.flatMap((action) =>
        action.shortcut && !taken.includes(action.shortcut)
          ? bind(action.shortcut, action.label, () => beginAction(table, action))
          : [],
      ),
      ...abilityButtons(table).flatMap(({ action, actor }) =>
        action.shortcut ? bind(action.shortcut, action.label, () => beginAction(table, action, actor)) : [],
      ),
      bind(KEYS.allAttack, 'All of this row attack', () => beginAllAttack(table)),
      bind(KEYS.abilities, 'All abilities and actions', () => toggleAbilities(table)),
      ...(session.system.content.spells ? [bind(KEYS.cast, 'Cast a spell', () => toggleCast(table))] : []),
      bind(KEYS.damage, 'Damage', () => table.open(AmountPanel, { type: 'damage' })),
      bind(ANY_DIGIT, 'Damage, starting with that digit', ({ key }) =>
        table.open(AmountPanel, { type: 'damage', digits: key }),
      ),
      bind(KEYS.heal, 'Heal', () => table.open(AmountPanel, { type: 'heal' })),
      bind(KEYS.temp, `Temporary ${healthWords(table.session.system).label}`, () =>
        table.open(AmountPanel, { type: 'temp' }),
      ),
      bind(KEYS.condition, 'Give or end a condition', () => table.open(ConditionPanel)),
      bind(KEYS.roll, 'Roll dice, or make a check', () => table.open(RollPanel)),
      bind(KEYS.saves, 'A save for one or for many', () => beginSaves(table)),
      bind(KEYS.improvise, 'Improvise a stunt', () => improvise(table)),
      ...sceneBindings(table, staging),
      bind(KEYS.typeNext, 'Type the next roll in', () => (session.typeNextRoll = !session.typeNextRoll)),
      bind(
        SECRET_KEY,
        'Keep the next step from the players',
        () => (session.secretNext = !session.secretNext),
      ),
      bind(KEYS.note, 'Write a note', () => table.open(NotePanel)),
      bind(NEW_NPC_KEY, 'Make up an NPC', () => table.open(NpcPanel)),
      bind(KEYS.endFight, 'End the fight', () => table.send({ type: 'end' })),
    ],
    Creatures: [
      bind([KEYS.add, '='], 'Add combatants', () => table.open(AddPanel)),
      bind(['ArrowDown', 'Shift+ArrowDown'], 'Select the next; with Shift, too', ({ shiftKey }) =>
        selection.move(1, shiftKey),
      ),
      bind(['ArrowUp', 'Shift+ArrowUp'], 'Select the one before', ({ shiftKey }) =>
        selection.move(-1, shiftKey),
      ),
      bind(KEYS.sheet, 'Show its whole sheet', toggleWholeSheet),
      bind(KEYS.spend, 'Spend one of its counters', () => openSpendMenu(table)),
      bind(KEYS.edit, 'Edit anything about it', () => editSubject(table)),
      bind(KEYS.hide, 'Hide it from players, or reveal it', () => toggleHidden(table)),
      bind(
        [KEYS.remove, 'Backspace'],
        'Remove the selected',
        () => selection.targets.length > 0 && removeSubjects(table),
      ),
      bind('Escape', 'Cancel, or clear the selection', () => table.escape()),
    ],
    'The field': [
      bind(KEYS.paint, 'Lay out or paint the field', () => table.toggle(PaintPanel)),
      bind(KEYS.measure, 'Measure, and check sight', () => toggleMeasure(table)),
      bind(KEYS.traps, 'Lay, search for or handle traps', () => toggleTraps(table)),
      ...viewBindings(camera),
    ],
    'Turn order': [
      bind(KEYS.initiative, 'Type initiative totals', () =>
        focusFirst('.initiative:not(.settled):placeholder-shown', '.selected .initiative', '.initiative'),
      ),
      ...(isSetup ? [surprise] : []),
      bind(KEYS.surpriseParty, 'The party is surprised', () => toggleSurprise(table, 'party')),
      bind(KEYS.surpriseFoes, 'The foes are surprised', () => toggleSurprise(table, 'foes')),
      bind(KEYS.up, 'Move it up the order', () => shiftInOrder(table, -1)),
      bind(KEYS.down, 'Move it down the order', () => shiftInOrder(table, 1)),
      bind(KEYS.together, 'Its kind shares an initiative, or not', () => toggleSharing(table)),
      bind(KEYS.giveTurn, 'Give it the turn now', () => giveTurn(table)),
    ],
    Encounters: [
      ...waitingBindings(table),
      bind(SPOILS_KEY, 'Hand out loot and experience', () => table.toggle(SpoilsPanel)),
    ],
    'The panels': [
      bind(PANEL_KEYS.log, 'Go to the log', () => {
        layout.show('log');
        void tick().then(() => focusFirst('.log button'));
      }),
      lookUpBinding,
      bind(PANEL_KEYS.order, 'Fold or unfold the turn order', () => layout.toggleFold('order')),
      bind(PANEL_KEYS.side, 'Fold or unfold the side panel', () => layout.toggleFold('side')),
    ],
    'The clock': clockBindings(table),
    Rulings: rulingBindings(table, review),
  };
}

export function rulingBindings(table: TableUi, review: Review): Binding[] {
  return [
    ...stepBindings(review),
    bind(REVIEW_KEYS.why, 'Why has it those numbers?', () =>
      withSubjects(table, (ids) => table.askWhy(ids.at(-1) ?? '', HP_TOPIC)),
    ),
    bind(REVIEW_KEYS.replay, 'Replay the fight', () => review.replay.start()),
    bind(REVIEW_KEYS.back, 'Look one step back', () => review.replay.seek(review.replay.count - 1)),
  ];
}

function waitingBindings(table: TableUi): Binding[] {
  const { state } = table.session;
  const wave = state.encounter?.waves[0];
  const latest = state.elsewhere.at(-1);
  return [
    bind(WAITING_KEYS.wave, 'Bring on the next wave', () =>
      wave ? table.send({ type: 'wave', wave: wave.id }) : table.notices.say('No wave is waiting.'),
    ),
    bind(WAITING_KEYS.pause, 'Pause this fight, to run another', () => table.send({ type: 'pause' })),
    bind(WAITING_KEYS.resume, 'Resume the fight that was last paused', () =>
      latest ? table.send({ type: 'resume', paused: latest.id }) : table.notices.say('No fight is paused.'),
    ),
  ];
}
