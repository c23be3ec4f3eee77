import { sum } from 'es-toolkit';
import { expect, test } from 'vitest';
import { refuse } from '#shared/util/refusal';
import { range } from '../../support/values';
import { judge } from './target';
import { runCase, TARGETS } from './targets';

const CASES: Record<string, number> = { commands: 5, campaign: 15 };

test.each(Object.keys(TARGETS))('%s: odd input gives a result or a clear refusal', async (target) => {
  const outcomes = [];
  for (const number of range(1, CASES[target] ?? 30)) outcomes.push(await runCase(target, 1, number));
  expect(outcomes.flatMap(({ fault }) => fault ?? [])).toEqual([]);
  expect(sum(outcomes.map(({ taken }) => taken))).toBeGreaterThan(0);
  expect(sum(outcomes.map(({ refused }) => refused))).toBeGreaterThan(0);
});

test.each([
  ['another exception', () => JSON.parse('{')],
  ['a refusal with a hole in it', () => refuse(`There is no ${undefined}.`)],
  ['a refusal with no reason', () => refuse('')],
  ['a result that is not a number', () => ({ totals: [0 / 0] })],
  ['an object shown as text', () => `${{}} hits`],
])('%s is a failure', (_, read) => {
  expect(() => judge('input', read)).toThrow();
});
