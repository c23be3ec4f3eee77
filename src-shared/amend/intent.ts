import { isAtHand } from '../features/encounters/setting-up';
import { sheetTraits } from '../features/roster/foe-sheet';
import { isAlike } from '../features/spoils/claiming';
import { searchEveryBody } from '../features/spoils/offering';
import type { RawFields } from '../forms/values';
import type { Creature } from '../model/creature';
import { membersOf, type Group } from '../model/groups';
import { copyIn } from '../model/level';
import { kindOf } from '../model/names';
import { kindKeyOf, orderRowOf } from '../model/order-rows';
import { spoilsIn } from '../model/spoils';
import { findCreature, type PlayState } from '../model/state';
import type { Command, CommandOf } from '../rules/registered';
import { abilitiesOn } from '../rules/repertoire';
import { isOut } from '../rules/rounds/turns';
import type { RuleSystem } from '../rules/system/system';
import { sameData } from '../util/same-data';
import { withOwnChanges } from './game-changes';
import type { Played } from './rows';

// A command names creatures and things by their ids, where the DM often meant something wider.

function filled(state: PlayState, command: Command, [key, group]: [string, Group]): Command {
  const members = membersOf(state, group);
  return command.type === 'initiative'
    ? { ...command, totals: members.map((creature) => ({ creature, total: command.totals[0]?.total ?? '' })) }
    : { ...command, [key]: members };
}

/** A command that was given to a group, such as "the foes" or "every body", with whoever is in that group on this table. */
export function regrouped(system: RuleSystem, state: PlayState, command: Command): Command {
  if (!command.groups && command.type !== 'salvage') return command;
  const now =
    command.type === 'salvage' && command.all
      ? { ...command, bodies: undefined, ...searchEveryBody(system, state) }
      : Object.entries(command.groups ?? {}).reduce((sofar, each) => filled(state, sofar, each), command);
  return sameData(now, command) ? command : now;
}

/**
 * A command on one of the spoils takes an identical thing instead, where the amendment has changed whose bodies they
 * come from.
 */
function withLikeSpoil(played: PlayState, amended: PlayState, command: Command): Command {
  if (!('item' in command)) return command;
  const were = spoilsIn(played).items;
  const are = spoilsIn(amended).items;
  const taken = were.find(({ id }) => id === command.item);
  if (!taken) return command;
  const wasFirst = were.find((spoil) => isAlike(spoil, taken)) === taken;
  const stands = !wasFirst && are.some(({ id }) => id === taken.id);
  const item = stands ? taken.id : (are.find((spoil) => isAlike(spoil, taken)) ?? taken).id;
  return item === command.item ? command : { ...command, item };
}

/** A room's fight keeps no copy of its level where the party was on it, and the party may no longer be. */
function withLevel(played: PlayState, amended: PlayState, command: Command): Command {
  const { visit } = played.exploration;
  return command.type === 'encounter' &&
    visit &&
    isAtHand(played, command.copy) &&
    !isAtHand(amended, command.copy)
    ? { ...command, level: copyIn(visit) }
    : command;
}

/** The arguments of an `add` that makes a creature like `model`. The traits in `typed` win over the model's. */
function designOf(
  system: RuleSystem,
  model: Creature,
  typed: RawFields,
): Pick<CommandOf<'add'>, 'traits' | 'abilities' | 'origin'> {
  const own = Object.entries({
    hp: model.hitDice ?? model.givenHp,
    icon: model.icon,
    picture: model.picture,
    size: model.size,
    tokenless: model.tokenless ? 'on' : null,
  });
  const common = Object.fromEntries(
    own.flatMap(([key, value]) => (value === null ? [] : [[key, String(value)]])),
  );
  return {
    traits: { ...common, ...sheetTraits(system, model.sheet), ...typed },
    abilities: abilitiesOn(model.sheet).slice(),
    origin: model.origin,
  };
}

/** An `add` can copy a creature at the table. If that one has gone, it copies another of the kind, or else the old one's sheet. */
function withModel(system: RuleSystem, played: PlayState, amended: PlayState, command: Command): Command {
  if (command.type !== 'add' || command.like === undefined || findCreature(amended, command.like))
    return command;
  const { like, ...plain } = command;
  const was = findCreature(played, like);
  if (!was) return command;
  const other = amended.creatures.find(
    ({ name, side }) => side === was.side && kindOf(name) === kindOf(was.name),
  );
  return other ? { ...plain, like: other.id } : { ...plain, ...designOf(system, was, plain.traits) };
}

/** A row's attack names one member. If that one has now gone, fallen or changed sides, another stands for the row. */
function withMember(played: PlayState, amended: PlayState, command: Command): Command {
  if (command.type !== 'allAttack') return command;
  const row = orderRowOf(played, command.member).filter((was) => {
    const now = findCreature(amended, was.id);
    return now && kindKeyOf(now) === kindKeyOf(was) && (!isOut(now) || isOut(was));
  });
  const other = row.find((each) => !isOut(each));
  return other && !row.some(({ id }) => id === command.member) ? { ...command, member: other.id } : command;
}

/** A played command as the DM would have given it on the amended table. It is the same object where that is no different. */
export function asMeant(system: RuleSystem, { step, before }: Played, amended: PlayState): Command {
  let command = regrouped(system, amended, step.command);
  command = withModel(system, before, amended, command);
  command = withMember(before, amended, command);
  command = withOwnChanges(system, before, amended, command);
  command = withLikeSpoil(before, amended, command);
  return withLevel(before, amended, command);
}

/** Once the DM has picked other creatures than the group holds, the command is for those alone. */
export function withoutStaleGroups(system: RuleSystem, state: PlayState, command: Command): Command {
  if (regrouped(system, state, command) === command) return command;
  const picked = { ...command };
  delete picked.groups;
  if (picked.type === 'salvage') delete picked.all;
  return picked;
}
