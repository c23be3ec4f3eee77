/** Actions: the things that a creature can do, how each is aimed, and the game's own check. */

import type { Fields } from '../../forms/define';
import type { FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import type { Shape } from '../../grid/areas';
import type { Scenery } from '../../grid/battlefield';
import type { Tile } from '../../grid/geometry';
import type { Activity, Catches } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../context';
import type { Registered } from '../registered';
import type { Forecast } from './rolls';
import type { DifficultyScale } from './scenes';

type System<Sheet> = Registered<Sheet>['system'];

export interface Use<Sheet, Options = Values> {
  actor: Creature<Sheet>;
  targets: Creature<Sheet>[];
  scenery: Scenery[];
  tiles: readonly Tile[];
  options: Options;
}

/** The rules for one kind of move, such as a walk or a leap. */
export interface Gait {
  allowance: number;
  provokes: boolean;
  /** For a move that costs more the farther it goes: how far it goes for free, and a length of it in words. */
  pacing?: { unhurried: number; describe(cost: number): string };
  /** What a step costs, given what it usually does, as a crawl costs more. */
  costs?(usual: number): number;
  /** So many tiles of it in words, in a game that counts in something else. */
  lengthText?(tiles: number): string;
  /** Ledges of any height do not stop it. */
  climbs?: boolean;
  /** Chasms and low scenery do not stop it. */
  leaps?: boolean;
}

/** An action's target on a field. Without a field, an area is aimed at creatures and a path at nothing. */
export type Aim =
  | { kind: 'none' }
  | { kind: 'creatures' }
  | { kind: 'path'; gait: Gait }
  | { kind: 'area'; shape: Shape; catches: Catches };

/** Something that a creature does. Its key is also its word in the command language. */
export interface Action<Sheet, Options = Values> {
  key: string;
  label: string;
  /** The option in which the DM can give one use of it a name. */
  namedBy?: string;
  /** An activity that its user does not have, of which its command must carry a copy. */
  carries?: Activity;
  help: string;
  /** An action without a shortcut is reached from the list of abilities. */
  shortcut?: string;
  /** It has a button in the stat block whenever it is `relevant`, in a fight or not, though it has no shortcut. */
  hasButton?: boolean;
  /** The action is for typed commands, and no list offers it. */
  typedOnly?: boolean;
  /** The named difficulties that its form offers. */
  difficulties?(house: Values): readonly DifficultyScale[];
  /** Whether it takes the names of creatures. */
  targeted: boolean;
  /** It takes names and can do without, as a zone that nobody is in yet can. */
  needsNoTarget?: boolean;
  /** The action treats all its targets alike, as a share of experience does. The first counts as its actor. */
  collective?: boolean;
  /** Whom a collective action is likely to be for, where that is not the party. */
  usualTargets?(state: PlayState<Sheet>): Creature<Sheet>[];
  /** The action is often taken out of turn, so the selected creature takes it. */
  anyTurn?: boolean;
  /** Its button is there between fights, too. */
  betweenFights?: boolean;
  /** The action is meant for the time between fights. It is listed first there, and last in a fight. */
  outsideCombat?: boolean;
  /** One roll of it serves for any number of targets. */
  manyListeners?: boolean;
  /** How far it moves the clock. A group spends that once. */
  seconds?: number;
  /** Without this, a targeted action aims at creatures. */
  aim?(state: PlayState<Sheet>, actor: Creature<Sheet>, options: Options, system: System<Sheet>): Aim;
  /** Whether the action also takes a path for its user, as a charge does. */
  movesUser?(house: Values, options: Options): boolean;
  /** Its rules, a line each, as on a card. */
  card?(house: Values): { label: string; text: string }[];
  /** The uses that are left, such as "spent" or "2 left". */
  standing?(actor: Creature<Sheet>): string | undefined;
  options: readonly FormField[];
  /** Whether it is worth a button for this creature just now. */
  relevant?(actor: Creature<Sheet>, state: PlayState<Sheet>): boolean;
  forecast?(
    state: PlayState<Sheet>,
    use: Use<Sheet, Options>,
    target: Creature<Sheet>,
    system: System<Sheet>,
  ): Forecast | undefined;
  perform(ctx: StepContext<Sheet>, use: Use<Sheet, Options>): void;
}

/** The game's own kind of check, which needs no creature. */
export interface Check<Sheet> {
  /** These include `target` and `skill` in every game. */
  fields: readonly FormField[];
  /** Its dice, such as "3d6−8". */
  summary(house: Values): string;
  forecast(
    state: PlayState<Sheet>,
    actor: Creature<Sheet> | undefined,
    options: Values,
  ): Forecast | undefined;
  perform(ctx: StepContext<Sheet>, actor: Creature<Sheet> | undefined, options: Values): void;
}

/** Makes an action whose rules read their options as typed values. */
export function defineAction<Sheet, Options>(
  action: Action<Sheet, Options> & { options: Fields<Options> },
): Action<Sheet> {
  const { aim, movesUser, forecast, perform } = action;
  const { from } = action.options;
  const typed = ({ actor, targets, scenery, tiles, options }: Use<Sheet>): Use<Sheet, Options> => ({
    actor,
    targets,
    scenery,
    tiles,
    options: from(options),
  });
  return {
    ...action,
    aim: aim && ((state, actor, options, system) => aim(state, actor, from(options), system)),
    movesUser: movesUser && ((house, options) => movesUser(house, from(options))),
    forecast: forecast && ((state, use, target, system) => forecast(state, typed(use), target, system)),
    perform: (ctx, use) => perform(ctx, typed(use)),
  };
}
