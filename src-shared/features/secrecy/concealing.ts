/** Hides steps and conditions from the players, and reveals them again. */

import { uniq, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { forAudience, stepOfId, type Audience } from '../../model/audience';
import { isNpc, type Creature } from '../../model/creature';
import type { Effect } from '../../model/effect';
import { everyoneAnywhereIn, locationsIn } from '../../model/focus';
import { everyoneIn, type PlayState } from '../../model/state';
import { waitingFoesIn } from '../../model/waiting-foes';
import { defineCommand } from '../../rules/commands/define';
import { findStatus } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { healthWords } from '../../rules/health-words';
import type { ArgsOf } from '../../rules/registered';
import { refuse } from '../../util/refusal';
import { namesOf, normalized } from '../../util/text';
import * as arg from '../../rules/commands/args';

const verbFor = (hidden: boolean): string => (hidden ? 'Hide' : 'Reveal');

/** Every creature, with those that are out of focus and those that wait in rooms. */
export const everyCreatureIn = (state: PlayState): Creature[] => [
  ...everyoneAnywhereIn(state),
  ...waitingFoesIn(state),
];

/** Every effect, with those that wait in a location for their bearer to come back. */
export const everyEffectIn = (state: PlayState): Effect[] =>
  [...everyCreatureIn(state), ...state.elsewhere.flatMap(({ departures }) => departures)].flatMap(
    ({ effects }) => effects,
  );

const effectIdsWhere = (state: PlayState, matches: (effect: Effect) => boolean): string[] =>
  uniq(
    everyEffectIn(state)
      .filter(matches)
      .map(({ id }) => id),
  );

/** Hides or reveals the conditions, items, counters, scene, story marks and reminders that match. `step` is the one that a thing first came from. */
export function setAudiences(
  ctx: StepContext,
  audience: Audience,
  matches: (thing: Audience, step: string | undefined) => boolean,
): void {
  const { state } = ctx;
  const isMatching = (effect: Effect): boolean =>
    matches(effect, stepOfId(effect.id)) || (!!effect.cause && matches(effect, stepOfId(effect.cause)));
  for (const effect of effectIdsWhere(state, isMatching))
    ctx.emit({ type: 'effectAudienceSet', effect, audience });
  for (const mark of state.story ?? [])
    if (matches(mark, mark.step)) ctx.emit({ type: 'storyAudienceSet', step: mark.step, audience });
  for (const reminder of state.reminders ?? [])
    if (matches(reminder, reminder.id))
      ctx.emit({ type: 'reminderSet', reminder: forAudience(reminder, audience) });
  for (const { scene, looseItems } of locationsIn(state)) {
    if (scene?.writtenIn && matches(scene, scene.writtenIn))
      ctx.emit({ type: 'sceneAudienceSet', writtenIn: scene.writtenIn, audience });
    for (const item of looseItems)
      if (matches(item, stepOfId(item.id)))
        ctx.emit({ type: 'looseItemAudienceSet', item: item.id, audience });
  }
  for (const { id, items = [], counterOrigins = [] } of everyCreatureIn(state)) {
    for (const item of items)
      if (matches(item, item.gainedIn))
        ctx.emit({ type: 'itemAudienceSet', creature: id, name: item.name, audience });
    for (const origin of counterOrigins)
      if (matches(origin, origin.madeIn))
        ctx.emit({ type: 'counterAudienceSet', creature: id, name: origin.name, audience });
  }
}

/** Hiding a step hides what came of it. Revealing it reveals the conditions and items that only it had kept hidden. */
export const hideStep = defineCommand({
  args: { step: arg.internal(z.string()), title: arg.internal(z.string()), hidden: arg.toggle('Hidden') },
  setsUp: true,
  decide(ctx, { step, title, hidden }): void {
    ctx.announce(`${verbFor(hidden)} “${title}”`);
    ctx.emit({ type: 'stepHidden', step, hidden });
    if (!hidden) return setAudiences(ctx, {}, ({ hiddenWith }) => hiddenWith === step);
    setAudiences(ctx, { hidden: true, hiddenWith: step }, (thing, from) => from === step && !thing.hidden);
    for (const { id, side, hidden: isHidden } of everyCreatureIn(ctx.state))
      if (isNpc({ side }) && !isHidden && stepOfId(id) === step)
        ctx.emit({ type: 'foeHidden', creature: id });
  },
});

/** The conditions that the command names. To hide one is also to hide those that it has caused, as a disease spreads. */
export function effectsNamedBy(state: PlayState, command: ArgsOf<'hideCondition'>): string[] {
  const { name, effect, targets, hidden, also = [] } = command;
  const named = everyoneIn(state)
    .flatMap(({ id, effects }) => (targets.includes(id) ? effects : []))
    .filter((each) =>
      effect === undefined ? normalized(each.name) === normalized(name) : each.id === effect,
    )
    .map(({ id }) => id);
  const ids = [...named, ...also];
  const caused = hidden ? effectIdsWhere(state, ({ cause }) => !!cause && ids.includes(cause)) : [];
  return uniq([...ids, ...caused]);
}

export const hideCondition = defineCommand({
  label: 'Hiding or revealing a condition',
  args: {
    targets: arg.creatures(),
    name: arg.text('Condition', { resets: { effect: undefined, also: undefined } }),
    hidden: arg.toggle('Hidden', { initial: () => true }),
    effect: arg.optional(arg.internal(z.string())),
    /** The ids that the condition has since an amendment renamed it, moved it or ended it sooner. */
    also: arg.optional(arg.internal(z.array(z.string()))),
  },
  decide(ctx, command): void {
    const { name, targets, also, hidden } = command;
    const bearers = also && targets.length === 0 ? [] : ctx.targets(targets);
    const found = effectsNamedBy(ctx.state, command);
    if (found.length === 0) {
      refuse(
        findStatus(ctx.system.combat.statuses, normalized(name))?.derived
          ? `${upperFirst(name)} follows from ${healthWords(ctx.system).noun}, and cannot be hidden apart from the creature.`
          : `There is no “${name}” on ${namesOf(bearers)}.`,
      );
    }
    ctx.announce(`${verbFor(hidden)} ${name}${bearers.length > 0 ? ` on ${namesOf(bearers)}` : ''}`, bearers);
    for (const effect of found) ctx.emit({ type: 'effectAudienceSet', effect, audience: { hidden } });
  },
});
