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
  /** The data that the machine's guards need. It travels on CONTINUE, so the machine keeps no context. */
  situation(state: PlayState<Sheet>): object;
  /** Carries out one of the machine's named actions by emitting facts. */
  perform(action: string, ctx: StepContext<Sheet>): void;
}
