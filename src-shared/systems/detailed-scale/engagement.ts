/** Reach, and who is engaged in melee with whom. */
import { touches } from '../../grid/geometry';
import { areEnemies, hasToken } from '../../model/creature';
import { stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { footprintOf, sightOf, type Placed } from '../../rules/space';
import { changeCombatState, combatStateOf } from './combat-state';
import type { Fighter, Sheet } from './sheet';

/** The distance to a neighbouring tile, which may be on a diagonal. */
export const REACH = 1.5;

/** Without a field, reach is the DM's call. */
export function isWithinReach(state: PlayState, a: Placed, b: Placed): boolean {
  const from = footprintOf(a);
  const to = footprintOf(b);
  return !from || !to || (touches(from, to) && sightOf(state, a, b) !== 'none');
}

/** On a field, standing foes are engaged while within reach. Without one, from a melee attack until one disengages. */
export function engagedWith(state: PlayState<Sheet>, fighter: Fighter): Fighter[] {
  if (fighter.life !== 'up' || fighter.tokenless || stageOf(state) !== 'fighting') return [];
  return state.creatures.filter(
    (other) =>
      areEnemies(other, fighter) &&
      hasToken(other) &&
      other.life === 'up' &&
      (fighter.at && other.at
        ? isWithinReach(state, fighter, other)
        : combatStateOf(fighter).engaged?.includes(other.id)),
  );
}

export const isEngaged = (actor: Fighter, state: PlayState<Sheet>): boolean =>
  engagedWith(state, actor).length > 0;

export function setEngaged(ctx: StepContext<Sheet>, a: string, b: string, engaged: boolean): void {
  if (ctx.state.field || a === b) return;
  const set = (id: string, other: string): void => {
    const rest = combatStateOf(ctx.creature(id)).engaged?.filter((each) => each !== other) ?? [];
    const all = engaged ? [...rest, other] : rest;
    changeCombatState(ctx, id, { engaged: all.length > 0 ? all.sort() : undefined });
  };
  set(a, b);
  set(b, a);
}
