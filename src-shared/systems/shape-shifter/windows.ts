/** The timing windows in which abilities are played: before the encounter, Before and After Initiative, Before and After Action. */

import type { Activity } from '../../model/activity';
import type { Creature } from '../../model/creature';
import { findCreature, type PlayState } from '../../model/state';
import { requireAble } from '../../rules/abilities';
import type { StepContext } from '../../rules/context';
import { abilitiesOn } from '../../rules/repertoire';
import { usesLeft, whyUnaffordable } from '../../rules/resources';
import { leaveEndedFight, requireTurn } from '../../rules/rounds/fight';
import { accepts } from '../../rules/rounds/procedure';
import { beginBeat, nextPlace } from '../../rules/rounds/turns';
import { houseValue } from '../../rules/system/house-rules';
import { changeCombatState, combatStateOf } from './combat-state';
import { HOUSE } from './house';
import type { Combatant, Sheet } from './sheet';
import { isConscious } from './statuses';
import { windowOf, WINDOWS, type Timing } from './timing';

/** Whether a window belongs to one creature's turn, and not to the whole table. */
export const isPersonal = ({ house }: PlayState, timing: Timing): boolean =>
  (timing === 'before-action' || timing === 'after-action') &&
  houseValue(house, HOUSE.actionWindows) === 'turn';

export const playableIn = (creature: Combatant, timing: Timing): Activity[] =>
  isConscious(creature)
    ? abilitiesOn(creature.sheet).filter(
        (ability) =>
          windowOf(ability) === timing &&
          usesLeft(creature, ability) > 0 &&
          !whyUnaffordable(creature, ability),
      )
    : [];

/** The creatures to which a window could be offered at this point of the round. */
function candidatesFor(state: PlayState, timing: Timing): readonly (string | undefined)[] {
  const { order, called, roundsBegun } = state.fight;
  const personal = isPersonal(state, timing);
  switch (timing) {
    case 'pre-encounter':
      return roundsBegun === 1 ? order : [];
    case 'before-action':
      return personal ? [nextPlace(state)] : called.length === 0 ? order : [];
    case 'after-action':
      return personal ? [called.at(-1)] : nextPlace(state) === undefined ? order : [];
    default:
      return order;
  }
}

/** The next creature with something to play in a window that has not been asked. None once the DM has named who goes next. */
export function nextToOffer(state: PlayState<Sheet>, timing: Timing): Combatant | undefined {
  const { cutIn, roundsBegun } = state.fight;
  if (cutIn !== null) return undefined;
  const waiting = state.creatures.filter(
    (creature) =>
      combatStateOf(creature).offeredIn[timing] !== roundsBegun && playableIn(creature, timing).length > 0,
  );
  const first = candidatesFor(state, timing).find((candidate) => waiting.some(({ id }) => id === candidate));
  return findCreature(state, first ?? null);
}

export function offerWindow(ctx: StepContext<Sheet>, timing: Timing): void {
  const creature = nextToOffer(ctx.state, timing);
  if (!creature) return;
  const offeredIn = { ...combatStateOf(creature).offeredIn, [timing]: ctx.state.fight.roundsBegun };
  changeCombatState(ctx, creature, { offeredIn });
  beginBeat(ctx, creature.id, WINDOWS[timing]);
}

export function requireWindow(
  ctx: StepContext<Sheet>,
  actor: Creature,
  targets: readonly Creature[],
  name: string,
  timing: Timing,
): void {
  const involved = [actor, ...targets].map(({ id }) => id);
  if (timing === 'pre-encounter') leaveEndedFight(ctx, involved);
  if (!accepts(ctx, { type: timing }))
    ctx.forbid(`${name} is played ${WINDOWS[timing]}, and that window is not open.`);
  else if (isPersonal(ctx.state, timing) && ctx.state.fight.active !== actor.id)
    ctx.forbid(`This window is not ${actor.name}’s.`);
  requireAble(ctx, actor);
}

/** Forbids an action unless the creature is conscious and it is its turn, and not a timing window. */
export function requireAction(ctx: StepContext<Sheet>, actor: Creature): void {
  const { beat } = ctx.state.fight;
  if (beat === null) requireTurn(ctx, actor);
  else ctx.forbid(`It is nobody’s turn ${beat}. Go on first.`);
  requireAble(ctx, actor);
}

export const isTurnProper = ({ fight }: PlayState): boolean => fight.beat === null;
