import type { Creature, Side } from '#shared/model/creature';
import { aimedAt } from '#shared/model/groups';
import type { Desk } from '../../../state/table-ui.svelte';
import { onwardInDungeon } from '../explore/whereabouts';

/** Opens a panel, or closes it if it is the one that is open. */
export function togglePanel(
  desk: Desk,
  kind: 'fog' | 'march' | 'sheet' | 'paint' | 'measure' | 'traps' | 'abilities' | 'spoils',
): void {
  if (desk.panel?.kind === kind) desk.panel = null;
  else if (kind === 'measure' && !desk.session.state.field) desk.say('There is no field to measure.');
  else if (kind === 'traps' && !desk.session.state.field) desk.say('Lay out a field first, with P.');
  else if (kind === 'sheet' && !desk.focused) desk.say('Select a creature first.');
  else if (kind === 'abilities' && desk.order.length === 0) desk.say('Add a creature first.');
  else desk.open({ kind });
}

/** The one thing that moves the game on from here. */
export const ONWARD = {
  setup: { label: 'Start the fight', command: { type: 'start' } },
  fighting: { label: 'End turn', command: { type: 'next' } },
  ended: { label: 'Next fight', command: { type: 'newFight' } },
} as const;

export function goOnward(desk: Desk): void {
  if (desk.session.state.scene) desk.open({ kind: 'sceneFight' });
  else desk.send((onwardInDungeon(desk.session) ?? ONWARD[desk.stage]).command);
}

/** Does something to the selection or, where that is empty, to the creature whose sheet is showing. */
export function withSubjects(desk: Desk, work: (creatures: Creature[], targets: string[]) => void): void {
  const creatures = desk.subjects;
  if (desk.selected.length === 0 && desk.selectedScenery.length > 0)
    desk.say('Scenery can be attacked, damaged or removed. To change it, paint it anew.');
  else if (creatures.length === 0) desk.say('Select a creature first: click it, or use ↑ and ↓.');
  else
    work(
      creatures,
      creatures.map(({ id }) => id),
    );
}

export const editSubject = (desk: Desk): void =>
  withSubjects(desk, (_creatures, ids) => desk.open({ kind: 'edit', creature: ids.at(-1) ?? '' }));

export const removeSubjects = (desk: Desk): void =>
  desk.send({ type: 'remove', targets: desk.targets.map(({ id }) => id) });

export const toggleHidden = (desk: Desk): void =>
  withSubjects(desk, (creatures, targets) =>
    desk.send({
      type: 'set',
      targets,
      traits: { hidden: creatures.every(({ hidden }) => hidden) ? 'off' : 'on' },
    }),
  );

export const giveTurn = (desk: Desk): void =>
  withSubjects(desk, (_creatures, ids) => desk.send({ type: 'next', to: ids.at(-1) }));

export function toggleSurprise(desk: Desk, who: string[] | Side): void {
  const { state } = desk.session;
  const aim = Array.isArray(who) ? { targets: who } : aimedAt(state, { covers: [who] });
  desk.send({
    type: 'surprise',
    ...aim,
    surprised: !aim.targets.every((id) => state.fight.surprised.includes(id)),
  });
}

export function shiftInOrder(desk: Desk, by: 1 | -1): void {
  const { order, focused } = desk;
  const other = order[order.findIndex(({ id }) => id === focused?.id) + by];
  if (focused && other)
    desk.send({ type: 'reorder', creature: focused.id, place: by < 0 ? 'before' : 'after', other: other.id });
}
