// An attack by a whole row of the turn order leaves its last member's turn open. An amendment can change who that is.

import { commandTypeOf, type Step } from '../engine/step';
import { orderRowOf } from '../model/order-rows';
import type { PlayState } from '../model/state';
import type { Played, Row } from './rows';

export const isRowAttack = (step: Step | null | undefined): boolean => step?.command.type === 'allAttack';

/** Whether the open turn is the one that a row's attack has just left. Which member has it needs no ruling. */
export const followsRowAttack = (rows: readonly Row[]): boolean =>
  isRowAttack(rows.findLast(({ amended }) => amended)?.amended);

const passesTurn = (step: Step | null): boolean =>
  !!step && ['next', 'allAttack'].includes(commandTypeOf(step));

const attackersHaveTurn = (attack: Step | null | undefined, state: PlayState): boolean =>
  attack?.command.type === 'allAttack' &&
  orderRowOf(state, attack.command.member).some(({ id }) => id === state.fight.active);

/** Whether a step that ends a turn was for the one that a row's attack left open, which is now another member's. */
export function endsAttackersTurn(rows: readonly Row[], { step, before }: Played, now: PlayState): boolean {
  const last = rows.findLast(({ played, amended }) => played !== step && [played, amended].some(passesTurn));
  return attackersHaveTurn(last?.played, before) && attackersHaveTurn(last?.amended, now);
}
