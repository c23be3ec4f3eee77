import { systemIn } from '#shared/rules/system/definable';
import { simulateFight } from '#shared/simulation/fight';
import { simulatedOpening } from '#shared/simulation/opening';
import type { Outcome } from '#shared/simulation/outcome';
import type { Matchup } from '#shared/simulation/series';
import { systemOf } from '#shared/systems/registry';
import { attempt } from '#shared/util/refusal';
import type { FightReply, FightRequest } from './messages';

function fightsOf({ system: id, party, copy }: Matchup): (seed: number) => Outcome {
  const system = systemIn(systemOf(id), party);
  const { state } = simulatedOpening(system, party, copy);
  return (seed) => simulateFight(system, state, seed);
}

let fights: ReturnType<typeof attempt<(seed: number) => Outcome>>;

async function answer({ matchup, seed }: FightRequest): Promise<void> {
  if (matchup) {
    await systemOf(matchup.system).content.load?.();
    fights = attempt(() => fightsOf(matchup));
  }
  const ready = fights;
  const report: FightReply = ready.kind === 'refusal' ? ready : attempt(() => ready.value(seed));
  postMessage(report);
}

// Requests are answered in order, although the first waits for the game's content.
let answered = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<FightRequest>) => {
  answered = answered.then(() => answer(data)).catch(reportError);
});
