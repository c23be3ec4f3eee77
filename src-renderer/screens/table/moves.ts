import { aimOf } from '#shared/features/actions/actions';
import type { Creature, Side } from '#shared/model/creature';
import { aimedAt } from '#shared/model/groups';
import { ownActionsOf } from '#shared/rules/abilities';
import type { Command } from '#shared/rules/registered';
import type { Action } from '#shared/rules/system/actions';
import type { RuleSystem } from '#shared/rules/system/system';
import type { Desk } from '../../state/desk.svelte';
import { onwardInDungeon } from './explore/whereabouts';

const MOST_NUMBER_KEYS = 9;

export const actCommand = (action: Action<unknown>, actor: Creature, targets: string[] = []): Command => ({
  type: 'act',
  action: action.key,
  actor: actor.id,
  targets,
  options: {},
});

export function beginAction(
  desk: Desk,
  action: Action<unknown>,
  actor: Creature | undefined = (action.anyTurn ? desk.focused : desk.active) ??
    desk.focused ??
    (action.collective ? desk.order[0] : undefined),
): void {
  if (!actor) return desk.say('Start the fight first, or select who acts.');
  const needsMore =
    aimOf(desk.session.state, action, actor, {}).kind !== 'none' || action.options.some(({ rare }) => !rare);
  if (needsMore) desk.open({ kind: 'action', action, actor: actor.id });
  else desk.send(actCommand(action, actor));
}

/** The abilities of whoever has the turn that are worth a button, each with its key. */
export function ownButtons({ active, session }: Desk): Action<unknown>[] {
  const usable = active
    ? ownActionsOf(session.system, active).filter(
        (action) => action.relevant?.(active, session.state) ?? true,
      )
    : [];
  return usable
    .slice(0, MOST_NUMBER_KEYS)
    .map((action, place) => ({ ...action, shortcut: `$alt+${place + 1}` }));
}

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

export const idsOnSide = (desk: Desk, side: Side): string[] =>
  desk.session.state.creatures.filter((creature) => creature.side === side).map(({ id }) => id);

export function shiftInOrder(desk: Desk, by: 1 | -1): void {
  const { order, focused } = desk;
  const other = order[order.findIndex(({ id }) => id === focused?.id) + by];
  if (focused && other)
    desk.send({ type: 'reorder', creature: focused.id, place: by < 0 ? 'before' : 'after', other: other.id });
}

/** What the list of everything that a creature can do is called in this game. */
export const listName = ({ sheet: { abilities } }: RuleSystem): string =>
  abilities && !abilities.noun ? 'Abilities' : 'All actions';
