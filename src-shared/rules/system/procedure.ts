/** A game's round, as an XState machine without context. rounds/procedure.ts runs it. */

import type { AnyStateMachine } from 'xstate';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../context';

/** The tag of a state in which a machine rests until the DM acts. From any other it is sent CONTINUE. */
export const RESTS = 'rests';

/** The events that the shared commands send to every game's machine. A game may add its own. */
export type TableEvent = { type: 'MARK_SURPRISE' | 'START' | 'ACT' | 'END_TURN' | 'END_FIGHT' | 'NEW_FIGHT' };

export interface Procedure<Sheet> {
  machine: AnyStateMachine;
  /** The DM's words for its events and guards, by their names. A machine that has them has a `meta.label` on each state. */
  words?: Readonly<Record<string, string>>;
  /** For a game whose machine can change: where this one takes up a fight whose position another may have stored. */
  positionIn?(state: PlayState<Sheet>): readonly string[];
  /** For such a game: whether any of its machines can rest at a position. */
  isAnyPosition?(position: readonly string[]): boolean;
  /** The data that the machine's guards need. It travels on CONTINUE, so the machine keeps no context. */
  situation(state: PlayState<Sheet>): object;
  /** Carries out one of the machine's named actions by emitting facts. */
  perform(action: string, ctx: StepContext<Sheet>): void;
}
