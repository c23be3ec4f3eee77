/** Counts the uses of abilities and a creature's named counters, and gives them back. */

import { upperFirst } from 'es-toolkit';
import { plainDice } from '../dice/notation';
import type { Activity } from '../model/activity';
import type { Creature } from '../model/creature';
import type { Count, Recovery, Resource, Track } from '../model/resource';
import { onceFor } from '../util/memo';
import { allOf } from '../util/text';
import { diceLine } from './breakdown';
import { commonOf } from './common-sheet';
import type { StepContext } from './context';
import { keyOf, repertoireOf } from './repertoire';
import {
  isBurden,
  isCalled,
  isOfATrack,
  roomIn,
  standingTrack,
  startOf,
  storedNameOf,
  tracksOn,
} from './tracks';

/** A use is counted under a key that says when it comes back, so that it still does after its item is taken off. */
const PREFIXES = { fight: 'used ', rest: 'rested ', 'long rest': 'slept ', day: 'daily ', never: 'spent ' };

const prefixOf = ({ back }: Partial<Resource> = {}): string =>
  PREFIXES[
    back === undefined ? 'never' : back === 'rest' || back === 'long rest' || back === 'day' ? back : 'fight'
  ];

const usedKey = onceFor((activity: Activity): string => prefixOf(activity.uses) + keyOf(activity));

export const usesLeft = ({ counters }: Creature, activity: Activity): number =>
  activity.uses ? Math.max(0, activity.uses.max - (counters[usedKey(activity)] ?? 0)) : Infinity;

export function setUsesLeft<Sheet>(
  ctx: StepContext<Sheet>,
  creature: Creature,
  activity: Activity,
  left: number,
): void {
  const { uses } = activity;
  if (uses) ctx.setCounter(creature, usedKey(activity), Math.max(0, uses.max - left));
}

/** A counter as it stands. One that no sheet declares has no maximum, and never comes back by itself. */
export type StandingCounter = Count & Partial<Resource> & Partial<Track>;

function ownCountersOf({ sheet, counts = [] }: Creature): StandingCounter[] {
  const { counters: typed = [], slots } = commonOf(sheet);
  const counters = slots ? [...typed, ...slots] : typed;
  return [
    ...counters.map((counter) => ({
      ...counter,
      left: counts.find(({ name }) => name === counter.name)?.left ?? counter.max,
    })),
    ...counts.filter(({ name }) => !counters.some((counter) => counter.name === name)),
  ];
}

/** The game's tracks come first, and each outranks a counter of the creature's own that has its name. */
export function countersOf(creature: Creature): StandingCounter[] {
  const tracks = tracksOn(creature.sheet);
  return [
    ...tracks.map((track) => standingTrack(creature, track)),
    ...ownCountersOf(creature).filter(
      (counter) => !isOfATrack(counter) && !tracks.some((track) => isCalled(track, counter.name)),
    ),
  ];
}

export function counterOf(creature: Creature, name: string): StandingCounter | undefined {
  const { sheet, counts } = creature;
  const { counters, slots, tracks } = commonOf(sheet);
  const track = tracks?.find((each) => isCalled(each, name));
  if (track) return standingTrack(creature, track);
  const isIt = (each: { name: string }): boolean => each.name === name;
  const declared = counters?.find(isIt) ?? slots?.find(isIt);
  const count = counts?.find(isIt);
  return declared ? Object.assign({ left: count?.left ?? declared.max }, declared) : count;
}

/** Records where the counters come from that a creature has now and had not `before`, so that they share that secret. */
export function markNewCounters<Sheet>(ctx: StepContext<Sheet>, before: Creature): void {
  for (const { name, key } of countersOf(ctx.creature(before.id)))
    if (key === undefined && !counterOf(before, name))
      ctx.emit({ type: 'counterMade', creature: before.id, origin: { name, madeIn: ctx.stepId } });
}

export function setCount<Sheet>(ctx: StepContext<Sheet>, id: string, name: string, left: number): void {
  const creature = ctx.creature(id);
  const counter = counterOf(creature, name);
  const stored = counter?.key === undefined ? name : storedNameOf(counter.key);
  const isAtStart = counter !== undefined && left === startOf(counter);
  if (counter?.left !== left)
    ctx.emit({ type: 'countSet', creature: id, name: stored, ...(!isAtStart && { left }) });
  if (!counter) markNewCounters(ctx, creature);
}

/** A counter's name as it is shown, such as "Death failures". */
export const counterLabel = (name: string): string => upperFirst(name.replaceAll(/[-_]/g, ' '));

/** Such as `{ legendary: 3 }`. */
export const countsByName = (counters: readonly Count[]): Record<string, number> =>
  Object.fromEntries(counters.map(({ name, left }) => [name, left]));

const BACK_WITH: Record<Exclude<Recovery, 'recharge'>, string> = {
  turn: 'its next turn',
  round: 'the next round',
  fight: 'the next fight',
  rest: 'it has rested',
  'long rest': 'it has had a long rest',
  day: 'a new day',
};

const untilText = ({ back, rechargeOn }: Resource): string =>
  back ? ` until ${back === 'recharge' ? `it recharges on a ${rechargeOn} or more` : BACK_WITH[back]}` : '';

export function whySpent(creature: Creature, activity: Activity): string | undefined {
  const { name, uses } = activity;
  return uses && usesLeft(creature, activity) === 0
    ? `${creature.name}’s ${name} is spent${untilText(uses)}.`
    : undefined;
}

const leftToSpend = (counter: StandingCounter): number =>
  isBurden(counter) ? roomIn(counter) : counter.left;

export function whyUnaffordable(creature: Creature, { name, spends }: Activity): string | undefined {
  if (!spends) return undefined;
  const counter = counterOf(creature, spends.counter);
  if (!counter) return `${name} spends ${spends.counter}, and ${creature.name} has no such counter.`;
  const left = leftToSpend(counter);
  return left < spends.amount
    ? `${name} spends ${spends.amount} ${counter.name}, and ${creature.name} has ${isBurden(counter) ? 'room for ' : ''}${left}.`
    : undefined;
}

/** Spends one use of an activity, and whatever it takes from a counter. Neither goes below 0 where the DM has overruled. */
export function spend<Sheet>(ctx: StepContext<Sheet>, id: string, activity: Activity): void {
  const { uses, spends } = activity;
  if (!uses && !spends) return;
  const creature = ctx.creature(id);
  setUsesLeft(ctx, creature, activity, Math.max(0, usesLeft(creature, activity) - 1));
  const counter = spends && counterOf(creature, spends.counter);
  if (!counter) return;
  const paid = Math.max(0, Math.min(spends.amount, leftToSpend(counter)));
  setCount(ctx, id, counter.name, counter.left + (isBurden(counter) ? paid : -paid));
}

/** A resource that is not full, and how to fill it. */
interface Spent {
  name: string;
  rechargeOn: number | undefined;
  refill(): void;
}

function spentBy<Sheet>(
  ctx: StepContext<Sheet>,
  creature: Creature<Sheet>,
  periods: readonly Recovery[],
): Spent[] {
  const spent: Spent[] = [];
  for (const { activity, uses } of repertoireOf(ctx.system, creature.sheet).limited) {
    const { back, max, rechargeOn } = uses;
    if (back && periods.includes(back) && usesLeft(creature, activity) < max)
      spent.push({
        name: activity.name,
        rechargeOn,
        refill: () => setUsesLeft(ctx, creature, activity, max),
      });
  }
  if (!creature.counts) return spent;
  for (const counter of countersOf(creature)) {
    const { name, back, left, rises, rechargeOn } = counter;
    const start = startOf(counter);
    if (back && periods.includes(back) && start !== undefined && (rises ? left > start : left < start))
      spent.push({ name, rechargeOn, refill: () => setCount(ctx, creature.id, name, start) });
  }
  return spent;
}

/** One d6 serves all that is spent. */
export function rollRecharge<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  const creature = ctx.creature(id);
  const spent = spentBy(ctx, creature, ['recharge']);
  if (spent.length === 0) return;
  const { name } = creature;
  const rolled = ctx.roll(plainDice(1, 6), { purpose: 'recharge', subject: id, label: `${name}’s recharge` });
  const regained = spent.filter(({ rechargeOn = 6 }) => rolled.total >= rechargeOn);
  for (const each of regained) each.refill();
  if (!ctx.isWorded) return;
  ctx.tell({
    text:
      regained.length > 0
        ? `${name} recharges ${allOf(regained.map((each) => each.name))}`
        : `${name} fails to recharge ${allOf(spent.map((each) => each.name))}`,
    aside: `rolls ${rolled.total}`,
    about: [id],
    breakdown: [
      [diceLine('1d6', rolled), ...spent.map((each) => ({ label: each.name, value: `${each.rechargeOn}+` }))],
    ],
  });
}

const WITHIN_A_FIGHT: readonly Recovery[] = ['turn', 'round', 'recharge', 'fight'];

/** What comes back at each moment. A rest is not a new day, nor is a new day a rest. */
const COMES_BACK = {
  turn: ['turn'],
  round: ['round'],
  /** Time has passed outside a fight. */
  moment: ['turn', 'round'],
  fight: WITHIN_A_FIGHT,
  rest: [...WITHIN_A_FIGHT, 'rest'],
  'long rest': [...WITHIN_A_FIGHT, 'rest', 'long rest'],
  day: [...WITHIN_A_FIGHT, 'day'],
} satisfies Record<string, readonly Recovery[]>;

export function recover<Sheet>(
  ctx: StepContext<Sheet>,
  creatures: readonly Creature<Sheet>[],
  moment: keyof typeof COMES_BACK,
): void {
  const periods: readonly Recovery[] = COMES_BACK[moment];
  for (const creature of creatures) {
    for (const each of spentBy(ctx, creature, periods)) each.refill();
    // The uses of a general ability, or of one whose item is no longer worn, are found by their keys alone.
    for (const key of periods.includes('fight') ? Object.keys(creature.counters) : [])
      if (periods.some((back) => key.startsWith(prefixOf({ back })))) ctx.setCounter(creature, key, 0);
  }
}

/** Whether one of a creature's `counters` holds the uses of an activity, and so is not the game's own to clear. */
export const countsUses = (key: string): boolean =>
  Object.values(PREFIXES).some((prefix) => key.startsWith(prefix));
