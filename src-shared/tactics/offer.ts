import type { DiceSource } from '../dice/die';
import { noDice } from '../dice/rolls';
import { decide } from '../engine/decide';
import type { Game } from '../engine/game';
import type { Step } from '../engine/step';
import { isAboutTrap } from '../features/traps/meeting';
import { hasToken, isNeutral, isNpc } from '../model/creature';
import { creatureOf, findCreature, type PlayState } from '../model/state';
import { noAnswers, type AnswerSource } from '../rules/questions';
import type { Command } from '../rules/registered';
import { isNobodysTurn, sameTurn, stamped, turnStampOf } from '../rules/rounds/fight';
import type { RuleSystem } from '../rules/system/system';
import { refuse } from '../util/refusal';
import { answersOf, candidateCommands, whyCannotFight } from './turn';

/** A game as it stands, or as it would after some trial steps. */
export interface GameSnapshot {
  system: RuleSystem;
  state: PlayState;
  steps: readonly Step[];
}

/** An offered turn ends after this many steps, which is far more than any needs. */
const MOST_STEPS = 30;

/** What the active creature did in a row's attack, as the commands that it would have given alone. */
const deedsIn = ({ facts }: Step, { fight }: PlayState): Command[] =>
  facts.flatMap((fact) =>
    fact.type === 'deedBegan' && fact.actor === fight.active
      ? { type: 'act', actor: fact.actor, action: fact.action, targets: fact.targets, options: {} }
      : [],
  );

/** The steps of the present turn, with those that the DM played by hand, and a row's attack that ended in it. */
export function stepsOfTurn({ state, steps }: GameSnapshot): Step[] {
  const turn = turnStampOf(state);
  const played: Step[] = [];
  for (let at = steps.length - 1; at >= 0; at--) {
    const step = steps[at];
    if (!step) break;
    const resumed = step.facts.find((fact) => fact.type === 'tableResumed');
    if (resumed) {
      // The turn goes on from where its fight was paused, whatever was played in between.
      at = steps.findLastIndex((each: Step | undefined) =>
        each?.facts.some((fact) => fact.type === 'tablePaused' && fact.id === resumed.id),
      );
      continue;
    }
    const isOwn = step.command.type !== 'next' && sameTurn(step.command.turn, turn);
    if (isOwn || deedsIn(step, state).length > 0) played.unshift(step);
    if (!isOwn) break;
  }
  return played;
}

export const commandsOfTurn = (standing: GameSnapshot): Command[] =>
  stepsOfTurn(standing).flatMap((step) =>
    step.command.type === 'allAttack' ? deedsIn(step, standing.state) : step.command,
  );

export function whyNoOffer({ system, state }: Pick<GameSnapshot, 'system' | 'state'>): string | null {
  const actor = findCreature(state, state.fight.active);
  if (!actor) return 'It is nobody’s turn. Start the fight first.';
  if (isNeutral(actor) || !hasToken(actor)) return null;
  return system.combat.tactics ? (whyCannotFight(system, actor) ?? null) : `${system.name} has no tactics.`;
}

/** The next command of the turn that the tactics would play. No die is looked at to choose it. */
export function nextOffered(standing: GameSnapshot, first: boolean = true): Command {
  const { system, state } = standing;
  if (isNobodysTurn(state)) return { type: 'next' };
  const problem = first && whyNoOffer(standing);
  if (problem) refuse(problem);
  const actor = creatureOf(state, state.fight.active ?? '');
  const offered = { title: `${actor.name}’s turn`, first };
  const done = commandsOfTurn(standing);
  if (done.filter((command) => command.offered).length < MOST_STEPS) {
    for (const command of candidateCommands(system, state, done)) {
      const { kind } = decide(system, state, 'trial', stamped(command, state), noDice, noAnswers);
      if (kind !== 'refusal') return { ...command, offered };
    }
  }
  return { type: 'next', offered };
}

/**
 * The next command, where the latest step was part of an offered turn. A creature that acts again at once, as from an
 * action window into its turn, goes on unless dice or a new round have come between.
 */
export function restOfOffer(standing: GameSnapshot): Command | undefined {
  const { command, rolls = [] } = standing.steps.at(-1) ?? {};
  const now = turnStampOf(standing.state);
  if (!command?.offered || !now) return undefined;
  if (now.creature !== command.turn?.creature || now.count !== command.turn.count) return undefined;
  if (command.type === 'next' && rolls.length > 0) return undefined;
  const next = nextOffered(standing, false);
  // A turn that began in secret is secret to its end.
  return command.secret ? { ...next, secret: true } : next;
}

/**
 * In an offered turn the tactics make the creature's own choices, and an NPC's those of the NPCs on its side too. Anyone else's are left to
 * `otherwise`, as are a trap and a figure that the rules want typed.
 */
export function offeredAnswers(
  { system, state }: Pick<GameSnapshot, 'system' | 'state'>,
  { offered }: Command,
  otherwise: AnswerSource,
): AnswerSource {
  const actor = offered && findCreature(state, state.fight.active);
  if (!actor) return otherwise;
  const isOwn = (about: string | null = null): boolean =>
    about === actor.id || (isNpc(actor) && findCreature(state, about)?.side === actor.side);
  return (question) =>
    (isOwn(question.about) && !question.open && !isAboutTrap(question)
      ? answersOf(system, state)
      : otherwise)(question);
}

/** Plays the active creature's whole turn, where there is nobody to ask. */
export function playOffer(game: Game, dice: DiceSource, answers: AnswerSource): Step[] {
  const played: Step[] = [];
  for (let command: Command | undefined = nextOffered(game); command; command = restOfOffer(game)) {
    const decision = game.play(command, dice, offeredAnswers(game, command, answers));
    if (decision.kind !== 'step')
      refuse(decision.kind === 'refusal' ? decision.reason : `${decision.question.label} needs dice.`);
    played.push(decision.step);
  }
  return played;
}
