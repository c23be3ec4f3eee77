import { endEffectsWhere, takeOngoingDamage } from '../../play/effects';
import { closeFight } from '../../play/fight';
import type { Ruling } from '../../play/ruling';
import { findCreature, inTurnOrder, type PlayState } from '../../play/state';
import { beginBeat, nextPlace, openRound, passTurn } from '../../play/turns';
import { endRoundEffects, roundsLeft } from './durations';
import { bleed, noteFalls } from './dying';
import { clearInitiative } from './initiative';
import { FRESH_POSTURE } from './posture';
import type { Sheet } from './sheet';
import { isConscious, isUnconscious } from './statuses';
import { forEachTiming, type Timing } from './timing';
import { restoreUses } from './uses';
import { nextToOffer } from './windows';

/** The beat at which a round waits when nobody is conscious to take a turn in it. */
export const VIGIL = 'before Resolution';

/** Under each timing, whether somebody is still to be offered that window. */
export type Situation = Record<
  Timing | 'nobodyAlive' | 'nobodyConscious' | 'turnsAreOver' | 'nextSitsOut' | 'activeHasDied',
  boolean
>;

export function situationOf(state: PlayState<Sheet>): Situation {
  const { creatures, fight } = state;
  const next = nextPlace(state);
  return {
    ...forEachTiming((timing) => nextToOffer(state, timing) !== undefined),
    nobodyAlive: creatures.every(({ life }) => life === 'dead'),
    nobodyConscious: !creatures.some(isConscious),
    turnsAreOver: next === undefined,
    nextSitsOut: next !== undefined && next !== fight.cutIn && !isConscious(findCreature(state, next)),
    activeHasDied: findCreature(state, fight.active)?.life === 'dead',
  };
}

export function beginRound(ruling: Ruling<Sheet>): void {
  openRound(ruling);
  clearInitiative(ruling);
}

/** The unconscious have nothing to do or roll, but what burns them still burns. */
export function passOver(ruling: Ruling<Sheet>): void {
  const creature = findCreature(ruling.state, nextPlace(ruling.state) ?? null);
  if (creature) takeOngoingDamage(ruling, creature.id);
  passTurn(ruling);
}

export function keepVigil(ruling: Ruling<Sheet>): void {
  const fallen = inTurnOrder(ruling.state).find(isUnconscious);
  if (fallen) beginBeat(ruling, fallen.id, VIGIL);
}

export function resolveRound(ruling: Ruling<Sheet>): void {
  bleed(ruling);
  endRoundEffects(ruling);
  restoreUses(ruling, ruling.state.creatures, ['round']);
}

export function finishFight(ruling: Ruling<Sheet>): void {
  endEffectsWhere(
    ruling,
    (effect) => ['prone', 'disarmed'].includes(effect.name) || roundsLeft(ruling.state, effect) !== null,
  );
  closeFight(ruling);
  restoreUses(ruling, ruling.state.creatures, ['round', 'fight']);
  for (const creature of ruling.state.creatures)
    if (creature.posture) ruling.setPosture(creature, FRESH_POSTURE);
}

export function aftermath(ruling: Ruling<Sheet>): void {
  noteFalls(ruling);
  const { called, late } = ruling.state.fight;
  // One who joins in a window ahead of the round's first turn has missed nothing.
  if (called.length === 0)
    for (const creature of late) ruling.emit({ type: 'latenessSet', creature, late: false });
}
