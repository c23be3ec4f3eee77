// Running a fight at the Table. These are the commands that the buttons, the menus and the keys share.

import type { Creature, Side } from '#shared/model/creature';
import { aimedAt } from '#shared/model/groups';
import type { TableUi } from '../../../state/table-ui.svelte';
import { mainButtonInDungeon } from '../explore/party-location';
import AbilityList from '../panels/AbilityList.svelte';
import CastPanel from '../panels/CastPanel.svelte';
import EditPanel from '../panels/EditPanel.svelte';
import FightPanel from '../scenes/FightPanel.svelte';

export const toggleAbilities = (table: TableUi): void =>
  table.toggle(AbilityList, table.session.order.length === 0 && 'Add a creature first.');

export const toggleCast = (table: TableUi): void =>
  table.toggle(CastPanel, table.session.order.length === 0 && 'Add a creature first.');

/** The Table's main button at each stage of a fight. */
export const MAIN_BUTTON = {
  setup: { label: 'Start the fight', command: { type: 'start' } },
  fighting: { label: 'End turn', command: { type: 'next' } },
  ended: { label: 'Next fight', command: { type: 'newFight' } },
} as const;

export function pressMainButton(table: TableUi): void {
  if (table.session.state.scene) table.open(FightPanel);
  else table.send((mainButtonInDungeon(table.session) ?? MAIN_BUTTON[table.session.stage]).command);
}

/** Does something to the selection or, where that is empty, to the creature whose sheet is showing. */
export function withSubjects(table: TableUi, work: (ids: string[], creatures: Creature[]) => void): void {
  const creatures = table.selection.subjects;
  const ids = creatures.map(({ id }) => id);
  if (table.selection.creatures.length === 0 && table.selection.scenery.length > 0)
    table.notices.say('Scenery can be attacked, damaged or removed. To change it, paint it anew.');
  else if (creatures.length === 0) table.notices.say('Select a creature first: click it, or use ↑ and ↓.');
  else work(ids, creatures);
}

export const editSubject = (table: TableUi): void =>
  withSubjects(table, (ids) => table.openFor(ids.at(-1) ?? '', EditPanel));

export const removeSubjects = (table: TableUi): void =>
  table.send({ type: 'remove', targets: table.selection.targets.map(({ id }) => id) });

export const toggleHidden = (table: TableUi): void =>
  withSubjects(table, (targets, creatures) =>
    table.send({
      type: 'set',
      targets,
      traits: { hidden: creatures.every(({ hidden }) => hidden) ? 'off' : 'on' },
    }),
  );

export const giveTurn = (table: TableUi): void =>
  withSubjects(table, (ids) => table.send({ type: 'next', to: ids.at(-1) }));

export function toggleSurprise(table: TableUi, who: string[] | Side): void {
  const { state } = table.session;
  const aim = Array.isArray(who) ? { targets: who } : aimedAt(state, { covers: [who] });
  table.send({
    type: 'surprise',
    ...aim,
    surprised: !aim.targets.every((id) => state.fight.surprised.includes(id)),
  });
}

export function shiftInOrder(table: TableUi, by: 1 | -1): void {
  const { order } = table.session;
  const { focused } = table.selection;
  const other = order[order.findIndex(({ id }) => id === focused?.id) + by];
  if (focused && other)
    table.send({
      type: 'reorder',
      creature: focused.id,
      place: by < 0 ? 'before' : 'after',
      other: other.id,
    });
}
