import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { redecide } from '#shared/amend/redecide';
import { CONTEST_LANE } from '#shared/engine/disputes';
import { Game } from '#shared/engine/game';
import { PLAY_LANE } from '#shared/engine/step';
import { picturesNamedIn, readCampaignFile } from '#shared/formats/campaign-file';
import { SHARE_FORMAT } from '#shared/formats/share-file';
import { Chronicle } from '#shared/history/chronicle';
import { Journal } from '#shared/log/journal';
import { FORMAT, type LogRecord } from '#shared/log/records';
import { PREP_LANES } from '#shared/prep/lanes';
import { SHARE_KINDS, type ShareKind } from '#shared/prep/sharing/bundle';
import { titleOf } from '#shared/rules/facts';
import type { RuleSystem } from '#shared/rules/system/system';
import { systemOf, SYSTEMS } from '#shared/systems/registry';
import { range, throughJson } from '../support/values';
import { arrivalOf, expectedIn, recordMissing, stateOf } from './recording';

if (process.env.RECORD_GOLDEN) recordMissing(process.env.RECORD_GOLDEN);

const read = (name: string) => readFileSync(join(import.meta.dirname, name), 'utf8');

const goldenFiles = (extension: string) =>
  readdirSync(import.meta.dirname)
    .filter((name) => name.endsWith(extension))
    .map((name) => {
      const text = read(name);
      const [header, ...lines] = text.trim().split('\n').map((line) => JSON.parse(line) as unknown);
      const expected = expectedIn(read(name.replace(extension, '.state')), header as never);
      return { ...(header as { format: number; system: string; kind: ShareKind }), name, text, lines, expected };
    });
const [CAMPAIGNS, SHARED] = [goldenFiles('.retcon'), goldenFiles('.retshare')];

/** What the state has gained since the first of the format 1 files was recorded. The last is a room's foe that has been met. */
const GAINED_SINCE_FORMAT_1 = ['elsewhere', 'fightCount', 'away', 'clock', 'nightOpen', 'exploration', 'traps', 'alarm', 'beat', 'colour', 'defaultIcon', 'foesSeen', 'fights', 'taken', 'p16.0 ghoul 1'];

function keysGained(stored: unknown, now: unknown): string[] {
  if (typeof stored !== 'object' || typeof now !== 'object' || !stored || !now) return [];
  return Object.entries(now).flatMap(([key, value]) => (key in stored ? keysGained(stored[key as keyof typeof stored], value) : key));
}

/** A system of which every function, and everything else too, throws when it is touched. */
const withoutRules = (system: RuleSystem): RuleSystem =>
  new Proxy(system, {
    get(_system, key) {
      throw new Error(`Loading asked the rules for ${String(key)}.`);
    },
  });

describe.each(CAMPAIGNS)('$name', ({ text, format, system, expected }) => {
  const { records, pictures = {} } = readCampaignFile(text);
  const journal = () => new Journal({ campaign: 'golden', stored: records, now: () => 0 });

  test('loads to its stored state with every rule replaced by one that throws', () => {
    const game = new Game(withoutRules(systemOf(system)), journal());
    expect(game.state).toMatchObject(expected.play);
    expect(new Chronicle(game).entries).toHaveLength(game.steps.length);
    expect(() => game.play({ type: 'next' })).toThrow('asked the rules');
  });

  test('gives its prep as it was, and the pictures that it shows', () => {
    expect(throughJson(stateOf(new Game(systemOf(system), journal())))).toMatchObject(expected);
    expect(Object.keys(pictures)).toEqual(picturesNamedIn(JSON.stringify(records)));
  });

  test('has gained no key but those that its upgrade gives', () => {
    const state = throughJson(stateOf(new Game(systemOf(system), journal())));
    const gained = Object.keys(expected).flatMap((part) => keysGained(expected[part], state[part as keyof typeof state]));
    expect(gained.filter((key) => format === FORMAT || !GAINED_SINCE_FORMAT_1.includes(key))).toEqual([]);
  });
});

test.each(SHARED)('$name is imported as it was', ({ kind, text, expected }) => {
  expect(arrivalOf(kind, text)).toMatchObject(expected);
});

describe.each(SYSTEMS)('the golden campaigns of $id', ({ id }) => {
  const records = CAMPAIGNS.filter(({ system }) => system === id).flatMap(({ lines }) => lines as Partial<LogRecord>[]);

  test('hold every kind of lane', () => {
    const kinds = new Set(records.map(({ lane }) => lane?.split(' ')[0]));
    expect([PLAY_LANE, CONTEST_LANE, ...Object.keys(PREP_LANES)].filter((kind) => !kinds.has(kind))).toEqual([]);
  });

  test('are decided again just as they were, or else `rulesVersion` must be raised and they be recorded again', () => {
    const system = systemOf(id);
    const steps = CAMPAIGNS.filter((campaign) => campaign.system === id).flatMap(({ text }) => {
      const game = new Game(system, new Journal({ campaign: 'golden', stored: readCampaignFile(text).records, now: () => 0 }));
      return game.steps.flatMap((step, index) => (step.rulesVersion === system.rulesVersion ? { step, before: game.stateAfter(index) } : []));
    });
    expect(steps.length).toBeGreaterThan(100);
    for (const { step, before } of steps) {
      const decision = redecide(system, before, { id: step.id, command: step.command, original: step }, []);
      expect(throughJson(decision.kind === 'step' ? decision.step.facts : decision), `${step.id}, ${titleOf(step.facts)}`).toEqual(step.facts);
    }
  });

  test('hold every format that there has been', () => {
    // Fifth Edition came with format 2.
    expect(range(id === '5e' ? 2 : 1, FORMAT).filter((format) => !records.some((record) => record.format === format))).toEqual([]);
  });
});

test.each(SHARE_KINDS)('there is a golden %s of every format that there has been', (wanted) => {
  const formats = SHARED.filter(({ kind }) => kind === wanted).map(({ format }) => format);
  expect(formats).toEqual(expect.arrayContaining(range(1, SHARE_FORMAT)));
});
