import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCampaignFile, writeCampaignFile } from '../../src-shared/formats/campaign-file';
import { Chronicle } from '../../src-shared/history/chronicle';
import { Journal } from '../../src-shared/log/journal';
import { Game } from '../../src-shared/play/game';
import type { RuleSystem } from '../../src-shared/play/system';
import { SYSTEMS } from '../../src-shared/systems/registry';
import { evenings, playEvening, RUNS } from '../support/random-play';

/** A system of which every function, and everything else too, throws when it is touched. */
const withoutRules = (system: RuleSystem): RuleSystem =>
  new Proxy(system, {
    get(_system, key) {
      throw new Error(`Loading asked the rules for ${String(key)}.`);
    },
  });

/** A golden campaign is written once, when its system is new, and is never written again. */
function record(system: RuleSystem, path: string) {
  const tables = fc.sample(evenings, RUNS).map((evening) => playEvening(system.id, evening).table);
  const table = tables.sort((a, b) => b.game.steps.length - a.game.steps.length)[0].reloaded();
  table.play(`note Golden tags=old\ncontest 5\ncontest 6\nuphold 6 because it stands`);
  writeFileSync(`${path}.retcon`, writeCampaignFile({ name: 'Golden', system: system.id, records: table.records }));
  writeFileSync(`${path}.state`, `${JSON.stringify(table.state)}\n`);
}

describe.each(SYSTEMS)('the golden campaign of $id', (system) => {
  const path = join(import.meta.dirname, system.id);
  if (process.env.RECORD_GOLDEN && !existsSync(`${path}.retcon`)) record(system, path);

  test('loads to its stored state with every rule replaced by one that throws', () => {
    const { records } = readCampaignFile(readFileSync(`${path}.retcon`, 'utf8'));
    const game = new Game(withoutRules(system), new Journal({ campaign: 'golden', stored: records, now: () => 0 }));
    expect(game.state).toMatchObject(JSON.parse(readFileSync(`${path}.state`, 'utf8')));
    expect(new Chronicle(game).entries.length).toBeGreaterThan(60);
    expect(() => game.play({ type: 'next' })).toThrow('asked the rules');
  });
});
