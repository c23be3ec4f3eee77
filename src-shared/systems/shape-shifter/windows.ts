import { leaveEndedFight, requireTurn } from '../../play/fight';
import { accepts } from '../../play/procedure';
import type { Ruling } from '../../play/ruling';
import { findCreature, type Creature, type PlayState } from '../../play/state';
import { houseValue } from '../../play/system';
import { beginBeat, nextPlace } from '../../play/turns';
import { knownAbilities, type Ability } from './ability-form';
import { HOUSE } from './house';
import { changePosture, postureOf } from './posture';
import type { Combatant, Sheet } from './sheet';
import { isConscious, requireConscious } from './statuses';
import { WINDOWS, type Timing } from './timing';
import { usesLeft } from './uses';

/** Whether a window belongs to one creature's turn, and not to the whole table. */
export const isPersonal = ({ house }: PlayState, timing: Timing): boolean =>
  (timing === 'before-action' || timing === 'after-action') &&
  houseValue(house, HOUSE.actionWindows) === 'turn';

export const playableIn = (creature: Combatant, timing: Timing): Ability[] =>
  isConscious(creature)
    ? knownAbilities(creature).filter(
        (ability) => ability.timing === timing && usesLeft(creature, ability) > 0,
      )
    : [];

/** Those whom a window could be offered to at this point of the round. */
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

/** Who has something to play in a window and has not yet been asked. Nobody, once the DM has named who goes next. */
export function nextToOffer(state: PlayState<Sheet>, timing: Timing): Combatant | undefined {
  const { cutIn, roundsBegun } = state.fight;
  if (cutIn !== null) return undefined;
  const waiting = state.creatures.filter(
    (creature) =>
      postureOf(creature).offeredIn[timing] !== roundsBegun && playableIn(creature, timing).length > 0,
  );
  const first = candidatesFor(state, timing).find((candidate) => waiting.some(({ id }) => id === candidate));
  return findCreature(state, first ?? null);
}

export function offerWindow(ruling: Ruling<Sheet>, timing: Timing): void {
  const creature = nextToOffer(ruling.state, timing);
  if (!creature) return;
  const offeredIn = { ...postureOf(creature).offeredIn, [timing]: ruling.state.fight.roundsBegun };
  changePosture(ruling, creature, { offeredIn });
  beginBeat(ruling, creature.id, WINDOWS[timing]);
}

export function requireWindow(
  ruling: Ruling<Sheet>,
  actor: Creature,
  targets: readonly Creature[],
  { name, timing }: Ability,
): void {
  if (timing === 'pre-encounter')
    leaveEndedFight(
      ruling,
      [actor, ...targets].map(({ id }) => id),
    );
  if (!accepts(ruling, { type: timing }))
    ruling.object(`${name} is played ${WINDOWS[timing]}, and that window is not open.`);
  else if (isPersonal(ruling.state, timing) && ruling.state.fight.active !== actor.id)
    ruling.object(`This window is not ${actor.name}’s.`);
  requireConscious(ruling, actor);
}

/** Objects unless a creature is conscious and in its turn proper. */
export function requireAction(ruling: Ruling<Sheet>, actor: Creature): void {
  const { beat } = ruling.state.fight;
  if (beat === null) requireTurn(ruling, actor);
  else ruling.object(`It is nobody’s turn ${beat}. Go on first.`);
  requireConscious(ruling, actor);
}

export const isTurnProper = ({ fight }: PlayState): boolean => fight.beat === null;
