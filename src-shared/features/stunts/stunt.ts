/** A stunt is whatever a player thinks of that no rule covers. The DM gives it a difficulty, and says what comes of it. */

import { compact, upperFirst } from 'es-toolkit';
import { defineFields, type Fields, type ValuesOf } from '../../forms/define';
import type { Choice } from '../../forms/fields';
import { choice, dice, int, text, toggle } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { Activity, Part } from '../../model/activity';
import { areAllies, type Creature } from '../../model/creature';
import { succeeds } from '../../model/outcome';
import { stageOf, type PlayState } from '../../model/state';
import { payForActivity } from '../../rules/abilities';
import { EffectApplier } from '../../rules/activity/effect-applier';
import { readinessObjections } from '../../rules/activity/legality';
import { applyLine } from '../../rules/activity/perform';
import { isForTheUser, useOn } from '../../rules/activity/use';
import { totalOf } from '../../rules/breakdown';
import { asCalledOut, CHECK_OUTCOME, checkOf, tellCheck } from '../../rules/checks';
import { findStatus } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { LONGEST_CONDITION_NAME } from '../../rules/effects';
import { healthWords } from '../../rules/health-words';
import { SECRET } from '../../rules/secret';
import { defineAction, type Action, type Use } from '../../rules/system/actions';
import type { ActivityUse } from '../../rules/system/activities';
import { D20_DIFFICULTIES } from '../../rules/system/hazards';
import type { Bonus, PlannedRoll } from '../../rules/system/rolls';
import type { DifficultyScale } from '../../rules/system/scenes';
import type { Terms } from '../../rules/system/terms';
import type { Test, TestResult } from '../../rules/system/tests';
import { decreedBy, resolveTest } from '../../rules/test';
import { forecastOf } from '../../rules/test-odds';
import { refuse } from '../../util/refusal';
import { namesOf, normalized } from '../../util/text';
import { CALLED_TOTAL } from '../traps/dungeon-checks';

export const STUNT_KEY = 'stunt';

/** What an opening adds to attacks. */
export const OPENING_BONUS = 2;

/** A game's part in a stunt. */
export interface StuntRules<Sheet> {
  terms: Terms;
  /** What the check can be rolled with, the usual one first. Empty in a game without stats. */
  stats: readonly Choice[];
  difficulties(house: Values): readonly DifficultyScale[];
  test(state: PlayState<Sheet>, actor: Creature<Sheet>, stat: string, dc: number, bonuses: Bonus[]): Test;
  /** Runs once the stunt is over, for whatever the outcome of its check costs. */
  after?(ctx: StepContext<Sheet>, actor: Creature<Sheet>, result: TestResult): void;
}

/** The `test` of a game that rolls dice, adds a stat, and must meet the difficulty. */
export const rolledOver =
  <Sheet>(
    plan: (state: PlayState<Sheet>, actor: Creature<Sheet>, stat: string) => PlannedRoll,
  ): StuntRules<Sheet>['test'] =>
  (state, actor, stat, dc, more) => {
    const { dice, bonuses } = plan(state, actor, stat);
    return checkOf({ dice, bonuses: [...bonuses, ...more] }, dc);
  };

export const D20_SCALE: DifficultyScale = {
  whom: 'Anyone',
  steps: Object.entries(D20_DIFFICULTIES).map(([grade, value]) => ({ label: upperFirst(grade), value })),
};

const ACTION_OR_FREE: readonly Choice[] = [
  { value: 'action', label: 'Action' },
  { value: 'free', label: 'Free' },
];

const SPECS = {
  name: text('Name', 60, { blank: 'a stunt' }),
  dc: int('Difficulty', -999, 999, { aliases: ['difficulty', 'target'], blank: 'no roll' }),
  bonus: int('Bonus', -99, 99, { aliases: ['mod'], blank: '+0' }),
  total: CALLED_TOTAL,
  weapon: toggle('Hits like a weapon', { help: 'The damage of a plain hit, less any armour.' }),
  damage: dice('Damage', { blank: 'none', help: 'Armour does not lessen it.' }),
  prone: toggle('Knocks prone'),
  push: int('Pushes, in tiles', 1, 99, { usual: 2, blank: 'none' }),
  condition: text('Condition', LONGEST_CONDITION_NAME, { blank: 'none' }),
  opening: toggle('Makes an opening', {
    help: `+${OPENING_BONUS} to attacks until the end of the next turn, for a friend who is the target or else for the doer.`,
  }),
  note: text('Note', 200, { blank: 'none', help: 'What happens on a success. Only you see it.' }),
  fall: toggle('On a failure, falls prone'),
  hurt: dice('On a failure, damage', { blank: 'none' }),
  outcome: CHECK_OUTCOME,
  secret: SECRET,
};

type Options = ValuesOf<typeof SPECS> & { stat?: string; cost?: string };

function fieldsFor<Sheet>({ stats, terms }: StuntRules<Sheet>): Fields<Options> {
  const costs = terms.costs.length > 0 ? terms.costs : ACTION_OR_FREE;
  return defineFields({
    ...SPECS,
    ...(stats[0] && { stat: choice('Rolls with', stats, { aliases: ['skill'], blank: stats[0].label }) }),
    cost: choice('Takes', costs, { blank: costs[0]?.label }),
  }) as Fields<Options>;
}

const needsTarget = ({ weapon, damage, prone, push, condition }: Options): boolean =>
  !!(weapon || damage || prone || push || condition);

/** Null for a stunt that needs no roll. */
function testOf<Sheet>(
  rules: StuntRules<Sheet>,
  state: PlayState<Sheet>,
  { actor, options }: Use<Sheet, Options>,
): Test | null {
  const { dc, stat = rules.stats[0]?.value ?? '', bonus = 0, total, outcome } = options;
  if (dc === undefined) return null;
  const test = rules.test(state, actor, stat, dc, [{ label: 'Bonus', value: bonus }]);
  const decreed = { ...test, decree: decreedBy(outcome) };
  return total === undefined ? decreed : asCalledOut(decreed, total, 'As called out');
}

const PRONE: Part = { kind: 'condition', name: 'prone' };

const plainDamage = (formula: string): Part => ({ kind: 'damage', amount: { formula }, true: true });

function conditionPart<Sheet>({ system }: StepContext<Sheet>, typed: string): Part {
  const status = findStatus(system.combat.statuses, normalized(typed));
  if (status?.derived)
    refuse(`${upperFirst(status.name)} follows from ${healthWords(system).noun}, so no stunt can give it.`);
  return { kind: 'condition', name: status?.name ?? typed };
}

const openingPart = <Sheet>(
  { system, state }: StepContext<Sheet>,
  { actor, targets }: Use<Sheet, Options>,
): Part => ({
  kind: 'modifier',
  modifier: { what: system.combat.activities.terms.figures.attack, amount: OPENING_BONUS },
  self: targets.length === 0 || !targets.every((target) => areAllies(target, actor)),
  // There are no turns to count once a fight is over.
  lasts:
    stageOf(state) === 'ended' ? { kind: 'rounds', count: 1 } : { kind: 'turn', edge: 'end', whose: 'its' },
});

/** With a weapon it counts as an attack that has hit, so that the game's stats and armour bear on the damage. */
function activityOf<Sheet>(ctx: StepContext<Sheet>, declared: Use<Sheet, Options>): Activity {
  const {
    name = 'Stunt',
    weapon,
    damage,
    prone,
    push,
    condition,
    opening,
    note,
    fall,
    hurt,
  } = declared.options;
  return {
    name,
    ...(weapon && { test: 'attack' }),
    hit: compact<Part | false | undefined>([
      weapon && { kind: 'damage', amount: { formula: '0', weapons: 1 } },
      damage !== undefined && plainDamage(damage),
      push !== undefined && { kind: 'push', tiles: push },
      prone && PRONE,
      condition !== undefined && conditionPart(ctx, condition),
      opening && openingPart(ctx, declared),
      note !== undefined && { kind: 'note', text: note },
    ]),
    miss: compact<Part | false | undefined>([hurt !== undefined && plainDamage(hurt), fall && PRONE]),
  };
}

function requireWeapon<Sheet>(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>): void {
  for (const objection of readinessObjections(ctx.system, use)) ctx.forbid(objection);
  const roll = ctx.system.combat.activities.weaponDamage?.(ctx.state, use);
  if (roll && roll.dice.dice.length === 0 && roll.dice.flat + totalOf(roll.bonuses) === 0)
    ctx.forbid(`${use.actor.name} has no weapon damage on its sheet. Give the stunt dice of its own.`);
}

function titleOf<Sheet>({ actor, targets, scenery, options: { name } }: Use<Sheet, Options>): string {
  const whom = namesOf([...targets, ...scenery]);
  return `${actor.name} tries ${name ?? 'a stunt'}${whom && ` on ${whom}`}`;
}

function perform<Sheet>(rules: StuntRules<Sheet>, ctx: StepContext<Sheet>, given: Use<Sheet, Options>): void {
  const { actor, targets, scenery, options } = given;
  const { activities } = ctx.system.combat;
  const test = testOf(rules, ctx.state, given);
  if (!test && (options.total !== undefined || options.outcome))
    refuse('A stunt with a total or an outcome needs a difficulty.');
  const activity = activityOf(ctx, given);
  const title = titleOf(given);
  ctx.name(title);

  // A game's own options have some of the same keys, so the stunt's are kept from its rules.
  const declared = { ...given, options: {} };
  const { cost } = options;
  const price = cost === 'free' ? { anyTime: true } : rules.terms.costs.length > 0 && { cost };
  const paid: Activity = { name: activity.name, test: 'attack', ...price };
  payForActivity(ctx, paid, declared);
  for (const { name, life } of targets) if (life === 'dead') ctx.forbid(`${name} is already dead.`);
  const use = useOn(ctx.system, ctx.state, { ...activity, ...price }, declared);
  if (options.weapon) requireWeapon(ctx, use);

  const label = `${actor.name}’s ${options.name ?? 'stunt'}`;
  const about = [...new Set([actor, ...targets].map(({ id }) => id))];
  const result = test && resolveTest(ctx, test, { purpose: 'check', subject: actor.id, label });
  if (result) tellCheck(ctx, result, label, [actor.id]);
  else ctx.tell({ text: title, about });

  const { hit = [], miss = [] } = activity;
  if (result && !succeeds(result.outcome)) {
    const mishap = useOn(ctx.system, ctx.state, { name: activity.name }, declared);
    applyLine(ctx, mishap, actor.id, miss);
  } else {
    const applier = new EffectApplier(ctx, use);
    for (const { id } of targets) applier.onCreature(id, hit);
    for (const thing of scenery) applier.onScenery(thing, hit);
    if (targets.length === 0) applier.onCreature(actor.id, hit.filter(isForTheUser));
  }
  if (result) rules.after?.(ctx, actor, result);
  activities.afterUse?.(ctx, use);
}

/** A game's action for stunts. Range and sight are the DM's call, since the stunt may be what closes the distance. */
export const stuntAction = <Sheet>(rules: StuntRules<Sheet>): Action<Sheet> =>
  defineAction<Sheet, Options>({
    key: STUNT_KEY,
    label: 'Improvise',
    namedBy: 'name',
    help: 'Anything that no rule covers, such as swinging in on a chandelier: a difficulty, and what happens.',
    targeted: true,
    difficulties: rules.difficulties,
    options: fieldsFor(rules),
    aim: (_state, _actor, options) => ({ kind: needsTarget(options) ? 'creatures' : 'none' }),
    forecast(state, use) {
      const test = testOf(rules, state, use);
      return test ? forecastOf(test) : undefined;
    },
    perform: (ctx, use) => perform(rules, ctx, use),
  });
