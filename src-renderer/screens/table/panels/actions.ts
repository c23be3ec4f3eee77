import { aimOf } from '#shared/features/actions/actions';
import type { Creature } from '#shared/model/creature';
import { ownActionsOf } from '#shared/rules/abilities';
import type { Command } from '#shared/rules/registered';
import type { Action } from '#shared/rules/system/actions';
import type { RuleSystem } from '#shared/rules/system/system';
import type { Session } from '../../../state/session.svelte';
import type { TableUi } from '../../../state/table-ui.svelte';
import ActionPanel from './ActionPanel.svelte';

const MOST_NUMBER_KEYS = 9;

export const actCommand = (action: Action<unknown>, actor: Creature, targets: string[] = []): Command => ({
  type: 'act',
  action: action.key,
  actor: actor.id,
  targets,
  options: {},
});

export function beginAction(
  table: TableUi,
  action: Action<unknown>,
  actor: Creature | undefined = (action.anyTurn ? table.selection.focused : table.session.active) ??
    table.selection.focused ??
    (action.collective ? table.session.order[0] : undefined),
): void {
  if (!actor) return table.notices.say('Start the fight first, or select who acts.');
  const needsMore =
    aimOf(table.session.system, table.session.state, action, actor, {}).kind !== 'none' || action.options.some(({ rare }) => !rare);
  if (needsMore) table.open(ActionPanel, { action, firstActor: actor.id });
  else table.send(actCommand(action, actor));
}

/** The active creature's own abilities that are usable now, each with a number key as its shortcut. */
export function abilityButtons({ active, system, state }: Session): Action<unknown>[] {
  const usable = active
    ? ownActionsOf(system, active).filter((action) => action.relevant?.(active, state) ?? true)
    : [];
  return usable
    .slice(0, MOST_NUMBER_KEYS)
    .map((action, place) => ({ ...action, shortcut: `$alt+${place + 1}` }));
}

/** This game's title for the list of a creature's actions and abilities. */
export const listName = ({ sheet: { abilities } }: RuleSystem): string =>
  abilities && !abilities.noun ? 'Abilities' : 'All actions';
