import { aimOf } from '#shared/features/actions/actions';
import { STUNT_KEY } from '#shared/features/stunts/stunt';
import type { RawFields } from '#shared/forms/values';
import { isHero, type Creature } from '#shared/model/creature';
import { spellsKnownOn } from '#shared/prep/spells';
import { actionFor, ownActionsOf } from '#shared/rules/abilities';
import type { Command } from '#shared/rules/registered';
import { repertoireOf } from '#shared/rules/repertoire';
import type { Action } from '#shared/rules/system/actions';
import type { RuleSystem } from '#shared/rules/system/system';
import type { TableUi } from '../../../state/table-ui.svelte';
import ActionPanel from './ActionPanel.svelte';
import SavePanel from './SavePanel.svelte';
import StuntPanel from './StuntPanel.svelte';

const MOST_NUMBER_KEYS = 9;

export const actCommand = (
  action: Action<unknown>,
  actor: Creature,
  targets: string[] = [],
  options: RawFields = {},
): Command => ({
  type: 'act',
  action: action.key,
  actor: actor.id,
  targets,
  options,
  ...(action.carries && { activity: action.carries }),
});

export const basicAttackOf = ({ combat }: RuleSystem): Action<unknown> | undefined =>
  combat.actions.find(({ key }) => key === 'attack');

export function beginAction(
  table: TableUi,
  action: Action<unknown>,
  actor: Creature | undefined = (action.anyTurn ? table.selection.focused : table.session.active) ??
    table.selection.focused ??
    (action.collective ? table.session.order[0] : undefined),
): void {
  if (!actor) return table.notices.say('Start the fight first, or select who acts.');
  if (action.key === STUNT_KEY) return table.open(StuntPanel, { action, firstActor: actor.id });
  const needsMore =
    aimOf(table.session.system, table.session.state, action, actor, {}).kind !== 'none' ||
    action.options.some(({ rare }) => !rare);
  if (needsMore) table.open(ActionPanel, { action, firstActor: actor.id });
  else table.send(actCommand(action, actor));
}

/** Whoever has the turn is often selected just to show its stat block, and seldom saves against itself. */
export function beginSaves(table: TableUi): void {
  const { ids } = table.selection;
  table.open(SavePanel, { targets: ids.length === 1 && ids[0] === table.session.active?.id ? [] : ids });
}

/** Opens the form of a stunt. Without `actor` it is for whoever has the turn, or else is selected, or else is first. */
export function improvise(table: TableUi, actor?: Creature): void {
  const { active, order, system } = table.session;
  const stunt = system.combat.actions.find(({ key }) => key === STUNT_KEY);
  const doer = actor ?? active ?? table.selection.focused ?? order.find(isHero) ?? order[0];
  if (!doer) table.notices.say('Add someone to the table first.');
  else if (stunt) beginAction(table, stunt, doer);
}

export interface AbilityButton {
  action: Action<unknown>;
  actor: Creature;
}

/**
 * The active creature's own abilities that are usable now, and then those that the selected creature can use out of
 * its turn. The first nine have a number key as their shortcut.
 */
export function abilityButtons({ session: { active, system, state }, selection }: TableUi): AbilityButton[] {
  if (!active) return [];
  const usable = ownActionsOf(system, active).filter((action) => action.relevant?.(active, state) ?? true);
  // Spells that would not all fit are left to the Cast panel, so that they take no key from an attack.
  const spells = usable.length > MOST_NUMBER_KEYS ? spellsKnownOn(system, active.sheet) : [];
  const inTurn = usable
    .filter((action) => !spells.some((spell) => actionFor(system, spell) === action))
    .slice(0, MOST_NUMBER_KEYS)
    .map((action) => ({ action, actor: active }));
  const other = selection.focused;
  const outOfTurn =
    other && other.id !== active.id
      ? repertoireOf(system, other.sheet)
          .abilities.filter(({ anyTime, trigger }) => (trigger ? trigger.timing !== 'automatic' : anyTime))
          .slice(0, MOST_NUMBER_KEYS)
          .map((ability) => ({ action: actionFor(system, ability), actor: other }))
      : [];
  return [...inTurn, ...outOfTurn].map(({ action, actor }, place) => ({
    action: { ...action, shortcut: place < MOST_NUMBER_KEYS ? `$alt+${place + 1}` : undefined },
    actor,
  }));
}
