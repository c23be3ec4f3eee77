/** Counts the uses of at-will, encounter, daily and recharge abilities, and gives them back. */

import { plainDice } from '../../../dice/notation';
import type { Creature } from '../../../model/creature';
import { diceLine } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { allOf, normalized } from '../../../util/text';
import type { Cost } from '../economy';
import type { Sheet } from '../sheet';
import type { Ability } from './ability';
import { ownAbilities } from './gear-powers';

export const STANCE = 'stance';

const DAILY = 'daily ';
const USED = 'used ';
const TARGETED = 'target of ';

const usedKey = ({ key, usage }: Ability): string => `${usage === 'daily' ? DAILY : USED}${key}`;

export const targetedKey = ({ name }: Ability): string => TARGETED + normalized(name);

/** Whether a creature has already been the target of an ability that works once on each, as First Aid does. */
export const hasHad = ({ counters }: Creature, ability: Ability): boolean =>
  ability.keywords.once && Boolean(counters[targetedKey(ability)]);

export const usesLeft = ({ counters }: Creature, ability: Ability): number =>
  ability.usage === 'at-will' || ability.usage === 'passive'
    ? Infinity
    : ability.uses - (counters[usedKey(ability)] ?? 0);

/** The action that an ability costs now. Some, such as Insight, cost more once their uses are spent. */
export const costOf = (actor: Creature, ability: Ability): Cost =>
  (usesLeft(actor, ability) <= 0 && ability.later) || ability.cost;

export function spendUse(ctx: StepContext<Sheet>, id: string, ability: Ability): void {
  const actor = ctx.creature(id);
  const left = usesLeft(actor, ability);
  if (left > 0 && left < Infinity) ctx.setCounter(actor, usedKey(ability), ability.uses - left + 1);
}

export const isInStanceFor = ({ effects }: Creature, { inStance }: Ability): boolean =>
  !inStance || effects.some(({ bond, name }) => bond === STANCE && normalized(name) === normalized(inStance));

/** Why the creature cannot use the ability just now, whatever the target. */
export function whyUnusable(actor: Creature, ability: Ability): string | undefined {
  const { name, usage, recharge, inStance, later } = ability;
  if (usesLeft(actor, ability) <= 0 && !later) {
    const back =
      { daily: 'a new day', recharge: `it recharges on a ${recharge} or more` }[usage as string] ??
      'the next fight';
    return `${actor.name}’s ${name} is spent until ${back}.`;
  }

  return isInStanceFor(actor, ability) ? undefined : `${name} can be used only in the stance ${inStance}.`;
}

/** One d6 serves every spent ability. */
export function rollRecharge(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  const { id, name } = creature;
  const spent = ownAbilities(creature).filter(
    (ability) => ability.usage === 'recharge' && usesLeft(creature, ability) < ability.uses,
  );
  if (spent.length === 0) return;
  const rolled = ctx.roll(plainDice(1, 6), { purpose: 'recharge', subject: id, label: `${name}’s recharge` });
  const regained = spent.filter(({ recharge }) => rolled.total >= recharge);
  for (const ability of regained) ctx.setCounter(creature, usedKey(ability), 0);
  ctx.tell({
    text:
      regained.length > 0
        ? `${name} recharges ${allOf(regained.map((ability) => ability.name))}`
        : `${name} recharges nothing`,
    aside: `rolls ${rolled.total}`,
    about: [id],
    breakdown: [
      [
        diceLine('1d6', rolled),
        ...spent.map((ability) => ({ label: ability.name, value: `${ability.recharge}+` })),
      ],
    ],
  });
}

/** A fight is an encounter of its own, so it gives back whatever was used before it, except dailies. */
export function refreshForFight(ctx: StepContext<Sheet>): void {
  for (const creature of ctx.state.creatures)
    for (const key of Object.keys(creature.counters))
      if (key.startsWith(USED) || key.startsWith(TARGETED)) ctx.setCounter(creature, key, 0);
}

/** Clears the counters that last for one fight, or for one day as well. */
export function refresh(ctx: StepContext<Sheet>, creature: Creature, span: 'fight' | 'day'): void {
  for (const key of Object.keys(creature.counters))
    if (span === 'day' || !key.startsWith(DAILY)) ctx.setCounter(creature, key, 0);
}

export function refreshEveryone(ctx: StepContext<Sheet>): void {
  for (const creature of ctx.state.creatures) refresh(ctx, creature, 'fight');
}
