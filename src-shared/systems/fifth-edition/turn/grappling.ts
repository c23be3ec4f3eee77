/** Grapple, Shove, Escape and Release. The first two are a contest by the 2014 rules, and a save by those of 2024. */

import { defineFields } from '../../../forms/define';
import { choice, int } from '../../../forms/specs';
import type { Activity, Part } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { Effect } from '../../../model/effect';
import { succeeds } from '../../../model/outcome';
import { findCreature } from '../../../model/state';
import { targetingObjections } from '../../../rules/activity/legality';
import { applyLine, carryOut } from '../../../rules/activity/perform';
import { declaredOn, useOn } from '../../../rules/activity/use';
import { rollContest } from '../../../rules/contest';
import type { StepContext } from '../../../rules/context';
import { endEarly } from '../../../rules/effects';
import { defineAction, type Action, type Use } from '../../../rules/system/actions';
import { refuse } from '../../../util/refusal';
import { namesOf } from '../../../util/text';
import { incapacity } from '../creature/statuses';
import { is2024 } from '../house';
import { proficiencyOf, saveBonus, scoreBonus } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import {
  contestant,
  makeCheck,
  nimblerSkillOf,
  ROLL_FIELDS,
  ROLL_OPTIONS,
  testWith,
  type RollOptions,
} from './checks';
import { pay } from './economy';
import { breakHold, isGrapple, isHeldBy, sizesAbove } from './holds';

const unarmedDcOf = ({ sheet }: Creature<Sheet>): number =>
  8 + scoreBonus(sheet, 'str') + proficiencyOf(sheet);

/** Takes the place of one attack, and plays `part` on a target that loses. */
function wrestle(ctx: StepContext<Sheet>, name: string, use: Use<Sheet, RollOptions>, part: Part): void {
  const { system } = ctx;
  const { actor, targets, options } = use;
  const [target] = targets;
  if (!target || targets.length > 1) refuse(`${name} is for one creature.`);
  const title = `${actor.name} tries to ${name.toLowerCase()} ${target.name}`;
  ctx.name(title);
  const activity: Activity = { name, range: 1, target: 'foe', hit: [part] };
  pay(ctx, actor, { ...activity, test: 'attack' });
  if (sizesAbove(target, actor) > 1)
    ctx.forbid(`${target.name} is more than one size larger than ${actor.name}.`);

  if (is2024(ctx.state.house)) {
    const against = saveBonus(target.sheet, 'dex') > saveBonus(target.sheet, 'str') ? 'dex' : 'str';
    ctx.tell({ text: title, about: [actor.id, target.id] });
    const save: Activity = { ...activity, test: 'save', against, dc: unarmedDcOf(actor) };
    return carryOut(ctx, save, declaredOn(actor, target, { ...options }));
  }
  const played = useOn(system, ctx.state, activity, declaredOn(actor, target));
  for (const objection of targetingObjections(system, ctx.state, played)) ctx.forbid(objection);
  const isHelpless = incapacity(target) !== undefined;
  if (isHelpless) ctx.tell({ text: title, aside: 'unresisted', about: [actor.id, target.id] });
  const wins =
    isHelpless ||
    rollContest(
      ctx,
      `${actor.name}’s ${name.toLowerCase()} on ${target.name}`,
      contestant(ctx.state, actor, 'athletics', options),
      contestant(ctx.state, target, nimblerSkillOf(target)),
    );
  endEarly(ctx, actor, 'attack');
  if (wins) applyLine(ctx, played, target.id, [part]);
}

const grapple: Action<Sheet> = defineAction({
  key: 'grapple',
  label: 'Grapple',
  help: 'Seizes a creature beside it, in place of one attack.',
  targeted: true,
  options: ROLL_FIELDS,
  perform: (ctx, use) =>
    wrestle(ctx, 'Grapple', use, {
      kind: 'condition',
      name: 'grappled',
      ...(is2024(ctx.state.house) && { escapeDc: unarmedDcOf(use.actor) }),
    }),
});

const shove: Action<Sheet> = defineAction({
  key: 'shove',
  label: 'Shove',
  help: 'Knocks a creature beside it prone, or pushes it 5 feet, in place of one attack.',
  targeted: true,
  options: defineFields({
    way: choice('Which way', { prone: 'Prone', away: 'Away' }, { blank: 'prone' }),
    ...ROLL_OPTIONS,
  }),
  perform(ctx, use) {
    const { way, ...options } = use.options;
    const part: Part = way === 'away' ? { kind: 'push', tiles: 1 } : { kind: 'condition', name: 'prone' };
    wrestle(ctx, 'Shove', { ...use, options }, part);
  },
});

export const holdOn = ({ effects }: Creature): Effect | undefined =>
  effects.find((effect) => effect.escapeDc !== undefined || isGrapple(effect));

const ESCAPE: Activity = { name: 'Escape' };

const escape: Action<Sheet> = defineAction({
  key: 'escape',
  label: 'Escape',
  help: 'Tries to break free of a grapple, a web or the like, for an action.',
  shortcut: 'Shift+U',
  targeted: false,
  options: defineFields({ dc: int('DC', 0, 99, { blank: 'the hold’s own', rare: true }), ...ROLL_OPTIONS }),
  relevant: (actor) => holdOn(actor) !== undefined,
  perform(ctx, { actor, options }) {
    const hold = holdOn(actor) ?? refuse(`${actor.name} has nothing to escape from.`);
    ctx.name(`${actor.name} tries to escape`);
    pay(ctx, actor, ESCAPE);
    const { state } = ctx;
    const holder = hold.source === actor.id ? undefined : findCreature(state, hold.source);
    const dc =
      options.dc ?? hold.escapeDc ?? (holder && is2024(state.house) ? unarmedDcOf(holder) : undefined);
    const skill = nimblerSkillOf(actor);
    const isGrappled = actor.effects.some((each) => isGrapple(each) && each.source === hold.source);
    const isFree =
      dc === undefined
        ? rollContest(
            ctx,
            `${actor.name}’s escape`,
            contestant(state, actor, skill, options),
            contestant(state, holder ?? refuse(`Nobody holds ${actor.name}, so give a DC.`), 'athletics'),
          )
        : succeeds(
            makeCheck(ctx, actor, testWith(state, actor, isGrappled ? skill : 'str', dc, options), 'escape')
              .outcome,
          );
    if (isFree) breakHold(ctx, actor.id, hold);
  },
});

const release: Action<Sheet> = defineAction({
  key: 'release',
  label: 'Let go',
  help: 'Ends its grapple on the creatures named, or on all, for no action.',
  shortcut: 'Shift+O',
  targeted: true,
  anyTurn: true,
  options: defineFields({}),
  relevant: (actor, { creatures }) => creatures.some((each) => isHeldBy(each, actor)),
  aim: () => ({ kind: 'none' }),
  perform(ctx, { actor, targets }) {
    const captives = (targets.length > 0 ? targets : ctx.state.creatures).filter((each) =>
      isHeldBy(each, actor),
    );
    if (captives.length === 0) refuse(`${actor.name} is not grappling ${namesOf(targets) || 'anyone'}.`);
    ctx.announce(`${actor.name} lets go of ${namesOf(captives)}`, [actor, ...captives]);
    for (const { id, effects } of captives)
      for (const hold of effects) if (isGrapple(hold) && hold.source === actor.id) breakHold(ctx, id, hold);
  },
});

export const GRAPPLING_ACTIONS: readonly Action<Sheet>[] = [grapple, shove, escape, release];
