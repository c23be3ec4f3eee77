/** Reads a step's title, log entries and overrulings from its facts. */

import type { LogEntry } from '../model/log-entry';
import type { Fact } from './registered';

export const titleOf = (facts: readonly Fact[]): string =>
  facts.find((fact) => fact.type === 'named')?.title ?? '';

export const logEntriesOf = (facts: readonly Fact[]): LogEntry[] =>
  facts.filter((fact) => fact.type === 'told');

export const overruledIn = (facts: readonly Fact[]): string[] =>
  facts.flatMap((fact) => (fact.type === 'overruled' ? fact.reason : []));

export const effectsGivenIn = (facts: readonly Fact[]): Extract<Fact, { type: 'effectBegan' }>[] =>
  facts.filter((fact) => fact.type === 'effectBegan');

/** Whether a fact lets a creature act, in its own turn or in a beat outside it. */
export const beginsTurn = (fact: Fact): fact is Extract<Fact, { type: 'turnBegan' | 'beatBegan' }> =>
  fact.type === 'turnBegan' || fact.type === 'beatBegan';
