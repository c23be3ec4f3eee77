import type { PlayState } from '../../src-shared/play/state';
import { partyOf, type Turnout } from '../../src-shared/prep/simulation/opening';
import { attempt } from '../../src-shared/refusal';
import { onceFor } from '../../src-shared/memo';
import type { Session } from '../store/session.svelte';

/** The party that encounters are prepared for. It is no step of play, so it leaves a paused fight alone. */
class Expected {
  rested: boolean = $state(false);
  turnout: Turnout = $state.raw({});

  constructor(private readonly session: Session) {}

  get table(): PlayState {
    return (void this.session.revision, this.session.game.state);
  }

  party(): ReturnType<typeof attempt<PlayState>> {
    return attempt(() => partyOf(this.session.system, this.table, this.rested, this.turnout));
  }
}

/** It holds from one encounter to the next, and through a rehearsal. */
export const expectedIn = onceFor((session: Session) => new Expected(session));
