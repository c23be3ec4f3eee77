/** Hide and Search. Their verbs are `sneak` and `seek`, since `hide` and `search` mean something else in every game. */

import { defineFields } from '../../../forms/define';
import { capitalised, choice, int } from '../../../forms/specs';
import type { Activity } from '../../../model/activity';
import { areEnemies, hasToken, type Creature } from '../../../model/creature';
import { succeeds } from '../../../model/outcome';
import type { PlayState } from '../../../model/state';
import { hasEffect } from '../../../rules/conditions';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere, giveEffect } from '../../../rules/effects';
import { sightOf } from '../../../rules/space';
import { defineAction, type Action } from '../../../rules/system/actions';
import { has, HIDING } from '../creature/statuses';
import { is2024 } from '../house';
import { passiveOf } from '../rolls/d20';
import type { Sheet } from '../sheet/sheet';
import { makeCheck, ROLL_OPTIONS, testWith, type RollOptions } from './checks';
import { HIDE, pay } from './economy';

/** The counter that holds the total of a hider's Stealth check. */
const STEALTH = 'stealth';
const DC_TO_HIDE_IN_2024 = 15;
const USUAL_DC = 10;

export const stealthOf = (creature: Creature): number | undefined =>
  hasEffect(creature, HIDING) ? creature.counters[STEALTH] : undefined;

export const stopHiding = (ctx: StepContext<Sheet>, id: string): void =>
  endEffectsWhere(ctx, ({ name }, bearer) => name === HIDING && bearer.id === id);

const lookoutsFor = (state: PlayState<Sheet>, hider: Creature): Creature<Sheet>[] =>
  state.creatures.filter(
    (each) => areEnemies(each, hider) && hasToken(each) && each.life === 'up' && !has(each, 'unconscious'),
  );

/** An enemy that has a clear view of it. Only a map says, and a map knows nothing of darkness. */
const watcherOf = (state: PlayState<Sheet>, hider: Creature): Creature | undefined =>
  !hider.at || (has(hider, 'invisible') && !hasEffect(hider, HIDING))
    ? undefined
    : lookoutsFor(state, hider).find(
        (each) => each.at && !has(each, 'blinded') && sightOf(state, each, hider) === 'clear',
      );

export function hide(
  ctx: StepContext<Sheet>,
  actor: Creature<Sheet>,
  options: RollOptions & { dc?: number } = {},
): void {
  const { state } = ctx;
  const watcher = watcherOf(state, actor);
  if (watcher) ctx.forbid(`${watcher.name} sees ${actor.name} clearly.`);
  const passives = lookoutsFor(state, actor).map((each) => passiveOf(state, each, 'perception'));
  const dc = options.dc ?? (is2024(state.house) ? DC_TO_HIDE_IN_2024 : Math.max(0, ...passives));
  const { outcome, total } = makeCheck(
    ctx,
    actor,
    testWith(state, actor, 'stealth', dc, options),
    'Stealth check',
  );
  if (!succeeds(outcome)) return stopHiding(ctx, actor.id);
  ctx.setCounter(actor, STEALTH, total);
  giveEffect(ctx, actor.id, {
    name: HIDING,
    source: actor.id,
    ongoing: null,
    duration: { kind: 'lasting' },
    endsOn: 'attack',
    ...(is2024(state.house) && { implies: ['invisible'] }),
  });
}

const sneak: Action<Sheet> = defineAction({
  key: 'sneak',
  label: 'Hide',
  help: 'Makes a Stealth check against its enemies’ passive Perception or, by the 2024 rules, DC 15. Attacking gives it away.',
  targeted: false,
  options: defineFields({ dc: int('DC', 0, 99, { blank: 'by the rules', rare: true }), ...ROLL_OPTIONS }),
  perform(ctx, { actor, options }) {
    ctx.name(`${actor.name} tries to hide`);
    pay(ctx, actor, HIDE);
    hide(ctx, actor, options);
  },
});

const SEARCH_SKILLS = ['perception', 'investigation', 'insight', 'medicine', 'survival'] as const;

/** Its DC is that of the enemy who is easiest to find, unless the DM gives one. */
export function search(
  ctx: StepContext<Sheet>,
  actor: Creature<Sheet>,
  options: RollOptions & { dc?: number; skill?: (typeof SEARCH_SKILLS)[number] } = {},
): void {
  const { skill = 'perception' } = options;
  const hiders = ctx.state.creatures.flatMap((each) => {
    const stealth = skill === 'perception' && areEnemies(each, actor) ? stealthOf(each) : undefined;
    return stealth === undefined ? [] : { id: each.id, stealth };
  });
  const dc = options.dc ?? (hiders.length > 0 ? Math.min(...hiders.map(({ stealth }) => stealth)) : USUAL_DC);
  const { total, outcome } = makeCheck(ctx, actor, testWith(ctx.state, actor, skill, dc, options), 'search');
  if (succeeds(outcome))
    for (const { id, stealth } of hiders) if (stealth <= Math.max(total, dc)) stopHiding(ctx, id);
}

const SEARCH: Activity = { name: 'Search' };

const seek: Action<Sheet> = defineAction({
  key: 'seek',
  label: 'Search',
  help: 'Makes a check for an action. With Perception, it finds each hiding enemy whose Stealth total it meets.',
  targeted: false,
  options: defineFields({
    skill: choice('Skill', capitalised(SEARCH_SKILLS), { blank: 'Perception' }),
    dc: int('DC', 0, 99, { blank: 'a hider’s Stealth, or 10' }),
    ...ROLL_OPTIONS,
  }),
  perform(ctx, { actor, options }) {
    ctx.name(`${actor.name} searches`);
    pay(ctx, actor, SEARCH);
    search(ctx, actor, options);
  },
});

export const HIDING_ACTIONS: readonly Action<Sheet>[] = [sneak, seek];
