/** The counters that the DM keeps by hand, and the uses that an ability has left. */

import { omit } from 'es-toolkit';
import { defineFields, type Read } from '../../forms/define';
import { readFields, readNumber, readText } from '../../forms/fields';
import { choice, int, text } from '../../forms/specs';
import type { Activity } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { Counter, Resource } from '../../model/resource';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import { commonOf, LONGEST_COUNTER_NAME, MOST_OF_A_COUNTER, recoveryText } from '../../rules/common-sheet';
import type { StepContext } from '../../rules/context';
import { keyOf, repertoireOf } from '../../rules/repertoire';
import {
  counterLabel,
  counterOf,
  countersOf,
  markNewCounters,
  setCount,
  setUsesLeft,
  usesLeft,
  type StandingCounter,
} from '../../rules/resources';
import { refuse } from '../../util/refusal';
import { fromTo, namesOf, normalized } from '../../util/text';

const MOST_COUNTERS = 30;

const NO_MAXIMUM = 'none';

function readMaximum(typed: string): number | typeof NO_MAXIMUM {
  if (normalized(typed) === NO_MAXIMUM) return NO_MAXIMUM;
  if (!/\d/.test(typed)) refuse(`Maximum is a number or “${NO_MAXIMUM}”, not “${typed}”.`);
  return readNumber('Maximum', typed, 1, MOST_OF_A_COUNTER);
}

export const COUNTER_OPTIONS = defineFields({
  max: text('Maximum', 20, {
    blank: 'as it is',
    help: `From 1 to ${MOST_OF_A_COUNTER}, or “${NO_MAXIMUM}” to take it away.`,
    suggestions: [NO_MAXIMUM],
    check: readMaximum,
    parse: readMaximum,
  }),
  back: choice(
    'Comes back',
    {
      turn: 'Each of its turns',
      round: 'Each round',
      fight: 'After a fight',
      rest: 'After a rest',
      day: 'Each day',
      never: 'Only by hand',
    },
    { blank: 'as it is' },
  ),
  recharge: int('Recharges on', 1, 6, {
    blank: 'no roll',
    help: 'The least that a d6 must show, as each of its turns starts.',
  }),
});
type Options = Read<typeof COUNTER_OPTIONS>;

/** A number with a sign changes a counter, and one without sets it. */
type Change = { to: number } | { by: number };

export function readChange(typed: string): Change {
  const text = typed.trim().replace(/^[−–]/, '-');
  const number = readNumber('A count', text, -MOST_OF_A_COUNTER, MOST_OF_A_COUNTER);
  return /^[+-]/.test(text) ? { by: number } : { to: number };
}

/** A gain stops at the maximum, as healing does. Nothing goes below 0, even where the DM overrules. */
function countAfter(
  ctx: StepContext,
  { name: who }: Creature,
  counter: StandingCounter,
  change: Change,
): number {
  const { name, left, max = MOST_OF_A_COUNTER } = counter;
  if ('to' in change) {
    if (change.to > max && counter.key !== undefined) refuse(`${who} has at most ${max} ${name}.`);
    if (change.to > max) ctx.forbid(`${who} has at most ${max} ${name}.`);
    return change.to;
  }
  if (left + change.by < 0) ctx.forbid(`${who} has ${left === 0 ? 'no' : `only ${left}`} ${name} left.`);
  return Math.max(0, Math.min(left + change.by, Math.max(left, max)));
}

/** Puts a counter on a sheet in place of the one of its name, or takes that one off. */
function declare(ctx: StepContext, { id, sheet }: Creature, name: string, counter?: Counter): void {
  const old = commonOf(sheet).counters ?? [];
  const place = old.findIndex((each) => each.name === name);
  if (place < 0 && !counter) return;
  const counters = old.toSpliced(place < 0 ? old.length : place, 1, ...(counter ? [counter] : []));
  const rest = omit(commonOf(sheet), ['counters']);
  ctx.emit({
    type: 'creatureChanged',
    creature: id,
    changes: { sheet: counters.length > 0 ? { ...rest, counters } : rest },
  });
}

function recoveryIn({ back, recharge }: Options, old: Partial<Resource>): Omit<Resource, 'max'> {
  if (back && recharge) refuse('A counter comes back at a set time or by a recharge, not both.');
  if (recharge) return { back: 'recharge', rechargeOn: recharge };
  if (back) return back === 'never' ? {} : { back };
  return { ...(old.back && { back: old.back }), ...(old.rechargeOn && { rechargeOn: old.rechargeOn }) };
}

/** A counter that comes back needs a maximum to come back to. If it has none, that is the number that it is set to. */
function declaredBy(
  name: string,
  options: Options,
  old?: StandingCounter,
  change?: Change,
): Counter | undefined {
  if (options.max === NO_MAXIMUM) {
    if (recoveryIn(options, {}).back)
      refuse(`With no maximum, ${name} has nothing to come back to. It can come back only by hand.`);
    return undefined;
  }
  const recovery = recoveryIn(options, old ?? {});
  const max =
    options.max ?? old?.max ?? (recovery.back && (change && 'to' in change ? change.to : old?.left));
  if (recovery.back && !max) refuse(`Give ${name} a maximum to come back to, as in max=3.`);
  return max ? { name, max, ...recovery } : undefined;
}

function requireRoomFor(creature: Creature, name: string): void {
  // The sheet holds its counters as a list of phrases, which other marks would break.
  if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} '’_-]*$/u.test(name) || !/\p{L}/u.test(name))
    refuse(`“${name}” cannot name a counter. Use letters, with digits and hyphens if you like.`);
  if (countersOf(creature).length >= MOST_COUNTERS)
    refuse(`A creature has at most ${MOST_COUNTERS} counters.`);
}

const refuseMissing = (creature: Creature, name: string): never =>
  refuse(`${creature.name} has no counter called “${name}”.`);

function requireOwn({ name, key }: StandingCounter): void {
  if (key !== undefined)
    refuse(`The game gives ${name} to every sheet. Change or remove it in the Game editor.`);
}

/** The count is stored first. A full counter has none, and would be gone once its sheet no longer declared it. */
function removeMaximum(ctx: StepContext, creature: Creature, { name, left }: StandingCounter): void {
  ctx.emit({ type: 'countSet', creature: creature.id, name, left });
  declare(ctx, creature, name);
}

function changeCounter(
  ctx: StepContext,
  creature: Creature,
  typedName: string,
  options: Options,
  change?: Change,
): void {
  const { id } = creature;
  const old = counterOf(creature, typedName);
  const name = old?.name ?? typedName;
  if (old && Object.keys(options).length > 0) requireOwn(old);
  const declared = Object.keys(options).length > 0 ? declaredBy(name, options, old, change) : undefined;
  if (!old && !declared && (!change || ('by' in change && change.by < 0))) refuseMissing(creature, name);
  if (!old) requireRoomFor(creature, name);
  const isUnlimited = options.max === NO_MAXIMUM;
  if (declared) declare(ctx, creature, name, declared);
  else if (old && isUnlimited) removeMaximum(ctx, creature, old);
  markNewCounters(ctx, creature);

  const max = isUnlimited ? undefined : (declared ?? old)?.max;
  // A new maximum fills a counter that was full, and cuts down one that is over it.
  const kept =
    !old || old.left === old.max ? (max ?? old?.left ?? 0) : Math.min(old.left, declared?.max ?? old.left);
  const left = change ? countAfter(ctx, creature, { name, key: old?.key, left: kept, max }, change) : kept;
  setCount(ctx, id, name, left);
  const limit = declared && `, of ${declared.max} ${recoveryText(declared)}`.trimEnd();
  const terms = isUnlimited ? ', with no maximum' : (limit ?? '');
  ctx.tell({
    // A name of several words, such as slot-3, does not read well after a number.
    text: `${creature.name}${/[-_]/.test(name) ? `’s ${counterLabel(name).toLowerCase()}: ${left}` : ` has ${left} ${name}`}${terms}`,
    ...(old && old.left !== left && { aside: fromTo(old.left, left) }),
    about: [id],
  });
}

function removeCounter(ctx: StepContext, creature: Creature, name: string): void {
  requireOwn(counterOf(creature, name) ?? refuseMissing(creature, name));
  declare(ctx, creature, name);
  ctx.emit({ type: 'countSet', creature: creature.id, name });
  ctx.tell({ text: `${creature.name} no longer counts ${name}`, about: [creature.id] });
}

function changeUses(ctx: StepContext, creature: Creature, activity: Activity, change: Change): void {
  const name = `${activity.name} uses`;
  const max = activity.uses?.max ?? 0;
  if ('to' in change && change.to > max) refuse(`${creature.name} has at most ${max} ${name}.`);
  const old = usesLeft(creature, activity);
  const left = countAfter(ctx, creature, { name, left: old, max }, change);
  setUsesLeft(ctx, creature, activity, left);
  ctx.tell({ text: `${creature.name}’s ${name}`, aside: fromTo(old, left), about: [creature.id] });
}

/** A counter outranks an ability of the same name. */
const abilityCalled = ({ system }: StepContext, creature: Creature, name: string): Activity | undefined =>
  counterOf(creature, name)
    ? undefined
    : repertoireOf(system, creature.sheet).limited.find(
        ({ activity }) => keyOf(activity) === name || normalized(activity.name) === name,
      )?.activity;

const isKept = ({ remove }: { remove?: boolean }): boolean => !remove;

export const count = defineCommand({
  label: 'A change to a counter',
  args: {
    targets: arg.creatures('Whose', { absent: true }),
    name: arg.text('Counter'),
    amount: arg.optional(arg.text('Count, or +1 or -1', { blank: 'as it is', shownIf: isKept })),
    options: arg.options(COUNTER_OPTIONS, { shownIf: isKept }),
    remove: arg.optional(arg.toggle('Remove it', { tucked: 'rare' })),
  },
  setsUp: true,
  decide(ctx, command): void {
    const targets = ctx.targets(command.targets);
    const name = normalized(readText('The counter’s name', command.name, LONGEST_COUNTER_NAME));
    if (command.remove) {
      ctx.name(`Take the counter ${name} from ${namesOf(targets)}`);
      for (const target of targets) removeCounter(ctx, target, name);
      return;
    }
    const amount = command.amount?.trim();
    const change = amount ? readChange(amount) : undefined;
    const options = COUNTER_OPTIONS.from(readFields(COUNTER_OPTIONS, command.options));
    const hasOptions = Object.keys(options).length > 0;
    if (!change && !hasOptions) refuse(`Give ${name} a count such as 3, or a change such as +1 or -1.`);
    ctx.name(`Count ${name}${amount ? ` ${amount}` : ''} for ${namesOf(targets)}`);
    for (const target of targets) {
      const ability = abilityCalled(ctx, target, name);
      if (!ability) changeCounter(ctx, target, name, options, change);
      else if (change && !hasOptions) changeUses(ctx, target, ability, change);
      else
        refuse(
          `${ability.name} is an ability. Edit it to change how many uses it has, or when they come back.`,
        );
    }
  },
});
