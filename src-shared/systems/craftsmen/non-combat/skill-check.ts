import { upperFirst } from 'es-toolkit';
import type { FormField } from '../../../forms/fields';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import { stageOf } from '../../../model/state';
import { makeRoll, totalLine, totalOf, type MadeRoll } from '../../../rules/breakdown';
import { CHECK_OUTCOME, decree, forecastRoll, marginOf, settleCheck } from '../../../rules/checks';
import type { StepContext } from '../../../rules/context';
import { SECRET } from '../../../rules/secret';
import type { Action, Use } from '../../../rules/system/actions';
import type { Bonus, PlannedRoll } from '../../../rules/system/rolls';
import { refuse } from '../../../util/refusal';
import { formatNumber, namesOf } from '../../../util/text';
import { CENTRING, THREE_DICE } from '../house';
import { skillBonuses } from '../modifiers';
import type { Sheet } from '../sheet';
import type { Skill } from '../skills';
import { baseStatOf, statOf } from '../stats';
import { incapacityOf, requireAble } from '../statuses';

export type Term = Skill | 'power';

/** One general non-combat ability. */
export interface Trial {
  key: string;
  label: string;
  help: string;
  /** What its card says is added to 3d6 − 8. */
  rolls(house: Values): string;
  success: string;
  terms(actor: Creature<Sheet>, options: Values, house: Values): readonly Term[];
  /** What a listener sets against it. Without this it goes against a difficulty alone. */
  resisted?(house: Values): readonly Term[];
  options?: readonly FormField[];
  extras?(actor: Creature<Sheet>, options: Values, house: Values): Bonus[];
  seconds?: number;
  /** More lines for its card. */
  notes?: readonly { label: string; text: string }[];
  /** Objects where this creature has no business trying it. */
  require?(ctx: StepContext<Sheet>, actor: Creature<Sheet>): void;
  sequel?(ctx: StepContext<Sheet>, actor: Creature<Sheet>, margin: number): void;
  /** More for the DM to weigh beside the odds. */
  prospect?(plan: PlannedRoll, difficulty: number): string;
}

const SMALL = { kind: 'number', min: -99, max: 999 } as const;
const DIFFICULTY: FormField = { key: 'difficulty', aliases: ['target', 'dc'], label: 'Difficulty', ...SMALL };
const MODIFIER: FormField = { key: 'mod', label: 'DM’s modifier', blank: '0', ...SMALL };

const termsText = (terms: readonly Term[]): string => terms.map(upperFirst).join(' + ');

/** Gear counts against a creature, and not against a difficulty. */
function termBonuses(creature: Creature<Sheet>, terms: readonly Term[], opposed: boolean): Bonus[] {
  const { sheet } = creature;
  return terms.flatMap((term) =>
    term === 'power'
      ? { label: opposed ? 'Power' : 'Base Power', value: (opposed ? statOf : baseStatOf)(sheet, term) }
      : skillBonuses(creature, term),
  );
}

export function planOf(trial: Trial, actor: Creature<Sheet>, options: Values, house: Values): PlannedRoll {
  return {
    dice: THREE_DICE,
    bonuses: [
      { label: 'Every check', value: CENTRING },
      ...termBonuses(actor, trial.terms(actor, options, house), options.difficulty === undefined),
      ...(trial.extras?.(actor, options, house) ?? []),
      { label: 'DM’s modifier', value: Number(options.mod ?? 0) },
    ],
  };
}

function resistanceOf(trial: Trial, listener: Creature<Sheet>, house: Values): { of: string; value: number } {
  const terms = trial.resisted?.(house) ?? [];
  return { of: `${listener.name}’s ${termsText(terms)}`, value: totalOf(termBonuses(listener, terms, true)) };
}

/** One roll meets each listener in turn. Its margin is that against the hardest. */
function settleOpposed(
  ctx: StepContext<Sheet>,
  trial: Trial,
  use: Use<Sheet>,
  { total, lines }: MadeRoll,
): number {
  const { actor, targets, options } = use;
  if (options.outcome) decree(ctx);
  const contests = targets.map((listener) => {
    const { of, value } = resistanceOf(trial, listener, ctx.state.house);
    const success = options.outcome ? options.outcome === 'success' : total >= value;
    const margin = marginOf(success, total - value);
    return { listener, of, value, success, margin };
  });
  const margin = Math.min(...contests.map((contest) => contest.margin));
  ctx.emit({ type: 'rolled', roll: { total, success: margin >= 0, margin } });
  for (const { listener, of, value, success } of contests)
    ctx.tell({
      text: `${actor.name}’s ${trial.label} ${success ? 'succeeds' : 'fails'} on ${listener.name}`,
      aside: `${formatNumber(total)} vs ${formatNumber(value)}`,
      verdict: success ? 'Success' : 'Failure',
      about: [actor.id, listener.id],
      breakdown: [[...lines, totalLine(`Against ${of} ${formatNumber(value)}`, total)]],
    });
  return margin;
}

function requireListeners(
  ctx: StepContext<Sheet>,
  trial: Trial,
  { actor, targets, scenery, options }: Use<Sheet>,
): void {
  if (scenery.length > 0) refuse(`${trial.label} cannot be used on scenery.`);
  if (targets.length > 0 && !trial.resisted)
    refuse(`${trial.label} goes against a difficulty, not a creature.`);
  if (targets.length > 0 && options.difficulty !== undefined)
    refuse('Give listeners or a difficulty, not both.');
  if (targets.length === 0 && options.difficulty === undefined)
    refuse(`Give the difficulty of ${trial.label}.`);
  for (const listener of targets) {
    if (listener.id === actor.id) refuse(`${actor.name} cannot be its own listener.`);
    if (listener.life !== 'up')
      ctx.forbid(`${listener.name} is ${incapacityOf(listener) ?? 'down'}, and hears nothing.`);
  }
}

function rollTrial(ctx: StepContext<Sheet>, trial: Trial, use: Use<Sheet>): void {
  const { actor, targets, options } = use;
  requireListeners(ctx, trial, use);
  requireAble(ctx, actor);
  trial.require?.(ctx, actor);
  if (trial.seconds && stageOf(ctx.state) === 'fighting')
    ctx.forbid(`${trial.label} takes an hour, and there is a fight on.`);
  const label = `${actor.name}’s ${trial.label}`;
  const roll = makeRoll(ctx, planOf(trial, actor, options, ctx.state.house), {
    purpose: 'check',
    subject: actor.id,
    label,
  });
  const margin =
    targets.length > 0
      ? settleOpposed(ctx, trial, use, roll)
      : settleCheck(ctx, roll, Number(options.difficulty), label, [actor.id], options.outcome);
  const sequel = (): void => trial.sequel?.(ctx, actor, margin);
  if (trial.seconds) ctx.yields.push(sequel);
  else sequel();
}

export function trialAction(trial: Trial): Action<Sheet> {
  const { key, label, help, resisted, seconds } = trial;
  return {
    key,
    label,
    help,
    seconds,
    outsideCombat: true,
    anyTurn: true,
    targeted: resisted !== undefined,
    manyListeners: true,
    options: [
      resisted ? { ...DIFFICULTY, blank: 'or the listeners’' } : DIFFICULTY,
      MODIFIER,
      ...(trial.options ?? []),
      SECRET,
      CHECK_OUTCOME,
    ],
    aim: (_state, _actor, { difficulty }) => ({
      kind: resisted && difficulty === undefined ? 'creatures' : 'none',
    }),
    card: (house) => [
      { label: 'At-will', text: seconds ? 'Utility · Takes an hour' : 'Utility' },
      {
        label: 'Roll',
        text: `3d6 − 8 + ${trial.rolls(house)} against ${resisted ? `each listener’s ${termsText(resisted(house))}, or ` : ''}a difficulty`,
      },
      { label: 'Success', text: trial.success },
      ...(trial.notes ?? []),
    ],
    forecast({ house }, { actor, targets, options }, listener) {
      const plan = planOf(trial, actor, options, house);
      const { of, value } =
        options.difficulty === undefined
          ? resistanceOf(trial, listener, house)
          : { of: 'difficulty', value: Number(options.difficulty) };
      if (options.difficulty === undefined && targets.length === 0) return undefined;
      const odds = forecastRoll(plan, value, of);
      if (options.outcome) return { ...odds, chance: Number(options.outcome === 'success') };
      return trial.prospect ? { ...odds, summary: `${odds.summary}. ${trial.prospect(plan, value)}` } : odds;
    },
    perform(ctx, use) {
      ctx.name(
        `${use.actor.name} uses ${label}${use.targets.length > 0 ? ` on ${namesOf(use.targets)}` : ''}`,
      );
      rollTrial(ctx, trial, use);
    },
  };
}

/** For a trial that always adds the same stats. */
export const adding = (...terms: Term[]): Pick<Trial, 'terms' | 'rolls'> => ({
  terms: () => terms,
  rolls: () => termsText(terms),
});
