/** Legendary actions, which are offered as another creature's turn ends, and lair actions on initiative count 20. */

import type { Activity } from '../../../model/activity';
import { areEnemies, hasHp, hasToken, type Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { abilityKey } from '../../../rules/abilities';
import { whyIllegal } from '../../../rules/activity/legality';
import { answerDamage, carryOut } from '../../../rules/activity/perform';
import { stepsOf } from '../../../rules/activity/sequence';
import { declaredOn, impliesTarget, targetOf } from '../../../rules/activity/use';
import { surrounds } from '../../../grid/areas';
import type { StepContext } from '../../../rules/context';
import { keyOf, repertoireOf } from '../../../rules/repertoire';
import { counterOf, whySpent, whyUnaffordable } from '../../../rules/resources';
import { beginBeat, nextPlace } from '../../../rules/rounds/turns';
import type { Use } from '../../../rules/system/actions';
import { onceFor } from '../../../util/memo';
import { attempt } from '../../../util/refusal';
import { counted, namesOf } from '../../../util/text';
import { OWNERS } from '../creature/owners';
import { incapacity } from '../creature/statuses';
import type { Sheet } from '../sheet/sheet';
import { costOf, LEGENDARY, type Cost } from '../words/settings';
import { TERMS } from '../words/terms';
import { canPay, LAIR_ACTION, spendFor } from './economy';
import { record, spentBy } from './spent';
import { isHeldBySurprise } from './surprise';

export const LAIR_COUNT = 20;

const costing = (cost: Cost): ((sheet: Sheet) => Activity[]) =>
  onceFor((sheet: Sheet) =>
    repertoireOf(OWNERS, sheet).abilities.filter((each) => costOf(each) === cost && !each.passive),
  );
const legendaryOn = costing('legendary');
const lairActionsOn = costing('lair');

/** The legendary actions that a creature could pay for just now. */
const legendaryActionsOf = (state: PlayState, creature: Creature<Sheet>): Activity[] =>
  legendaryOn(creature.sheet).filter(
    (each) => !whyUnaffordable(creature, each) && !whySpent(creature, each) && canPay(state, creature, each),
  );

export const mayAnyoneActLegendarily = (state: PlayState<Sheet>): boolean =>
  state.creatures.some(
    (each) => legendaryOn(each.sheet).length > 0 && legendaryActionsOf(state, each).length > 0,
  );

/** The legal ways to aim an activity with one click. Any other aim is given by using it from the stat block. */
function aimsFor(
  { system, state }: StepContext<Sheet>,
  actor: Creature<Sheet>,
  activity: Activity,
): Use<Sheet>[] {
  const { area, sequence } = activity;
  const isKindly = !area && targetOf(TERMS, activity) !== 'foe';
  const others = state.creatures.filter(
    (each) => hasHp(each) && each.life !== 'dead' && areEnemies(each, actor) !== isKindly,
  );
  const unaimed = { ...declaredOn(actor, actor), targets: [] };
  const needsNone = area ? !!actor.at && surrounds(area) : impliesTarget(TERMS, activity);
  const aims = needsNone ? [unaimed] : others.map((each) => declaredOn(actor, each));
  if (area && !actor.at && others.length > 1) aims.push({ ...unaimed, targets: others });
  const steps = sequence ? attempt(() => stepsOf(system, state, actor, activity)) : undefined;
  const isLegal = (played: Activity, aim: Use<Sheet>): boolean => !whyIllegal(system, state, played, aim);
  return aims.filter(
    (aim) =>
      isLegal(activity, aim) &&
      (!steps || (steps.kind === 'value' && steps.value.some((step) => isLegal(step, aim)))),
  );
}

function chosenAim(
  ctx: StepContext<Sheet>,
  { name }: Activity,
  aims: readonly Use<Sheet>[],
): Use<Sheet> | undefined {
  const [first] = aims;
  if (!first || aims.length === 1) return first;
  const valueOf = ({ targets }: Use<Sheet>): string => (targets.length > 1 ? 'all' : namesOf(targets));
  const answer = ctx.ask({
    key: `legendary target ${first.actor.id}`,
    about: first.actor.id,
    label: `Whom is ${name} aimed at?`,
    choices: aims.map((aim) => ({
      value: valueOf(aim),
      label: aim.targets.length > 1 ? 'All of them' : valueOf(aim),
    })),
  });
  return aims.find((aim) => valueOf(aim) === answer);
}

/** The usual answer is to take none, so that a script's `next` simply goes on. */
function offerTo(ctx: StepContext<Sheet>, actor: Creature<Sheet>): void {
  const offers = legendaryActionsOf(ctx.state, actor)
    .map((activity) => ({ activity, aims: aimsFor(ctx, actor, activity) }))
    .filter(({ aims }) => aims.length > 0);
  if (offers.length === 0) return;
  const answer = ctx.ask({
    key: `legendary ${actor.id}`,
    about: actor.id,
    label: `Does ${actor.name} take a legendary action?`,
    detail: `It has ${counterOf(actor, LEGENDARY)?.left ?? 'some'} left.`,
    choices: [
      { value: 'no', label: 'Not now' },
      ...offers.map(({ activity }) => {
        const { name, spends } = activity;
        const price = spends && spends.amount > 1 ? ` (${counted(spends.amount, 'action')})` : '';
        return { value: keyOf(activity), label: name + price };
      }),
    ],
  });
  const offer = offers.find(({ activity }) => keyOf(activity) === answer);
  const aim = offer && chosenAim(ctx, offer.activity, offer.aims);
  if (!aim) return;
  const { activity } = offer;
  const targets = aim.targets.map(({ id }) => id);
  ctx.asDeed({ actor: actor.id, action: abilityKey(keyOf(activity)), targets }, () => {
    spendFor(ctx, actor.id, activity);
    const text = `${actor.name} uses ${activity.name}`;
    ctx.tell({ text, aside: 'legendary action', deed: activity.name, about: [actor.id] });
    carryOut(ctx, activity, aim);
    answerDamage(ctx);
  });
}

export function offerLegendaryActions(ctx: StepContext<Sheet>): void {
  for (const { id } of ctx.state.creatures) offerTo(ctx, ctx.creature(id));
}

/** A creature whose lair action comes before the next turn. A lair loses ties, and waits for a turn that the DM has given. */
export function lairDueIn(state: PlayState<Sheet>): Creature<Sheet> | undefined {
  const { roundsBegun, initiative, cutIn } = state.fight;
  const dweller = state.creatures.find(
    (each) =>
      each.sheet.inLair &&
      hasToken(each) &&
      spentBy(each).lairRound !== roundsBegun &&
      lairActionsOn(each.sheet).length > 0,
  );
  const next = dweller && nextPlace(state);
  return cutIn === null && (next === undefined || (initiative[next] ?? 0) < LAIR_COUNT) ? dweller : undefined;
}

/** Count 20 goes by for a creature that is unable to act. */
export function callLair(ctx: StepContext<Sheet>): void {
  const dweller = lairDueIn(ctx.state);
  if (!dweller) return;
  record(ctx, dweller.id, { lairRound: ctx.state.fight.roundsBegun });
  if (incapacity(dweller) || isHeldBySurprise(ctx.state, dweller)) return;
  beginBeat(ctx, dweller.id, LAIR_ACTION);
  ctx.emit({ type: 'actionsSet', left: ['lair'] });
}
