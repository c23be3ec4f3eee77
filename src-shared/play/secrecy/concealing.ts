import { refuse } from '../../refusal';
import { capitalised, distinct, folded, namesOf } from '../../text';
import type { CommandOf } from '../commands';
import { findStatus } from '../conditions';
import { waitingFoesIn } from '../exploration/waiting-foes';
import type { Ruling } from '../ruling';
import { everyoneIn, type Creature, type Effect, type PlayState } from '../state';
import { stepOfId, forAudience, type Audience } from './audience';
import { everyTableIn } from './facts';

const verbFor = (hidden: boolean): string => (hidden ? 'Hide' : 'Reveal');

/** Those that wait in rooms too, and those in paused fights. These hold a copy of each hero, whose conditions come back with the fight. */
export const everyCreatureIn = (state: PlayState): Creature[] => [
  ...everyoneIn(state),
  ...(state.paused ?? []).flatMap(({ creatures }) => creatures),
  ...waitingFoesIn(state),
];

const effectIdsWhere = (state: PlayState, matches: (effect: Effect) => boolean): string[] =>
  distinct(everyCreatureIn(state).flatMap(({ effects }) => effects.filter(matches).map(({ id }) => id)));

/** Hides or reveals the conditions, the items and the scene that match. `step` is the one that a thing first came from. */
export function setAudiences(
  ruling: Ruling,
  audience: Audience,
  matches: (thing: Audience, step: string | undefined) => boolean,
): void {
  const { state } = ruling;
  const isMatching = (effect: Effect): boolean =>
    matches(effect, stepOfId(effect.id)) || (!!effect.cause && matches(effect, stepOfId(effect.cause)));
  for (const effect of effectIdsWhere(state, isMatching))
    ruling.emit({ type: 'effectAudienceSet', effect, audience });
  for (const { scene, looseItems } of everyTableIn(state)) {
    if (scene?.writtenIn && matches(scene, scene.writtenIn))
      ruling.emit({ type: 'sceneAudienceSet', writtenIn: scene.writtenIn, audience });
    for (const item of looseItems)
      if (matches(item, stepOfId(item.id)))
        ruling.emit({ type: 'looseItemAudienceSet', item: item.id, audience });
  }
  for (const { id, items = [] } of everyoneIn(state))
    for (const item of items)
      if (matches(item, item.gainedIn))
        ruling.emit({ type: 'itemSet', creature: id, item: forAudience(item, audience) });
}

/** Hiding a step hides what came of it. Revealing it reveals the conditions and items that only it had kept hidden. */
export function veilStep(ruling: Ruling, { step, title, hidden }: CommandOf<'veilStep'>): void {
  ruling.announce(`${verbFor(hidden)} “${title}”`);
  ruling.emit({ type: 'stepHidden', step, hidden });
  if (!hidden) return setAudiences(ruling, {}, ({ hiddenWith }) => hiddenWith === step);
  setAudiences(ruling, { hidden: true, hiddenWith: step }, (thing, from) => from === step && !thing.hidden);
  for (const { id, side, hidden: isHidden } of everyCreatureIn(ruling.state))
    if (side === 'foes' && !isHidden && stepOfId(id) === step)
      ruling.emit({ type: 'foeHidden', creature: id });
}

/** The conditions that the command names. To hide one is also to hide those that it has caused, as a disease spreads. */
export function effectsVeiledBy(state: PlayState, command: CommandOf<'veilCondition'>): string[] {
  const { name, effect, targets, hidden, also = [] } = command;
  const named = everyoneIn(state)
    .flatMap(({ id, effects }) => (targets.includes(id) ? effects : []))
    .filter((each) => (effect === undefined ? folded(each.name) === folded(name) : each.id === effect))
    .map(({ id }) => id);
  const ids = [...named, ...also];
  const caused = hidden ? effectIdsWhere(state, ({ cause }) => !!cause && ids.includes(cause)) : [];
  return distinct([...ids, ...caused]);
}

export function veilCondition(ruling: Ruling, command: CommandOf<'veilCondition'>): void {
  const { name, targets, also, hidden } = command;
  const bearers = also && targets.length === 0 ? [] : ruling.targets(targets);
  const found = effectsVeiledBy(ruling.state, command);
  if (found.length === 0) {
    refuse(
      findStatus(ruling.system.statuses, folded(name))?.derived
        ? `${capitalised(name)} follows from hit points, and cannot be hidden apart from the creature.`
        : `There is no “${name}” on ${namesOf(bearers)}.`,
    );
  }
  ruling.announce(
    `${verbFor(hidden)} ${name}${bearers.length > 0 ? ` on ${namesOf(bearers)}` : ''}`,
    bearers,
  );
  for (const effect of found) ruling.emit({ type: 'effectAudienceSet', effect, audience: { hidden } });
}
