import { isExploring } from '#shared/features/rooms/rooms';
import { ROLLING_SIDES } from '#shared/model/creature';
import { REVIEW_KEYS } from '../../../state/review/keys';
import type { Review } from '../../../state/review/review.svelte';
import type { TableUi } from '../../../state/table-ui.svelte';
import type { Menu, MenuEntry } from '../../../ui/menu.svelte';
import { NEW_NPC_KEY } from '../../../widgets/people/npc-maker.svelte';
import AfflictPanel from '../clock/AfflictPanel.svelte';
import CalendarPanel from '../clock/CalendarPanel.svelte';
import TimePanel from '../clock/TimePanel.svelte';
import { CLOCK_KEYS, EXPLORE_KEYS, KEYS, SCENE_KEYS, SPOILS_KEY, WAITING_KEYS } from '../controls/keys';
import MarchPanel from '../explore/MarchPanel.svelte';
import { toggleAbilities } from '../commands/fight';
import AddPanel from '../panels/AddPanel.svelte';
import GroupPanel from '../panels/GroupPanel.svelte';
import NotePanel from '../panels/NotePanel.svelte';
import StoryPanel from '../panels/StoryPanel.svelte';
import NpcPanel from '../panels/NpcPanel.svelte';
import { beginAction } from '../panels/actions';
import { openScenePanel } from '../scenes/bindings';
import SpoilsPanel from '../spoils/SpoilsPanel.svelte';
import { conditionEntry, hitPointEntries } from './creature-menu';

/** The game's own actions that are meant for the time between fights. */
export const actionsBetweenFights = (table: TableUi): MenuEntry[] =>
  table.session.system.combat.actions
    .filter(({ shortcut, betweenFights }) => shortcut && betweenFights)
    .map((action) => ({
      label: action.label,
      keys: action.shortcut,
      help: action.help,
      run: () => beginAction(table, action),
    }));

function diceEntries(table: TableUi): MenuEntry[] {
  const { session } = table;
  return [
    {
      label: 'Type the next roll in',
      keys: KEYS.typeNext,
      checked: session.typeNextRoll,
      run: () => (session.typeNextRoll = !session.typeNextRoll),
    },
    ...ROLLING_SIDES.map((side): MenuEntry => {
      const typed = session.state.diceHabits[side] === 'typed';
      return {
        label: side === 'party' ? 'The players roll real dice' : 'I roll real dice for the foes',
        help: 'Retcon asks for each roll, in place of making it',
        checked: typed,
        run: () => table.send({ type: 'diceHabit', side, habit: typed ? 'rolled' : 'typed' }),
      };
    }),
  ];
}

/** All that the Table can do and that has no button of its own. */
export function moreMenu(table: TableUi, review: Review): Menu {
  const { state, stage, order } = table.session;
  const isFighting = stage === 'fighting';
  const disabled = order.length === 0;
  return {
    title: 'More',
    groups: [
      [
        ...hitPointEntries(table),
        conditionEntry(table),
        { label: 'Affliction', keys: CLOCK_KEYS.afflict, run: () => table.open(AfflictPanel) },
        { label: 'All actions', keys: KEYS.abilities, disabled, run: () => toggleAbilities(table) },
      ],
      [
        !isFighting && {
          label: state.scene ? 'Change the scene' : 'Scene',
          keys: SCENE_KEYS.scene,
          run: () => openScenePanel(table),
        },
        ...(isFighting ? [] : actionsBetweenFights(table)),
        { label: 'Group check', keys: SCENE_KEYS.group, disabled, run: () => table.open(GroupPanel) },
        {
          label: 'Record the story',
          help: 'A meeting, a find or a decision, for the recap',
          run: () => table.open(StoryPanel),
        },
        { label: 'Write a note or a ruling', keys: KEYS.note, run: () => table.open(NotePanel) },
        { label: 'Make up an NPC', keys: NEW_NPC_KEY, run: () => table.open(NpcPanel) },
        {
          label: 'Rest, or let time pass',
          keys: CLOCK_KEYS.time,
          run: () => table.open(TimePanel, { how: 'wait' }),
        },
        { label: 'Calendar and reminders', run: () => table.open(CalendarPanel) },
        { label: 'Loot and experience', keys: SPOILS_KEY, run: () => table.open(SpoilsPanel) },
      ],
      diceEntries(table),
      [
        { label: 'Replay', keys: REVIEW_KEYS.replay, run: () => review.replay.start() },
        { label: 'Add combatants', keys: KEYS.add, run: () => table.open(AddPanel) },
        isFighting && {
          label: 'Pause the fight',
          keys: WAITING_KEYS.pause,
          run: () => table.send({ type: 'pause' }),
        },
        isFighting && { label: 'End the fight', keys: KEYS.endFight, run: () => table.send({ type: 'end' }) },
        state.exploration.visit !== null && {
          label: 'Marching order',
          keys: EXPLORE_KEYS.march,
          run: () => table.open(MarchPanel),
        },
        isExploring(state) && {
          label: 'Go home',
          help: 'The party leaves. The dungeon remembers what was done',
          run: () => table.send({ type: 'leave' }),
        },
      ],
    ],
  };
}
