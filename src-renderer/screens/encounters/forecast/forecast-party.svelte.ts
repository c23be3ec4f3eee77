import type { PlayState } from '#shared/model/state';
import { partyOf, type Turnout } from '#shared/simulation/opening';
import { onceFor } from '#shared/util/memo';
import { attempt } from '#shared/util/refusal';
import type { Session } from '../../../state/session.svelte';

/** The party that forecasts assume: who is coming, and whether they are rested. Changing it does not affect play. */
class ForecastParty {
  rested: boolean = $state(false);
  turnout: Turnout = $state.raw({});
  standInLevel: number = $state(1);

  constructor(private readonly session: Session) {}

  get table(): PlayState {
    return (void this.session.revision, this.session.game.state);
  }

  party(): ReturnType<typeof attempt<PlayState>> {
    return attempt(() =>
      partyOf(this.session.system, this.table, this.rested, this.turnout, this.standInLevel),
    );
  }
}

/** One for each session, so that the DM's choices survive a change of encounter or a rehearsal. */
export const forecastPartyOf = onceFor((session: Session) => new ForecastParty(session));
