import { closeFight } from '../../play/fight';
import { rollRoundInitiative } from '../../play/initiative';
import type { Ruling } from '../../play/ruling';
import { findCreature, type PlayState } from '../../play/state';
import { beginTurn, nextPlace, openRound, passTurn } from '../../play/turns';
import { counted } from '../../text';
import { UNLOADED } from './attack';
import { speakFirst } from './deeds';
import { engagedWith } from './ground';
import { CARRIED_INITIATIVE } from './holding';
import { allows } from './options';
import { beginParry } from './parry';
import { breakOff } from './phased';
import { changePosture, postureOf, setPosture } from './posture';
import type { Fighter, Sheet } from './sheet';

/** Clears what a creature did last round, and keeps what outlasts it. */
function refresh(ruling: Ruling<Sheet>, fighter: Fighter): void {
  const { plan, retained, surprise, roundsLost, engaged, holding, observing, option, next } =
    postureOf(fighter);
  const isUp = fighter.life === 'up';
  const keepsWatch =
    isUp && observing && (option === 'observe' || holding) && engagedWith(ruling.state, fighter).length === 0;
  setPosture(ruling, fighter.id, {
    surprise,
    roundsLost,
    engaged,
    retained: option === 'engage' || option === 'charge' ? retained : undefined,
    ...(plan && { plan: { ...plan, rounds: Math.max(1, plan.rounds - 1) }, option: plan.kind }),
    observing: keepsWatch,
    holding: isUp && (holding || keepsWatch),
    fromHold: isUp && holding ? 'earlier' : undefined,
    rank: next?.last ? 'last' : next && isUp && !roundsLost ? 'early' : undefined,
  });
}

/** What was declared ahead of initiative takes effect, for whoever is able. */
function declareEarly(ruling: Ruling<Sheet>, before: Fighter): void {
  const { next, roundsLost, surprise } = postureOf(before);
  if (!next || before.life !== 'up' || roundsLost) return;
  const now = (): Fighter => ruling.creature(before.id);
  if (next.commands !== undefined && allows(now(), 'commands')) speakFirst(ruling, before, next.commands);
  if (next.parry && surprise !== 'complete' && allows(now(), 'parry'))
    beginParry(ruling, before.id, next.ground);
}

export function rollInitiative(ruling: Ruling<Sheet>): void {
  const before = ruling.state.creatures;
  openRound(ruling);
  for (const fighter of before) refresh(ruling, fighter);
  rollRoundInitiative(ruling, (fighter) =>
    postureOf(fighter).fromHold ? { label: 'from its hold', value: CARRIED_INITIATIVE } : undefined,
  );
  for (const fighter of before) declareEarly(ruling, fighter);
}

export function nextHasLostRound(state: PlayState<Sheet>): boolean {
  const next = findCreature(state, nextPlace(state) ?? null);
  return next !== undefined && next.id !== state.fight.cutIn && postureOf(next).roundsLost !== undefined;
}

export function passOver(ruling: Ruling<Sheet>): void {
  const fighter = findCreature(ruling.state, nextPlace(ruling.state) ?? null);
  const lost = fighter && postureOf(fighter).roundsLost;
  passTurn(ruling);
  if (!fighter || !lost) return;
  changePosture(ruling, fighter.id, { roundsLost: lost - 1 });
  ruling.tell({
    text: `${fighter.name} loses the round to surprise`,
    ...(lost > 1 && { aside: `${counted(lost - 1, 'more', 'more')} to go` }),
    about: [fighter.id],
  });
}

export const openTurn = (ruling: Ruling<Sheet>): void =>
  beginTurn(ruling, {
    onTurnStart: (_ruling, { id }) =>
      changePosture(ruling, id, { holding: false, surprise: undefined, roundsLost: undefined }),
  });

/** Gives the floor back to the one on whose turn a held action cut in. */
export function returnFloor(ruling: Ruling<Sheet>): void {
  const id = ruling.state.fight.called.at(-1) ?? '';
  const fighter = findCreature(ruling.state, id);
  ruling.emit({ type: 'beatBegan', creature: id, beat: null });
  if (fighter) ruling.tell({ text: `${fighter.name}’s turn goes on`, tone: 'turn', about: [id] });
}

export function endFighting(ruling: Ruling<Sheet>): void {
  closeFight(ruling);
  for (const fighter of ruling.state.creatures) {
    setPosture(ruling, fighter.id, {});
    ruling.setTally(fighter, UNLOADED, 0);
  }
}

/** One who has fallen completes nothing. */
export function aftermath(ruling: Ruling<Sheet>): void {
  for (const fighter of ruling.state.creatures)
    if (fighter.life !== 'up' && postureOf(fighter).plan) breakOff(ruling, fighter.id, 'interrupted');
}
