/** The command that performs one of a game's actions. Which inputs it has depends on the action that is chosen. */

import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { findField, readFields, type FormField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import { tileSchema, type Tile } from '../../grid/geometry';
import { activitySchema, type Activity } from '../../model/activity';
import { findCreature } from '../../model/state';
import { carriedActions, ownActionsOf } from '../../rules/abilities';
import { defineCommand } from '../../rules/commands/define';
import type { Action, Aim } from '../../rules/system/actions';
import { attempt } from '../../util/refusal';
import { aimOf, performAction } from './actions';
import * as arg from '../../rules/commands/args';

interface Attempt {
  action: string;
  actor: string;
  targets: string[];
  tiles?: Tile[];
  options: RawFields;
  activity?: Activity;
}

function actionsOpenTo({ system, state }: arg.ArgContext, command: Attempt): Action<unknown>[] {
  const creature = findCreature(state, command.actor);
  const own = creature ? ownActionsOf(system, creature) : [];
  return uniqBy([...system.combat.actions, ...own, ...carriedActions(system, command)], ({ key }) => key);
}

const actionIn = (table: arg.ArgContext, command: Attempt): Action<unknown> | undefined =>
  actionsOpenTo(table, command).find(({ key }) => key === command.action);

const optionsOf = (table: arg.ArgContext, command: Attempt): readonly FormField[] =>
  actionIn(table, command)?.options ?? [];

/** Undefined while the options cannot be read. */
function aimIn(table: arg.ArgContext, command: Attempt): Aim['kind'] | undefined {
  const actor = findCreature(table.state, command.actor);
  const action = actionIn(table, command);
  const aim =
    actor &&
    action &&
    attempt(() =>
      aimOf(table.system, table.state, action, actor, readFields(action.options, command.options)),
    );
  return aim?.kind === 'value' ? aim.value.kind : undefined;
}

/** Another action keeps those of the options, targets and tiles that it can use. */
function switchedTo(table: arg.ArgContext, command: Attempt, action: string): Partial<Attempt> {
  if (action === command.action) return {};
  const fields = optionsOf(table, { ...command, action });
  const options = Object.fromEntries(
    Object.entries(command.options).filter(([key]) => findField(fields, key)),
  );
  const aim = aimIn(table, { ...command, action, options });
  const tiles = aim === 'path' || aim === 'area' ? command.tiles : undefined;
  return { action, options, targets: aim === 'creatures' ? command.targets : [], tiles };
}

function actionParts(table: arg.ArgContext, command: Attempt): arg.Part[] {
  const choices = actionsOpenTo(table, command)
    .filter(({ key, typedOnly }) => !typedOnly || key === command.action)
    .map(({ key, label }) => ({ value: key, label }));
  const choice = arg.choiceFrom('Action taken', choices, { tucked: 'rare' });
  return [arg.part('action', choice, command.action, (action) => switchedTo(table, command, action))];
}

function tileParts(table: arg.ArgContext, command: Attempt): arg.Part[] {
  const { tiles = [] } = command;
  const aim = aimIn(table, command);
  const way = arg.tiles(aim === 'area' ? 'Aimed at' : 'Path', { blank: 'such as 4,7' });
  return aim === 'path' || aim === 'area' || tiles.length > 0
    ? [arg.part('tiles', way, tiles, (tiles) => ({ tiles }))]
    : [];
}

export const act = defineCommand({
  label: 'An action or reaction',
  args: {
    actor: arg.creature('Who acts', { tucked: 'rare' }),
    action: arg.custom(z.string(), actionParts, ({ system }) => system.combat.actions[0]?.key),
    targets: arg.creatures('Target', {
      shownIf: (command: Attempt, table) =>
        command.targets.length > 0 || aimIn(table, command) === 'creatures',
    }),
    /** The tiles that a move goes by, or the one that an area is aimed at. */
    tiles: arg.optional(arg.custom(z.array(tileSchema), tileParts)),
    options: arg.options(optionsOf),
    /** A spell that the actor does not have. */
    activity: arg.optional(arg.copy(activitySchema)),
  },
  decide: (ctx, command): void => performAction(ctx, command),
});
