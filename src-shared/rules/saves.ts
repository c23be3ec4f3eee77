/** Saves: against an activity, and to end an effect. */

import { omit, pick, upperFirst } from 'es-toolkit';
import { findChoice, readText } from '../forms/fields';
import { choice, int } from '../forms/specs';
import type { Values } from '../forms/values';
import type { Creature } from '../model/creature';
import type { Save, Worse } from '../model/duration';
import type { Effect } from '../model/effect';
import type { LogEntry } from '../model/log-entry';
import { succeeds } from '../model/outcome';
import { findCreature, type PlayState } from '../model/state';
import { ROUND } from '../model/time';
import { refuse } from '../util/refusal';
import { formatNumber, normalized, oneOf } from '../util/text';
import { CHECK_OUTCOME } from './checks';
import { saveName } from './conditions';
import type { StepContext } from './context';
import { durationOf } from './durations';
import { endEffectsWhere, giveEffect } from './effects';
import { modifiedTest, modifiersOf } from './modifiers';
import { evaded, ruledShare, settle, type Settled, type Shares } from './shares';
import type { RuleSystem } from './system/system';
import type { Terms } from './system/terms';
import type { NamedModifier, SaveCause, Test, TestResult } from './system/tests';
import { breakdownOf, decreedBy, judgeTest, recordTest, rollTest, scoreOf, verdictOf } from './test';

export const DM_MODIFIER = int('Modifier', -999, 999, { key: 'mod', aliases: ['modifier'], blank: 'none' });

export const EDGE = choice(
  'Advantage',
  { advantage: 'Advantage', disadvantage: 'Disadvantage', both: 'Both' },
  {
    key: 'edge',
    blank: 'neither',
    help: 'One die more is thrown, and the worst or the best is dropped. Exploding dice are thrown twice.',
  },
);

/** The DM's options for a save. An amendment can give them for each target by itself. */
export const SAVE_OPTIONS = [DM_MODIFIER, EDGE, CHECK_OUTCOME];

/** What the DM's options do to a roll. */
export const modifiersIn = ({ mod, edge }: Values): NamedModifier[] => [
  ...(mod ? [{ what: '', label: 'DM’s modifier', amount: Number(mod) }] : []),
  ...(['advantage', 'disadvantage'] as const)
    .filter((each) => edge === each || edge === 'both')
    .map((each) => ({ what: '', label: 'the DM’s call', amount: 0, edge: each })),
];

export const usualSave = ({ saves }: Terms): string => saves[0]?.value ?? '';

/** One of the game's saves or, where it lists none, any word. */
export function readSaveName({ saves }: Terms, typed: string): string {
  if (saves.length === 0) return normalized(readText('A save’s name', typed, 20));
  return (
    findChoice(saves, typed)?.value ??
    refuse(`A save is ${oneOf(saves.map(({ value }) => value))}, not “${typed}”.`)
  );
}

/** A save as the DM gives it. What is left out is the game's usual. */
export const readSave = (terms: Terms, typed: string | undefined, dc: number | undefined): Save => ({
  against: typed?.trim() ? readSaveName(terms, typed) : usualSave(terms),
  dc: dc ?? terms.usualDifficulty,
});

export function saveTest<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  creature: Creature<Sheet>,
  { against, dc }: Save,
  options: Values = {},
  cause: SaveCause = { options },
): Test {
  const { tests, activities } = system.combat;
  const modifiers = [
    ...modifiersOf(system, creature, activities.terms.figures.save),
    ...modifiersIn(options),
  ];
  const test = modifiedTest(modifiers, (bonuses) => tests.save(state, creature, against, dc, bonuses, cause));
  return { ...test, decree: decreedBy(options.outcome) };
}

interface SaveRequest {
  /** What it is made against, such as "Fire Breath". */
  cause?: string;
  purpose: string;
  options?: Values;
  source?: SaveCause;
  /** It only follows from what its step is about. */
  isIncidental?: boolean;
}

function throwSave<Sheet>(ctx: StepContext<Sheet>, id: string, save: Save, request: SaveRequest): TestResult {
  const { system, state } = ctx;
  const creature = ctx.creature(id);
  const { cause, purpose, options } = request;
  const adjusted = ctx.adjustments(`${purpose} ${id}`, `${creature.name}’s save:`, SAVE_OPTIONS);
  const test = saveTest(system, state, creature, save, { ...options, ...adjusted }, request.source);
  if (request.isIncidental) test.isIncidental = true;
  const dice = rollTest(ctx, test, {
    purpose,
    subject: id,
    label: `${creature.name}’s ${saveName(system.combat.activities.terms, save.against)}`,
    detail: `${cause ? `Against ${cause}, at` : 'At'} difficulty ${formatNumber(save.dc)}.`,
  });
  const result = judgeTest(ctx, test, dice);
  return system.combat.tests.afterSave?.(ctx, creature, result) ?? result;
}

export function rollSave<Sheet>(
  ctx: StepContext<Sheet>,
  id: string,
  save: Save,
  request: SaveRequest,
): TestResult {
  const result = throwSave(ctx, id, save, request);
  recordTest(ctx, result, id);
  return result;
}

/** A save that decides which share a creature takes, unless the DM has ruled that. */
export function rollSaveFor<Sheet>(
  ctx: StepContext<Sheet>,
  creature: Creature,
  save: Save,
  request: SaveRequest,
  usual: Shares,
): Settled & { shares: Shares } {
  const shares = ctx.system.combat.tests.evades?.(ctx.creature(creature.id), save.against)
    ? evaded(usual)
    : usual;
  const rolled = throwSave(ctx, creature.id, save, request);
  const settled = settle(rolled, shares, ruledShare(ctx, request.purpose, creature, shares));
  recordTest(ctx, settled.result, creature.id);
  return { ...settled, shares };
}

export const saveEntry = ({ id, name }: Creature, result: TestResult, cause: string): LogEntry => ({
  text: `${name} ${succeeds(result.outcome) ? 'saves' : 'fails to save'} against ${cause}`,
  aside: scoreOf(result),
  verdict: verdictOf(result),
  isSave: true,
  about: [id],
  breakdown: breakdownOf(result),
});

/** The purpose under which the dice of an effect's save are recorded. */
export const purposeOfSaveToEnd = ({ id }: Effect): string => `save ${id}`;

function worsen<Sheet>(ctx: StepContext<Sheet>, id: string, effect: Effect, worse: Worse): void {
  const { source, save } = effect;
  const { name, lasts = { kind: 'lasting' }, saveEnds, damageEnds } = worse;
  const duration = durationOf(ctx, lasts, findCreature(ctx.state, source) ?? null, ctx.creature(id));
  if (!duration) return;
  giveEffect(ctx, id, {
    name,
    source,
    ongoing: null,
    duration,
    ...pick(effect, ['heldBy', 'own']),
    ...(saveEnds && save && { save: omit(save, ['worse']) }),
    ...(damageEnds && { endsOn: 'damage' }),
  });
}

/** Says whether the effect is gone. */
function saveToEnd<Sheet>(
  ctx: StepContext<Sheet>,
  id: string,
  effect: Effect,
  save: Save,
  isHurt: boolean,
): boolean {
  if (!ctx.creature(id).effects.some((each) => each.id === effect.id)) return true;
  const cause = upperFirst(effect.name);
  const effects = ctx.creature(id).effects.filter((other) => endsTogether(effect, other));
  const source = { effects, tags: effect.save?.tags, isHurt };
  const result = rollSave(ctx, id, save, { cause, purpose: purposeOfSaveToEnd(effect), source });
  ctx.because(effect, () => ctx.tell(saveEntry(ctx.creature(id), result, cause)));
  if (!succeeds(result.outcome)) ctx.system.combat.activities.afterFailedSave?.(ctx, id, effects);
  const worse = succeeds(result.outcome) ? undefined : effect.save?.worse;
  if (!succeeds(result.outcome) && !worse) return false;
  // It is given first, so that a concentration which holds both does not lapse between them.
  if (worse) ctx.because(effect, () => worsen(ctx, id, effect, worse));
  // All that one use gave a creature ends on one save.
  endEffectsWhere(ctx, (other, bearer) => bearer.id === id && effects.some((each) => each.id === other.id));
  return true;
}

const endsTogether = (a: Effect, b: Effect): boolean =>
  a.id === b.id || (a.save?.group !== undefined && a.save.group === b.save?.group);

function rollSavesOf<Sheet>(
  ctx: StepContext<Sheet>,
  { id, effects }: Creature,
  tries: number,
  isHurt: boolean = false,
): void {
  for (const [place, effect] of effects.entries()) {
    if (!effect.save || effects.slice(0, place).some((other) => endsTogether(effect, other))) continue;
    for (let left = tries; left > 0 && !saveToEnd(ctx, id, effect, effect.save, isHurt);) left--;
  }
}

/** Runs as a creature's turn ends. */
export function rollSavesToEnd<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  const creature = ctx.state.creatures.find((each) => each.id === id);
  if (creature && creature.life !== 'dead') rollSavesOf(ctx, creature, 1);
}

/** Runs as a creature is hurt. `before` is how it stood. */
export function rollSavesOnDamage<Sheet>(ctx: StepContext<Sheet>, before: Creature): void {
  if (before.effects.some(({ save }) => save?.onDamage) && ctx.creature(before.id).life !== 'dead')
    rollSavesOf(ctx, { ...before, effects: before.effects.filter(({ save }) => save?.onDamage) }, 1, true);
}

/** With this many tries, a creature is taken to have saved. */
const ROUNDS_TO_SHAKE_OFF = 10;

/** Outside a fight, a creature gets a save for each round that passes. */
export function saveAsTimePasses<Sheet>(ctx: StepContext<Sheet>, seconds: number): void {
  const rounds = Math.floor(seconds / ROUND);
  if (rounds >= ROUNDS_TO_SHAKE_OFF) return endEffectsWhere(ctx, ({ save }) => save !== undefined);
  for (const creature of ctx.state.creatures)
    if (creature.life !== 'dead') rollSavesOf(ctx, creature, rounds);
}
