import { uniq } from 'es-toolkit';
import type { Game } from '../engine/game';
import { commandTypeOf, type Step } from '../engine/step';
import { effectsNamedBy, everyCreatureIn, everyEffectIn } from '../features/secrecy/concealing';
import { stepOfId } from '../model/audience';
import { everyoneIn, type PlayState } from '../model/state';
import { effectsGivenIn } from '../rules/facts';
import type { Command, CommandOf, Fact } from '../rules/registered';
import { actorOf, isSecret, secrecyAskedIn, switchIn } from '../rules/secret';
import { HIDDEN } from '../rules/traits';
import { Hindsight, hindsightOf } from '../views/hindsight';
import type { Row } from './rows';

/** Whether an `add` that is being amended must bring its foes in hidden, although it does not say so. */
function addsHiddenFoes(was: Step, command: CommandOf<'add'>, hindsight: Hindsight): boolean {
  if (was.command.type !== 'add' || switchIn(command.traits, HIDDEN) !== undefined) return false;
  if (switchIn(was.command.traits, HIDDEN)) return true;
  // Later steps hide only those that there were.
  const joined = was.facts.flatMap((fact) => (fact.type === 'creatureJoined' ? fact.creature : []));
  return command.count > joined.length && joined.every((creature) => hindsight.creature(creature).hidden);
}

const doerOf = (command: Command): string | undefined =>
  command.type === 'allAttack' ? command.member : actorOf(command);

/** The command that replaces the step at `index`, as secret as that step was unless it says otherwise itself. */
export function keepingSecrets(game: Game, index: number, command: Command): Command {
  const was = game.steps[index];
  if (!was || secrecyAskedIn(command) !== undefined) return command;
  const hindsight = hindsightOf(game);
  const losesHiddenActor =
    doerOf(command) !== doerOf(was.command) &&
    was.command.secret === undefined &&
    hindsight.isUnseenDeed(was, () => game.stateAfter(index));
  if (isSecret(was.command) || losesHiddenActor) return { ...command, secret: true };
  return command.type === 'add' && addsHiddenFoes(was, command, hindsight)
    ? { ...command, traits: { ...command.traits, hidden: 'on' } }
    : command;
}

const effectIdsIn = (step: Step | null): string[] =>
  effectsGivenIn(step?.facts ?? []).map(({ effect }) => effect.id);

/** The ids that these effects have after the rows so far: each one that is still given, and any new effect of the same step. */
function successorsOf(ids: readonly string[], rows: readonly Row[]): string[] {
  const successors = ids.flatMap((id) => {
    const row = rows.find(({ played }) => played?.id === stepOfId(id));
    if (!row) return id;
    const played = effectIdsIn(row.played);
    return effectIdsIn(row.amended).filter((each) => each === id || !played.includes(each));
  });
  return uniq(successors);
}

const effectsHiddenBy = (facts: readonly Fact[]): string[] =>
  facts.flatMap((fact) => (fact.type === 'effectAudienceSet' ? fact.effect : []));

const mayHide = (step: Step): boolean => ['hideCondition', 'hideStep'].includes(commandTypeOf(step));

/** Whether a step hid an earlier step or a condition that the amendment keeps. */
export function hidesWhatStays(step: Step, rows: readonly Row[]): boolean {
  if (!mayHide(step)) return false;
  const { command, facts } = step;
  if (command.type === 'hideCondition')
    return command.hidden && successorsOf(effectsHiddenBy(facts), rows).length > 0;
  if (command.type !== 'hideStep' || !command.hidden) return false;
  return !rows.some(({ played, amended }) => played?.id === command.step && !amended);
}

/** Whether a step hid a condition in whose place the amendment gives another, which it must then hide too. */
export function hidesWhatIsNew(step: Step, rows: readonly Row[]): boolean {
  if (!mayHide(step)) return false;
  const { command, facts } = step;
  if (command.type !== 'hideCondition' || !command.hidden) return false;
  const hidden = effectsHiddenBy(facts);
  return successorsOf(hidden, rows).some((id) => !hidden.includes(id));
}

function followingConditions(
  command: CommandOf<'hideCondition'>,
  facts: readonly Fact[],
  state: PlayState,
  rows: readonly Row[],
): Command {
  const also = successorsOf(effectsHiddenBy(facts), rows);
  const named = effectsNamedBy(state, command);
  const present = everyoneIn(state);
  const hasTargets = command.targets.every((id) => present.some((creature) => creature.id === id));
  if (also.length === 0 || (hasTargets && also.every((id) => named.includes(id)))) return command;
  const bearers = present.filter(({ effects }) => effects.some(({ id }) => also.includes(id)));
  const name = bearers[0]?.effects.find(({ id }) => also.includes(id))?.name ?? command.name;
  return { ...command, targets: bearers.map(({ id }) => id), name, effect: also[0], also };
}

/** A later step that hid something, aimed at whatever the amendment has made of that thing, so that it is not skipped. */
export function stillHiding(
  { command, facts }: Pick<Step, 'command' | 'facts'>,
  state: PlayState,
  rows: readonly Row[],
): Command {
  if (command.type === 'hideCondition' && command.hidden)
    return followingConditions(command, facts, state, rows);
  if (command.type !== 'set' || !switchIn(command.traits, HIDDEN)) return command;
  const targets = command.targets.filter((id) => everyoneIn(state).some((creature) => creature.id === id));
  return targets.length > 0 && targets.length < command.targets.length ? { ...command, targets } : command;
}

/** The secrets of an amendment that is not applied yet: all that is hidden either as played or as amended. */
export function hindsightWith(game: Game, rows: readonly Row[]): Hindsight {
  const hindsight = new Hindsight(game.state, game.steps.slice(game.first));
  const present = everyCreatureIn(game.state);
  const given = rows.flatMap(({ played }) => effectsGivenIn(played?.facts ?? []).map(({ effect }) => effect));
  const hiddenEffects = [...everyEffectIn(game.state), ...given.map((effect) => hindsight.effect(effect))]
    .filter(({ hidden }) => hidden)
    .map(({ id }) => id);
  const isHiding = (fact: Fact): boolean =>
    (fact.type === 'stepHidden' && fact.hidden) ||
    (fact.type === 'effectAudienceSet' && fact.audience.hidden === true);
  // Only the first row is new. Any other that hides something has done so in play, and may have been answered since.
  hindsight.read([
    ...(rows[0]?.amended?.facts.filter(isHiding) ?? []),
    ...[...hiddenEffects, ...successorsOf(hiddenEffects, rows)].map((effect): Fact => ({
      type: 'effectAudienceSet',
      effect,
      audience: { hidden: true },
    })),
    ...present.flatMap(({ id, hidden }): Fact | [] =>
      hidden ? { type: 'creatureChanged', creature: id, changes: { hidden } } : [],
    ),
  ]);
  return hindsight;
}
