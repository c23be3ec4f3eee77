import type { Command } from '../../src-shared/play/commands';
import type { Creature, Side } from '../../src-shared/play/state';
import type { Action } from '../../src-shared/play/system';
import type { Desk } from './desk.svelte';

export const actCommand = (action: Action<unknown>, actor: Creature, targets: string[] = []): Command => ({
  type: 'act',
  action: action.key,
  actor: actor.id,
  targets,
  options: {},
});

export function beginAction(desk: Desk, action: Action<unknown>): void {
  const actor = desk.active ?? desk.focused;
  if (!actor) desk.say('Start the fight first, or select who acts.');
  else if (action.targeted || action.options.length > 0) desk.open({ kind: 'action', action });
  else desk.send(actCommand(action, actor));
}

/** The one thing that moves the game on from here. */
export const ONWARD = {
  setup: { label: 'Start the fight', command: { type: 'start' } },
  fighting: { label: 'End turn', command: { type: 'next' } },
  ended: { label: 'Next fight', command: { type: 'newFight' } },
} as const;

/** Does something to the selection or, where that is empty, to the creature whose sheet is showing. */
export function withSubjects(desk: Desk, work: (creatures: Creature[], targets: string[]) => void): void {
  const creatures = desk.selected.length > 0 ? desk.selected : [desk.focused ?? []].flat();
  if (creatures.length === 0) desk.say('Select a creature first: click it, or use ↑ and ↓.');
  else
    work(
      creatures,
      creatures.map(({ id }) => id),
    );
}

export const editSubject = (desk: Desk): void =>
  withSubjects(desk, (_creatures, ids) => desk.open({ kind: 'edit', creature: ids.at(-1) ?? '' }));

export const removeSubjects = (desk: Desk): void =>
  withSubjects(desk, (_creatures, targets) => desk.send({ type: 'remove', targets }));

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

export function toggleSurprise(desk: Desk, targets: string[]): void {
  const { surprised } = desk.session.state.fight;
  desk.send({ type: 'surprise', targets, surprised: !targets.every((id) => surprised.includes(id)) });
}

export const idsOnSide = (desk: Desk, side: Side): string[] =>
  desk.session.state.creatures.filter((creature) => creature.side === side).map(({ id }) => id);

export function shiftInOrder(desk: Desk, by: 1 | -1): void {
  const { order, focused } = desk;
  const other = order[order.findIndex(({ id }) => id === focused?.id) + by];
  if (focused && other)
    desk.send({ type: 'reorder', creature: focused.id, place: by < 0 ? 'before' : 'after', other: other.id });
}
