/** The spells whose dice of damage are not simply added up. */

import { partition } from 'es-toolkit';
import type { Rolled } from '../../../dice/evaluate';
import { bestRoll, parseFormula, plainDice } from '../../../dice/notation';
import { diceTermsOf } from '../../../dice/terms';
import type { Activity, Part } from '../../../model/activity';
import { provisoHolds } from '../../../rules/activity/plans';
import { changedUse } from '../../../rules/activity/use';
import { makeRoll, planned, type MadeRoll } from '../../../rules/breakdown';
import type { RollRequest, StepContext } from '../../../rules/context';
import type { ActivityUse, DamagePlan } from '../../../rules/system/activities';
import { onceFor } from '../../../util/memo';
import { statBonusOf } from '../rolls/blow';
import type { Sheet } from '../sheet/sheet';
import { valuesOf } from '../words/own-parts';
import { settingsOf } from '../words/settings';

type Use = ActivityUse<Sheet>;

const atMost = (part: Part): Part =>
  part.kind === 'damage'
    ? { ...part, amount: { ...part.amount, formula: String(bestRoll(parseFormula(part.amount.formula))) } }
    : part;

const maximised = onceFor((activity: Activity): Activity => ({
  ...activity,
  hit: activity.hit?.map(atMost),
}));

/** Those who take the most that the dice can give are played apart from the rest. */
export function apartForTheMost({ system, state }: StepContext<Sheet>, use: Use): Use[] | undefined {
  const part = use.activity.effect?.find((each) => valuesOf(each, 'takes the most'));
  if (!part) return undefined;
  const [worst, rest] = partition([...use.targets], (each) =>
    provisoHolds(system, state, use, part.only, each),
  );
  if (worst.length === 0) return undefined;
  const most = changedUse(use, { activity: maximised(use.activity), targets: worst, scenery: [] });
  return rest.length + use.scenery.length > 0 ? [changedUse(use, { targets: rest }), most] : [most];
}

/** The rolls of damage in a step whose faces a spell goes on to read. */
export const rollsReadIn = onceFor<object, Rolled[]>(() => []);

/** Where only a sum was called, the DM is asked. */
function countOfTopFaces(
  ctx: StepContext<Sheet>,
  { dice, total }: Rolled,
  count: number,
  sides: number,
): number {
  if (!dice.some(({ called }) => called)) return dice.filter(({ face }) => face === sides).length;
  const most = Math.min(count, Math.floor((total - count) / (sides - 1)));
  if (most <= 0 || total === count * sides) return Math.max(0, most);
  const choices = Array.from({ length: most + 1 }, (_, each) => ({
    value: String(each),
    label: String(each),
  }));
  return Number(ctx.ask({ key: 'top faces', label: `How many of the dice show ${sides}?`, choices }));
}

/** Each die that shows its top face adds another, up to the caster's modifier. */
function withAddedDice(
  ctx: StepContext<Sheet>,
  { actor }: Use,
  { roll }: DamagePlan,
  request: RollRequest,
  first: MadeRoll,
): MadeRoll {
  const [term] = diceTermsOf(roll.dice);
  const most = statBonusOf(actor.sheet, 'casting').value;
  if (!term || most <= 0) return first;
  const all = { ...first };
  let owed = countOfTopFaces(ctx, first, term.count, term.sides);
  for (let added = 1; added <= Math.min(owed, most); added++) {
    const purpose = `${request.purpose}, added die ${added}`;
    const more = makeRoll(ctx, planned(plainDice(1, term.sides)), { ...request, purpose });
    if (more.total === term.sides) owed++;
    all.total += more.total;
    all.lines = [...all.lines, ...more.lines];
  }
  return all;
}

/** Undefined for a use whose damage the kernel rolls. */
export function rollDamage(ctx: StepContext<Sheet>, use: Use, plan: DamagePlan): MadeRoll | undefined {
  const { explodes, leaps } = settingsOf(use.activity);
  if (!(explodes ?? leaps) || plan.source) return undefined;
  const { id, name } = use.actor;
  const usual = { purpose: 'damage', subject: id, label: `${name}’s damage` };
  const request = use.requestFor?.(usual, 'damage') ?? usual;
  const rolled = makeRoll(ctx, plan.roll, request);
  if (leaps) rollsReadIn(ctx).push(rolled);
  return explodes ? withAddedDice(ctx, use, plan, request, rolled) : rolled;
}
