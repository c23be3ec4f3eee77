import type { PlayState } from '#shared/model/state';
import { partyOf, type Turnout } from '#shared/simulation/opening';
import { onceFor } from '#shared/util/memo';
import { attempt } from '#shared/util/refusal';
import type { Session } from '../../../state/session.svelte';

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
