/** What each target takes of a save or an area's attack, which the DM can rule otherwise while the roll stands. */

import { choice } from '../forms/specs';
import type { Creature } from '../model/creature';
import type { LogEntry } from '../model/log-entry';
import { succeeds } from '../model/outcome';
import type { Share, StepContext, TargetResult } from './context';
import type { TestResult } from './system/tests';
import { decree, marginOf, verdictOf } from './test';

/** The shares that a target can take, and those that it takes by the dice. */
export interface Shares {
  all: readonly Share[];
  onSuccess: Share;
  onFailure: Share;
}

const FULL: Share = { value: 'full', label: 'Full', succeeds: false };
const HALF: Share = { value: 'half', label: 'Half', succeeds: true };
const HALF_FAILED: Share = { ...HALF, succeeds: false };
const NONE: Share = { value: 'none', label: 'None', succeeds: true };
const FAILS: Share = { ...FULL, label: 'Fails' };
const SAVES: Share = { value: 'saved', label: 'Saves', succeeds: true };
const HIT: Share = { value: 'hit', label: 'Hit', succeeds: true };
const MISS: Share = { value: 'miss', label: 'Miss', succeeds: false };

export const ATTACK_SHARES: Shares = { all: [HIT, MISS], onSuccess: HIT, onFailure: MISS };

/** For a save against damage, of which one who saves takes half or none. */
export const damageShares = (isHalved: boolean): Shares => ({
  all: [FULL, HALF, NONE],
  onSuccess: isHalved ? HALF : NONE,
  onFailure: FULL,
});

/** For one that evades a save for half. */
const EVADED: Shares = { all: [FULL, HALF_FAILED, NONE], onSuccess: NONE, onFailure: HALF_FAILED };

export const evaded = (shares: Shares): Shares => (shares.onSuccess === HALF ? EVADED : shares);

/** For any other save. Where something happens even to one who saves, the DM can also spare it that. */
export const plainShares = (affectsWhoSaves: boolean): Shares => ({
  all: affectsWhoSaves ? [FAILS, SAVES, NONE] : [FAILS, SAVES],
  onSuccess: SAVES,
  onFailure: FAILS,
});

const FIELD = 'takes';

/** The key among a command's adjustments that holds the DM's ruling for one target of a roll. */
export const shareKey = (purpose: string, id: string): string => `${purpose} ${id} ${FIELD}`;

/** The share that the DM has ruled for a target, if any. */
export function ruledShare<Sheet>(
  ctx: StepContext<Sheet>,
  purpose: string,
  { id, name }: Creature,
  { all }: Shares,
): Share | undefined {
  if (!ctx.isWorded && !ctx.command.adjustments) return undefined;
  const field = choice('Ruling', all, { key: FIELD, blank: 'by the roll' });
  const given = ctx.adjustments(`${purpose} ${id}`, `${name}:`, [field])[FIELD];
  return all.find(({ value }) => value === given);
}

export interface Settled {
  result: TestResult;
  share: Share;
  /** The share is not the one that the dice gave. */
  isRuled: boolean;
}

/** A ruling changes the outcome, and leaves the dice and the total as they fell. */
export function settle(rolled: TestResult, shares: Shares, ruled: Share | undefined): Settled {
  const byDice = succeeds(rolled.outcome) ? shares.onSuccess : shares.onFailure;
  const share = ruled ?? byDice;
  const isRuled = share.value !== byDice.value;
  if (share.succeeds === byDice.succeeds) return { result: rolled, share, isRuled };
  const outcome = share.succeeds ? 'success' : 'failure';
  const test = { ...rolled.test, decree: outcome } as const;
  const margin = marginOf(share.succeeds, rolled.margin);
  return { result: { ...rolled, test, outcome, margin, isBotched: false }, share, isRuled };
}

/** Lists a target's result for a review of the step, and gives its row of the log, marked where the DM has ruled. */
export function reportShare<Sheet>(
  ctx: StepContext<Sheet>,
  about: Pick<TargetResult, 'creature' | 'name' | 'purpose' | 'by' | 'isArea' | 'dealt'>,
  { all }: Shares,
  { result, share, isRuled }: Settled,
  entry: LogEntry,
): LogEntry {
  const { test, dice, total } = result;
  ctx.results.push({
    ...about,
    kind: test.kind,
    total: dice && total,
    against: test.against.value,
    verdict: verdictOf(result),
    shares: all,
    share,
    isRuled,
  });
  if (!isRuled) return entry;
  decree(ctx);
  return { ...entry, text: `${entry.text}, by the DM’s ruling` };
}
