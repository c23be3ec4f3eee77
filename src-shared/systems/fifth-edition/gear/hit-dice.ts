/** Hit dice, which a creature spends to heal as a short rest ends. */

import { parseFormula, plainDice } from '../../../dice/notation';
import { diceTermsOf } from '../../../dice/terms';
import { defineFields, type Read } from '../../../forms/define';
import { int } from '../../../forms/specs';
import { isWithParty, type Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import { makeRoll } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { heal } from '../../../rules/damage';
import { counterOf, setCount } from '../../../rules/resources';
import { defineAction } from '../../../rules/system/actions';
import { counted, signed } from '../../../util/text';
import { is2024 } from '../house';
import { scoreBonus } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';

const COUNTER = 'hit-dice';
const USUAL_SIDES = 8;
/** In words, since the prompt puts the number of a key beside each. */
const OFFERED = ['One', 'Two', 'Three', 'Four', 'Five'];

/** Holds the time at which a creature last finished a rest. */
export const LAST_REST = 'last rest';

/** A hero has one for each level, and a monster those that its block prints. */
function hitDiceOf({ hitDice, level }: Sheet): { count: number; sides: number } {
  const [term] = diceTermsOf(parseFormula(hitDice ?? '0'));
  return { count: level ?? term?.count ?? 1, sides: term?.sides ?? USUAL_SIDES };
}

function hitDiceLeft(creature: Creature<Sheet>): number {
  const { count } = hitDiceOf(creature.sheet);
  return Math.min(count, counterOf(creature, COUNTER)?.left ?? count);
}

const diceText = (count: number): string => counted(count, 'hit die', 'hit dice');

/** A long rest gives back half of them in 2014, and all in 2024. */
export function regainHitDice(ctx: StepContext<Sheet>, id: string): void {
  const creature = ctx.creature(id);
  const { count } = hitDiceOf(creature.sheet);
  const regained = is2024(ctx.state.house) ? count : Math.max(1, Math.floor(count / 2));
  if (counterOf(creature, COUNTER))
    setCount(ctx, id, COUNTER, Math.min(count, hitDiceLeft(creature) + regained));
}

function rollHitDice(ctx: StepContext<Sheet>, id: string, count: number): void {
  const creature = ctx.creature(id);
  const { name, sheet } = creature;
  const left = hitDiceLeft(creature);
  const label = `${name}’s hit dice`;
  const earlier = ctx.throws.filter((each) => each.label === label).length;
  const { total, lines } = makeRoll(
    ctx,
    {
      dice: plainDice(count, hitDiceOf(sheet).sides),
      bonuses: [{ label: 'Constitution', value: count * scoreBonus(sheet, 'con') }],
    },
    { purpose: `hit dice ${earlier + 1}`, subject: id, label },
  );
  setCount(ctx, id, COUNTER, Math.max(0, left - count));
  const amount = Math.max(is2024(ctx.state.house) ? count : 0, total);
  heal(ctx, {
    target: id,
    amount,
    lines,
    by: null,
    text: `${name} spends ${diceText(count)}, for ${amount}`,
  });
}

/** With a penalty to Constitution, the least that a die heals counts for each, so they are rolled one by one. */
function spendHitDice(ctx: StepContext<Sheet>, id: string, count: number): void {
  if (scoreBonus(ctx.creature(id).sheet, 'con') >= 0) return rollHitDice(ctx, id, count);
  for (let spent = 0; spent < count; spent++) rollHitDice(ctx, id, 1);
}

const canUseHitDice = (creature: Creature<Sheet>): boolean =>
  creature.hp > 0 && creature.hp < creature.maxHp && hitDiceLeft(creature) > 0;

const UNTIL_HEALED = 'all';

/** Asks a wounded creature how many it spends. */
export function offerHitDice(ctx: StepContext<Sheet>, id: string): void {
  const creature = ctx.creature(id);
  if (!canUseHitDice(creature)) return;
  const { name, hp, maxHp, sheet } = creature;
  const left = hitDiceLeft(creature);
  const answer = ctx.ask({
    key: `hit dice ${id}`,
    about: id,
    label: `How many hit dice does ${name} spend?`,
    detail: `${hp} of ${maxHp} HP, and ${diceText(left)} left, each d${hitDiceOf(sheet).sides}${signed(scoreBonus(sheet, 'con'))}.`,
    choices: [
      { value: 'no', label: 'None' },
      ...OFFERED.slice(0, left).map((label, place) => ({ value: `${place + 1}`, label })),
      ...(left > 1 ? [{ value: UNTIL_HEALED, label: 'One by one, until healed' }] : []),
    ],
  });
  if (answer === UNTIL_HEALED) while (canUseHitDice(ctx.creature(id))) rollHitDice(ctx, id, 1);
  else if (answer !== 'no') spendHitDice(ctx, id, Number(answer));
}

const hasJustRested = ({ counters }: Creature, { clock }: PlayState): boolean =>
  counters[LAST_REST] === clock;

const FIELDS = defineFields({ count: int('How many', 1, 40, { default: 1, blank: '1' }) });

export const spendDice = defineAction<Sheet, Read<typeof FIELDS>>({
  key: 'hitdice',
  label: 'Spend hit dice',
  help: 'Heals by hit dice, each with the Constitution modifier, as a short rest ends.',
  targeted: false,
  anyTurn: true,
  hasButton: true,
  outsideCombat: true,
  options: FIELDS,
  relevant: (actor, state) => isWithParty(actor) && hasJustRested(actor, state) && canUseHitDice(actor),
  standing: (actor) => `${hitDiceLeft(actor)} left`,
  perform(ctx, { actor, options: { count } }) {
    const left = hitDiceLeft(actor);
    ctx.name(`${actor.name} spends ${diceText(count)}`);
    if (!hasJustRested(actor, ctx.state))
      ctx.forbid(`Hit dice are spent as a short rest ends, and ${actor.name} has not just had one.`);
    if (count > left) ctx.forbid(`${actor.name} has ${diceText(left)} left.`);
    spendHitDice(ctx, actor.id, count);
  },
});
