import { aimOf } from '#shared/features/actions/actions';
import type { Creature } from '#shared/model/creature';
import { ownActionsOf } from '#shared/rules/abilities';
import type { Command } from '#shared/rules/registered';
import type { Action } from '#shared/rules/system/actions';
import type { RuleSystem } from '#shared/rules/system/system';
import type { Desk } from '../../../state/table-ui.svelte';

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

/** What the list of everything that a creature can do is called in this game. */
export const listName = ({ sheet: { abilities } }: RuleSystem): string =>
  abilities && !abilities.noun ? 'Abilities' : 'All actions';
