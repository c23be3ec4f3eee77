import type { PlayState } from '../../src-shared/play/state';
import type { RuleSystem } from '../../src-shared/play/system';
import { simulateFight } from '../../src-shared/prep/simulation/fight';
import { simulatedOpening } from '../../src-shared/prep/simulation/opening';
import { attempt } from '../../src-shared/refusal';
import { systemOf } from '../../src-shared/systems/registry';
import type { Order, Report } from './pool';

let matchup: Order['matchup'];
let table: { system: RuleSystem; start: PlayState } | undefined;

function setUp({ system: id, party, copy }: NonNullable<Order['matchup']>): NonNullable<typeof table> {
  const system = systemOf(id);
  return { system, start: simulatedOpening(system, party, copy).state };
}

addEventListener('message', ({ data }: MessageEvent<Order>) => {
  if (data.matchup) [matchup, table] = [data.matchup, undefined];
  const report: Report = attempt(() => {
    if (!matchup) throw new Error('A fight was ordered before its matchup.');
    table ??= setUp(matchup);
    return simulateFight(table.system, table.start, data.seed);
  });
  postMessage(report);
});
