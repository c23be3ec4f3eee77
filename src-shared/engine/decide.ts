/** The engine joins the features into one game. `decide` turns a command into facts, and `evolve` folds those into the state. */

import type { DiceSource, Die } from '../dice/die';
import { checkGrounds } from '../features/campaign/notes';
import { updateExploration } from '../features/exploration/after-command';
import { followScene } from '../features/scenes/staging';
import { updateAudiences } from '../features/secrecy/after-command';
import { numberFoes } from '../features/secrecy/numbering';
import { followFightsEnd } from '../features/spoils/after-command';
import type { FormField } from '../forms/fields';
import type { RawFields } from '../forms/values';
import type { PlayState } from '../model/state';
import { answerDamage } from '../rules/activity/perform';
import { settleZones } from '../rules/activity/zones';
import { StepContext, type TargetResult, type Throw } from '../rules/context';
import { endExpiredEffects } from '../rules/effects';
import { Asking, usualAnswers, type AnswerSource, type Question } from '../rules/questions';
import type { Command, Fact } from '../rules/registered';
import { endUnsustained } from '../rules/sustained';
import type { RuleSystem } from '../rules/system/system';
import { asRefused, type Refused } from '../util/refusal';
import { COMMANDS } from './commands';
import { evolve } from './evolve';
import type { Step } from './step';

/** How far the rules got. */
interface Progress {
  state: PlayState;
  throws: Throw[];
  results: TargetResult[];
  adjustable: FormField[];
}

export type Decision =
  | ({ kind: 'step'; step: Step } & Progress)
  | Refused
  /** A question comes with the dice and answers so far, for the prompt to show and for the next try to start from. */
  | ({ kind: 'question'; question: Question; rolls: Die[]; answers: RawFields; facts: Fact[] } & Progress);

/** All that happens in a step, in order. `before` is the table as the step found it. */
const STAGES: readonly ((ctx: StepContext, before: PlayState) => void)[] = [
  // A reason that is too long is refused before any die is asked for.
  (ctx) => checkGrounds(ctx.command),
  // The mark comes before the other facts, so that a step that stops at a question is already known to be secret.
  (ctx) => ctx.isSecret && ctx.emit({ type: 'secret' }),
  // Foes in sight get their numbers before the command can hide or remove one of them.
  numberFoes,
  (ctx) => COMMANDS[ctx.command.type].decide(ctx, ctx.command),
  // The command may have moved the clock or the turn, and the later stages must not see conditions that have run out.
  endExpiredEffects,
  // A scene counts the command's own rolls as tries, so it comes before the stages that may roll more.
  followScene,
  // Reactions to damage come once the whole command has dealt it, and the game then tidies up after those too.
  answerDamage,
  // A reaction can move a creature too, so only now is it known who stands in each zone.
  settleZones,
  // The game tidies up before the spoils are counted, so that dropped weapons are back in their owners' hands.
  (ctx) => ctx.system.round.afterCommand?.(ctx),
  // Any stage above may have stunned, removed or dropped the creature that held an effect in place.
  endUnsustained,
  // Spoils come before the dungeon's turn, in which an alarm can wake a room and clear the ended fight away.
  followFightsEnd,
  // Every hero has finished moving by now, so fog lifts and rooms wake once.
  updateExploration,
  // Who may know of a thing depends on who is in sight, which the lifted fog has just settled.
  updateAudiences,
  // Foes that came into sight in any stage above get their numbers last.
  numberFoes,
];

/** Runs the rules on a command. It changes nothing: the caller commits the step, or does not. */
export function decide(
  system: RuleSystem,
  state: PlayState,
  id: string,
  command: Command,
  dice: DiceSource,
  answerSource: AnswerSource = usualAnswers,
  played: readonly Fact[] = [],
  isWorded: boolean = true,
): Decision {
  const flags = COMMANDS[command.type];
  const ctx = new StepContext({
    system,
    state,
    stepId: id,
    command,
    flags,
    dice,
    answers: answerSource,
    played,
    isWorded,
    evolve,
  });
  const { facts, rolls, throws, results, answers, adjustable } = ctx;
  try {
    for (const stage of STAGES) stage(ctx, state);
    const answered = Object.keys(answers).length > 0 ? Object.assign({}, command, { answers }) : command;
    const stored = flags.withoutCopy?.(answered, facts) ?? answered;
    const step = { id, command: stored, rolls, facts, rulesVersion: system.rulesVersion };
    return { kind: 'step', step, state: ctx.state, throws, results, adjustable };
  } catch (error) {
    if (!(error instanceof Asking)) return asRefused(error);
    const { question } = error;
    return {
      kind: 'question',
      question,
      rolls,
      answers,
      facts,
      state: ctx.state,
      throws,
      results,
      adjustable,
    };
  }
}
