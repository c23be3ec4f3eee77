/** The commands of a turn: making one, and asking which have been played. */

import { STUNT_KEY } from '../features/stunts/stunt';
import type { RawFields } from '../forms/values';
import type { Tile } from '../grid/geometry';
import type { Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import { abilityKey } from '../rules/abilities';
import type { Command, CommandOf } from '../rules/registered';
import { normalized } from '../util/text';

const ABILITY = abilityKey('');

export const act = (
  actor: Creature,
  action: string,
  targets: readonly Creature[] = [],
  { tiles, options = {} }: { tiles?: Tile[]; options?: RawFields } = {},
): CommandOf<'act'> => {
  const ids = targets.map(({ id }) => id);
  return tiles
    ? { type: 'act', action, actor: actor.id, targets: ids, tiles, options }
    : { type: 'act', action, actor: actor.id, targets: ids, options };
};

/** One creature's turn so far. */
export interface Turn<Sheet> {
  state: PlayState<Sheet>;
  actor: Creature<Sheet>;
  done: readonly Command[];
}

export const hasDone = <Sheet>({ actor, done }: Turn<Sheet>, ...actions: string[]): boolean =>
  done.some((each) => each.type === 'act' && each.actor === actor.id && actions.includes(each.action));

export const hasUsedAbility = <Sheet>({ actor, done }: Turn<Sheet>): boolean =>
  done.some((each) => each.type === 'act' && each.actor === actor.id && each.action.startsWith(ABILITY));

/** Whether a stunt has taken its action. A game that counts no actions cannot tell that from the state. */
export const hasImprovised = <Sheet>({ actor, done }: Turn<Sheet>): boolean =>
  done.some(
    (each) =>
      each.type === 'act' &&
      each.actor === actor.id &&
      each.action === STUNT_KEY &&
      normalized(each.options.cost ?? '') !== 'free',
  );
