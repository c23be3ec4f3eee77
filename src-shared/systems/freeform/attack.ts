import { defineFields, type Read } from '../../forms/define';
import { dice, int } from '../../forms/specs';
import type { Values } from '../../forms/values';
import { makeRoll, planned, totalLine } from '../../rules/breakdown';
import { decree, forecastRoll, HIT_OR_MISS } from '../../rules/checks';
import type { StepContext } from '../../rules/context';
import { hurt, rollAmount, settleHarm } from '../../rules/health';
import { whyNotItself } from '../../rules/own-target';
import { requireTurn } from '../../rules/rounds/fight';
import { defineAction, type Use } from '../../rules/system/actions';
import type { PlannedRoll } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { formatNumber, namesOf } from '../../util/text';
import { CHECK_DICE, formulaFor } from './house';
import type { Sheet } from './sheet';

const OPTIONS = defineFields({
  mod: int('Modifier', -999, 999, { default: 0, aliases: ['modifier'], blank: 'none' }),
  roll: dice('Attack roll', { blank: 'its own', help: 'Such as 2d20kh1+5.' }),
  damage: dice('Damage', { blank: 'its own' }),
  outcome: HIT_OR_MISS,
});
type Attack = Use<Sheet, Read<typeof OPTIONS>>;

function attackRoll(house: Values, { actor, options }: Attack): PlannedRoll {
  const roll = planned(formulaFor(options.roll ?? actor.sheet.attack, house, CHECK_DICE));
  return { ...roll, bonuses: [...roll.bonuses, { label: 'DM’s modifier', value: options.mod }] };
}

function perform(ctx: StepContext<Sheet>, use: Attack): void {
  const { actor, targets, options } = use;
  if (use.scenery.length > 0) refuse('Freeform has no attacks on scenery. Deal it damage instead.');
  ctx.name(`${actor.name} attacks ${namesOf(targets)}`);
  requireTurn(ctx, actor);
  if (actor.life !== 'up') ctx.forbid(`${actor.name} is ${actor.life}.`);
  for (const { name, life } of targets) if (life === 'dead') ctx.forbid(`${name} is already dead.`);
  const slip = whyNotItself(actor, ...targets);
  if (slip) ctx.forbid(slip);

  const { total, lines } = makeRoll(ctx, attackRoll(ctx.state.house, use), {
    purpose: 'attack',
    subject: actor.id,
    label: `${actor.name}’s attack`,
  });
  if (options.outcome) decree(ctx);
  const amount = options.damage ?? actor.sheet.damage;
  let damage: ReturnType<typeof rollAmount> | undefined;
  for (const { id, name, sheet } of targets) {
    const success = options.outcome ? options.outcome === 'hit' : total >= sheet.defence;
    ctx.emit({ type: 'rolled', roll: { total, success, margin: total - sheet.defence } });
    const logEntry = {
      text: `${actor.name} ${success ? 'hits' : 'misses'} ${name}`,
      aside: `${formatNumber(total)} vs ${formatNumber(sheet.defence)}`,
      verdict: success ? 'Hit' : 'Miss',
      about: [actor.id, id],
      breakdown: [[...lines, totalLine(`Against defence ${formatNumber(sheet.defence)}`, total)]],
    };
    if (!success || amount === '') {
      ctx.tell(logEntry);
      continue;
    }
    damage ??= rollAmount(ctx, amount, {
      purpose: 'damage',
      subject: actor.id,
      label: `${actor.name}’s damage`,
    });
    const change = hurt(ctx, id, damage.total, actor.id);
    ctx.tell({
      ...logEntry,
      text: `${logEntry.text} for ${damage.total}`,
      aside: change.text,
      breakdown: [...logEntry.breakdown, [...damage.lines, change.line]],
    });
    settleHarm(ctx, id);
  }
}

export const attack = defineAction<Sheet, Attack['options']>({
  key: 'attack',
  label: 'Attack',
  help: 'Rolls against the target’s defence, and deals the attacker’s damage if it has any.',
  shortcut: 'A',
  targeted: true,
  options: OPTIONS,
  perform,
  forecast: (state, use, target) => ({
    ...forecastRoll(attackRoll(state.house, use), target.sheet.defence, 'defence'),
    ...(use.options.outcome && { chance: Number(use.options.outcome === 'hit') }),
    objection: whyNotItself(use.actor, target),
  }),
});
