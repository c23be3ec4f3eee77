/** The plain attack, and the rules that it shares with every ability that is an attack. */

import { compact, range } from 'es-toolkit';
import { formulaText } from '../../dice/notation';
import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { defineFields } from '../../forms/define';
import type { FormField } from '../../forms/fields';
import { capitalised, choice, int, toggle } from '../../forms/specs';
import type { Activity } from '../../model/activity';
import type { PlayState } from '../../model/state';
import { activityAction, useActivity, usualOptions } from '../../rules/abilities';
import { BASIC_ATTACK } from '../../rules/activity/use';
import { plannedFormula, totalOf } from '../../rules/breakdown';
import { modifiedTest, modifiersOf } from '../../rules/modifiers';
import { PLAIN_OWNERS, usesWeapon } from '../../rules/repertoire';
import { modifiersIn } from '../../rules/saves';
import { distanceBetween, sightOf } from '../../rules/space';
import type { Action } from '../../rules/system/actions';
import type { ActivityRules, ActivityUse } from '../../rules/system/activities';
import type { Forecast } from '../../rules/system/rolls';
import type { Test } from '../../rules/system/tests';
import { decreedBy } from '../../rules/test';
import { chanceOf } from '../../rules/test-odds';
import { refuse } from '../../util/refusal';
import { formatNumber, percent } from '../../util/text';
import { hasCriticals, neededToHit, planAttack, planWeapon, TESTS } from './attack-plan';
import { confirm, isNatural, rollCritical } from './critical';
import { checkForFumble, sufferFumble } from './fumble';
import type { Combatant, Sheet } from './sheet';
import { has } from './statuses';
import { WEAPON_FIELD } from './weapons';
import { isTurnProper } from './windows';

const FACES = range(1, 21);

const onlyTwenty: Test['judge'] = (_over, [face]) => (face === 20 ? 'success' : 'failure');

const WEAPON_OPTIONS = defineFields({
  bonus: int('Extra damage', -99, 99, { blank: 'none' }),
  weapon: { ...WEAPON_FIELD, blank: 'its own' },
  thrown: toggle('Thrown', { aliases: ['missile'], help: 'Makes it a missile attack.' }),
});

const [MODIFIER, OUTCOME] = defineFields({
  mod: int('Modifier to hit', -99, 99, { aliases: ['modifier'], blank: 'none' }),
  outcome: choice('Outcome', capitalised(['fumble', 'miss', 'hit', 'critical']), {
    blank: 'by the roll',
    rare: true,
  }),
});

function optionsOf(activity: Activity, usual: readonly FormField[]): readonly FormField[] {
  if (activity.test !== 'attack' && !activity.sequence) return usual;
  const others = usual
    .filter(({ key }) => key !== 'mod' && key !== 'outcome')
    .map((field) => (field.key === 'extra' ? { ...field, label: 'Extra dice', rare: true } : field));
  return compact([MODIFIER, ...(usesWeapon(activity) ? WEAPON_OPTIONS : []), ...others, OUTCOME]);
}

function testOf(state: PlayState<Sheet>, use: ActivityUse<Sheet>, target: Combatant): Test {
  const { actor, activity, options } = use;
  const { bonuses } = planWeapon(actor, state.house, options, activity).toHit;
  const modifiers = [...modifiersOf(PLAIN_OWNERS, actor, 'to hit'), ...modifiersIn(options)];
  const test = modifiedTest(modifiers, (more) => TESTS.attack(state, target, 'ac', [...bonuses, ...more]));
  return { ...test, decree: decreedBy(options.outcome) };
}

/** The book has no reach, range, cover or penalty for lying down, so these are only pointed out. */
function hintFor(state: PlayState<Sheet>, use: ActivityUse<Sheet>, target: Combatant): string | undefined {
  const { actor, reach, range } = use;
  const distance = distanceBetween(PLAIN_MOVEMENT, actor, target) ?? 0;
  if (range === null && sightOf(state, actor, target) === 'none')
    return `${target.name} is out of sight. That is your call.`;
  if (range === null && reach === 'melee' && distance > 1)
    return `${target.name} is ${distance} tiles away. Reach is your call.`;
  const fallen = [actor, target].find((creature) => has(creature, 'prone'));
  return fallen && `${fallen.name} is prone. Any modifier is your call.`;
}

function summaryOf(state: PlayState<Sheet>, use: ActivityUse<Sheet>, target: Combatant): string {
  const { actor, activity, options } = use;
  const test = testOf(state, use, target);
  const needed = test.against.value;
  const lowest = FACES.find(
    (face) => test.judge?.(face + totalOf(test.roll.bonuses) - needed, [face]) === 'success',
  );
  const twenty = chanceOf({ ...test, judge: onlyTwenty }) ?? 0;
  const critical = hasCriticals(actor, state.house) && !test.decree ? twenty * (chanceOf(test) ?? 0) : 0;
  return compact([
    `Needs ${formatNumber(needed)} or more${lowest ? `, ${lowest} on the die` : ''}`,
    activity === BASIC_ATTACK &&
      `${formulaText(plannedFormula(planAttack(actor, state.house, options).damage))} damage`,
    critical > 0 && `${percent(critical)} critical`,
  ]).join(' · ');
}

export const ATTACKING: Partial<ActivityRules<Sheet>> = {
  general: () => [BASIC_ATTACK],
  options: optionsOf,
  prepare({ house }, use) {
    const { actor, activity, options, targets } = use;
    const [target, another] = targets;
    if (activity.test !== 'attack' || activity.area || !target || another) return use;
    const isShot = usesWeapon(activity) && planWeapon(actor, house, options).missile;
    return {
      ...use,
      reach: isShot ? 'ranged' : use.reach,
      requestFor(request, what) {
        const detail = `A total of ${formatNumber(neededToHit(target))} or more hits ${target.name}.`;
        return what === 'attack' ? { detail, ...request } : request;
      },
    };
  },
  whyNotReady: ({ actor, activity, options }) => [
    has(actor, 'disarmed') &&
      usesWeapon(activity) &&
      options.weapon === undefined &&
      `${actor.name} has dropped the weapon. Pick it up, or attack with another.`,
  ],
  attack: testOf,
  confirm,
  afterAttack(ctx, use, [result]) {
    // A lair can neither fall nor drop anything.
    if (use.actor.tokenless) return;
    if (result?.outcome === 'fumble') sufferFumble(ctx, use.actor);
    else if (result && isNatural(ctx, use, result, 1)) checkForFumble(ctx, use.actor);
  },
  forecast: (state, use, target, usual): Forecast | undefined =>
    usual && use.activity.test === 'attack'
      ? { ...usual, summary: summaryOf(state, use, target), hint: hintFor(state, use, target) }
      : usual,
  weaponDamage: ({ house }, { actor, options }) => planWeapon(actor, house, options).damage,
  rollDamage: (ctx, use, plan, { outcome }) =>
    outcome === 'critical' ? rollCritical(ctx, use, plan) : undefined,
};

export const attack: Action<Sheet> = {
  key: 'attack',
  label: 'Attack',
  help: 'Rolls a d20 against 10 plus the target’s AC, and on a hit deals the weapon’s damage.',
  shortcut: 'A',
  targeted: true,
  options: optionsOf(BASIC_ATTACK, usualOptions(BASIC_ATTACK)),
  relevant: (_actor, state) => isTurnProper(state),
  ...activityAction(() => BASIC_ATTACK),
  perform(ctx, use) {
    if (use.targets.length === 0 || use.scenery.length > 0)
      refuse('Scenery has no AC. Deal it damage instead.');
    if (use.targets.length > 1) refuse('An attack has one target.');
    useActivity(ctx, BASIC_ATTACK, use);
  },
};
