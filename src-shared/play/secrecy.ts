import { attempt, refuse } from '../refusal';
import { capitalised, folded, namesOf } from '../text';
import type { Command, CommandOf } from './commands';
import { findStatus } from './conditions';
import { findField, readField, type Field } from './fields';
import { isSeen } from './players/sight';
import type { Ruling } from './ruling';
import { findCreature, type Effect, type PlayState } from './state';
import type { Step } from './step';

export const SECRET: Field = {
  key: 'secret',
  label: 'In secret',
  kind: 'toggle',
  help: 'Retcon rolls, and players are told nothing.',
};

/** Whether the DM has asked that players learn nothing of a command, not even by being asked for dice. */
export const isSecret = (command: Command): boolean =>
  command.secret ??
  ('options' in command &&
    Object.entries(command.options).some(([key, text]) => {
      const given = findField([SECRET], key) && attempt(() => readField(SECRET, text));
      return given?.kind === 'value' && given.value === true;
    }));

/** A note is private unless it was written for the players. What the DM has said of a step since comes first. */
export const isHiddenStep = ({ veils }: PlayState, { id, command, facts }: Step): boolean =>
  veils?.[id] ?? command.secret ?? (command.type === 'note' || facts.some(({ type }) => type === 'secret'));

/** Hidden itself, or the deed of one whom players cannot see. */
export function isKeptFromPlayers(state: PlayState, step: Step): boolean {
  const actor = 'actor' in step.command && findCreature(state, step.command.actor ?? null);
  return isHiddenStep(state, step) || (!!actor && !isSeen(state, actor) && state.veils?.[step.id] !== false);
}

/** The conditions that hidden ones have just left behind, as sleep leaves one prone. */
function tracesOfHidden<Sheet>({ facts, system, state }: Ruling<Sheet>, before: PlayState): string[] {
  return facts.flatMap((fact) => {
    if (fact.type !== 'effectEnded' || !state.veils?.[fact.effect]) return [];
    const ended = findCreature(before, fact.creature)?.effects.find(({ id }) => id === fact.effect);
    const trace = ended && findStatus(system.statuses, ended.name)?.leaves;
    return facts.flatMap((other) =>
      other.type === 'effectBegan' && other.creature === fact.creature && other.effect.name === trace
        ? other.effect.id
        : [],
    );
  });
}

/** Such a condition on a foe would tell of its giver. */
function isFromUnseenAlly(state: PlayState, bearer: string, { source }: Effect): boolean {
  const giver = source !== bearer && findCreature(state, source);
  return !!giver && !isSeen(state, giver) && findCreature(state, bearer)?.side === 'foes';
}

/** What is done in secret stays so: the conditions that it gives and the foes that it brings are hidden. */
export function keepSecret<Sheet>(ruling: Ruling<Sheet>, command: Command, before: PlayState): void {
  if (isSecret(command) && !ruling.facts.some(({ type }) => type === 'secret'))
    ruling.emit({ type: 'secret' });
  if (before.veils)
    for (const id of tracesOfHidden(ruling, before)) ruling.emit({ type: 'veilSet', id, hidden: true });
  for (const fact of ruling.facts.filter((each) => each.type === 'effectBegan')) {
    if (command.secret ?? isFromUnseenAlly(ruling.state, fact.creature, fact.effect))
      ruling.emit({ type: 'veilSet', id: fact.effect.id, hidden: true });
  }
  if (!command.secret) return;
  for (const fact of [...ruling.facts]) {
    if (fact.type === 'creatureJoined' && fact.creature.side === 'foes' && !fact.creature.hidden)
      ruling.emit({ type: 'creatureChanged', creature: fact.creature.id, changes: { hidden: true } });
  }
}

const deedOf = (hidden: boolean): string => (hidden ? 'Hide' : 'Reveal');

export function veilStep(ruling: Ruling, { step, title, hidden }: CommandOf<'veilStep'>): void {
  ruling.announce(`${deedOf(hidden)} “${title}”`);
  ruling.emit({ type: 'veilSet', id: step, hidden });
}

export function veilCondition(ruling: Ruling, command: CommandOf<'veilCondition'>): void {
  const { name, effect, hidden } = command;
  const bearers = ruling.targets(command.targets);
  const found = bearers
    .flatMap(({ effects }) => effects)
    .filter((each) => (effect === undefined ? folded(each.name) === folded(name) : each.id === effect));
  if (found.length === 0) {
    refuse(
      findStatus(ruling.system.statuses, folded(name))?.derived
        ? `${capitalised(name)} follows from hit points, and cannot be hidden apart from the creature.`
        : `There is no “${name}” on ${namesOf(bearers)}.`,
    );
  }
  ruling.announce(`${deedOf(hidden)} ${name} on ${namesOf(bearers)}`, bearers);
  for (const { id } of found) ruling.emit({ type: 'veilSet', id, hidden });
}
