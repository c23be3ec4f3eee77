import { simulateFight } from '../../src-shared/prep/simulation/fight';
import { simulatedOpening } from '../../src-shared/prep/simulation/opening';
import type { Outcome } from '../../src-shared/prep/simulation/outcome';
import type { Matchup } from '../../src-shared/prep/simulation/series';
import { attempt } from '../../src-shared/refusal';
import { systemOf } from '../../src-shared/systems/registry';
import type { Order, Report } from './pool';

function fightsOf({ system: id, party, copy }: Matchup): (seed: number) => Outcome {
  const system = systemOf(id);
  const { state } = simulatedOpening(system, party, copy);
  return (seed) => simulateFight(system, state, seed);
}

let fights: ReturnType<typeof attempt<(seed: number) => Outcome>>;

addEventListener('message', ({ data: { matchup, seed } }: MessageEvent<Order>) => {
  if (matchup) fights = attempt(() => fightsOf(matchup));
  const ready = fights;
  const report: Report = ready.kind === 'refusal' ? ready : attempt(() => ready.value(seed));
  postMessage(report);
});
