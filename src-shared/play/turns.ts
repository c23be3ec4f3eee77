import { namesOf } from '../text';
import { passTime } from './clock';
import { countDownEffects, endDueEffects, takeOngoingDamage } from './effects';
import { bringWavesDue } from './encounters/waves';
import type { Ruling } from './ruling';
import { findCreature, roundName, type Creature, type PlayState } from './state';
import { ROUND } from './time';

export interface Situation {
  someoneIsSurprised: boolean;
  nobodyLeft: boolean;
  roundIsOver: boolean;
  nextSitsOut: boolean;
  activeIsOut: boolean;
}

export interface TurnHooks<Sheet> {
  /** Runs as a turn begins, before ongoing damage. */
  onTurnStart?(ruling: Ruling<Sheet>, creature: Creature<Sheet>): void;
  onFightStart?(ruling: Ruling<Sheet>): void;
  onFightEnd?(ruling: Ruling<Sheet>): void;
  /** The actions that a creature gets once the start of its turn is over. `before` is how it came into the turn. */
  grantActions?(creature: Creature<Sheet>, before: Creature<Sheet>): string[];
}

/** A fallen hero still gets a turn, since most games give her something to roll. A fallen foe does not. */
export const isOut = (creature: Creature | undefined): boolean =>
  !creature || creature.life === 'dead' || (creature.life === 'down' && creature.side === 'foes');

export const isSurprised = ({ fight }: PlayState, id: string): boolean =>
  !fight.round && fight.surprised.includes(id);

/** Who is still to be called this round. It goes by who has been called, so no reordering skips or repeats a turn. */
export const stillToCome = ({ fight }: PlayState): string[] =>
  fight.order.filter((id) => !fight.called.includes(id) && !fight.late.includes(id));

export const nextPlace = (state: PlayState): string | undefined => state.fight.cutIn ?? stillToCome(state)[0];

function sitsOut(state: PlayState, id: string): boolean {
  return id !== state.fight.cutIn && (isOut(findCreature(state, id)) || isSurprised(state, id));
}

export function situationOf(state: PlayState): Situation {
  const next = nextPlace(state);
  return {
    someoneIsSurprised: state.creatures.some(({ id }) => isSurprised(state, id)),
    nobodyLeft: state.creatures.every(isOut),
    roundIsOver: next === undefined,
    nextSitsOut: next !== undefined && sitsOut(state, next),
    activeIsOut: state.fight.active !== null && isOut(findCreature(state, state.fight.active)),
  };
}

export function openSurpriseRound<Sheet>(ruling: Ruling<Sheet>): void {
  const surprised = ruling.state.creatures.filter(({ id }) => isSurprised(ruling.state, id));
  ruling.emit({ type: 'roundBegan', round: 0 });
  ruling.tell({ text: roundName(0), tone: 'round', about: [] });
  passTime(ruling, ROUND);
  ruling.tell({
    text: `${namesOf(surprised)} ${surprised.length === 1 ? 'sits' : 'sit'} it out`,
    about: surprised.map(({ id }) => id),
  });
}

export function openRound<Sheet>(ruling: Ruling<Sheet>): void {
  const round = (ruling.state.fight.round ?? 0) + 1;
  bringWavesDue(ruling, round);
  ruling.emit({ type: 'roundBegan', round });
  ruling.tell({ text: roundName(round), tone: 'round', about: [] });
  passTime(ruling, ROUND);
}

/** The place of one who is dead, gone or surprised comes up and goes by, and what was tied to it still ends. */
export function passTurn<Sheet>(ruling: Ruling<Sheet>): void {
  const id = nextPlace(ruling.state);
  if (id === undefined) return;
  ruling.emit({ type: 'turnPassed', creature: id });
  countDownEffects(ruling, id);
  endDueEffects(ruling, id, 'start');
  endDueEffects(ruling, id, 'end');
}

export function beginTurn<Sheet>(ruling: Ruling<Sheet>, hooks: TurnHooks<Sheet>): void {
  const id = nextPlace(ruling.state);
  if (id === undefined) return;
  const before = ruling.creature(id);
  ruling.emit({ type: 'turnBegan', creature: id });
  ruling.tell({ text: `${before.name}’s turn`, tone: 'turn', about: [id] });
  hooks.onTurnStart?.(ruling, before);
  // Damage comes before expiry, so that three rounds of bleeding hurt three times whoever's turn they are tied to.
  takeOngoingDamage(ruling, id);
  countDownEffects(ruling, id);
  endDueEffects(ruling, id, 'start');
  if (hooks.grantActions)
    ruling.emit({ type: 'actionsSet', left: hooks.grantActions(ruling.creature(id), before) });
}

/**
 * Gives a creature the floor outside its own turn. No duration counts it and nothing bleeds for it. `beat` names it in
 * the DM's words, and tells it from the creature's other beats of the round.
 */
export function beginBeat<Sheet>(ruling: Ruling<Sheet>, id: string, beat: string): void {
  ruling.emit({ type: 'beatBegan', creature: id, beat });
  ruling.tell({ text: `${ruling.creature(id).name}: ${beat}`, tone: 'turn', about: [id] });
}

export function endTurn<Sheet>(ruling: Ruling<Sheet>): void {
  const { active, beat } = ruling.state.fight;
  if (active !== null && beat === null) endDueEffects(ruling, active, 'end');
  ruling.emit({ type: 'turnEnded' });
}
