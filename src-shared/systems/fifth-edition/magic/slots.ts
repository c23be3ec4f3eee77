/** What a casting takes: its slot, and its place among the spells that each edition allows in one turn. */

import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import { setCount } from '../../../rules/resources';
import type { ActivityUse } from '../../../rules/system/activities';
import { isMarkedThisTurn, markThisTurn } from '../../../rules/turn-marks';
import { has } from '../creature/statuses';
import { is2024 } from '../house';
import type { Sheet } from '../sheet/sheet';
import { slotCounter } from '../sheet/slots';
import { costOf, settingsOf } from '../words/settings';
import { castingIn, slotsLeft, type Casting } from './casting';

const SLOT_SPENT = 'spent a slot';
const BONUS_SPELL = 'cast for a bonus action';
const OTHER_SPELL = 'cast more than a cantrip';

/** The mark that a casting leaves for the rest of the turn, if it limits what else can be cast. */
function markOf({ house }: PlayState, spell: Activity, { level, by }: Casting): string | undefined {
  if (by === 'again') return undefined;
  if (is2024(house)) return by === 'slot' ? SLOT_SPENT : undefined;
  const cost = costOf(spell);
  if (cost === 'bonus') return BONUS_SPELL;
  return level === 0 && cost === 'action' ? undefined : OTHER_SPELL;
}

export function whyOneSpellTooMany(
  state: PlayState,
  actor: Creature,
  spell: Activity,
  casting: Casting | undefined,
): string | undefined {
  const mark = casting && markOf(state, spell, casting);
  if (mark === SLOT_SPENT && isMarkedThisTurn(state, actor, SLOT_SPENT))
    return `${actor.name} has already spent a spell slot this turn.`;
  const clashes = mark === BONUS_SPELL ? OTHER_SPELL : mark === OTHER_SPELL && BONUS_SPELL;
  return clashes && isMarkedThisTurn(state, actor, clashes)
    ? `In a turn with a spell for a bonus action, ${actor.name} can cast no other but a cantrip for an action.`
    : undefined;
}

export function whyCannotCast(use: ActivityUse<Sheet>): string | undefined {
  const casting = castingIn(use);
  const { actor, options } = use;
  if (!casting || casting.by === 'again') return undefined;
  if (has(actor, 'no spells')) return `${actor.name} cannot cast spells.`;
  if (has(actor, 'silenced') && /^(?:V\b|$)/i.test(settingsOf(use.activity).components ?? ''))
    return `${actor.name} is silenced, and ${use.activity.name} must be spoken.`;
  return casting.by === 'slot' && slotsLeft(actor, casting.level) <= 0
    ? `${actor.name} has no slot of level ${casting.level}${options.slot ? '' : ' or higher'} left.`
    : undefined;
}

const changeSlots = (ctx: StepContext<Sheet>, caster: Creature, level: number, by: number): void =>
  setCount(ctx, caster.id, slotCounter(level), slotsLeft(ctx.creature(caster.id), level) + by);

/** Spends a casting's slot, and gives the function that hands it back. Where the DM has overruled, there may be none to spend. */
export function spendSlot(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>, casting: Casting): () => void {
  const { actor } = use;
  const { level, by } = casting;
  const mark = markOf(ctx.state, use.activity, casting);
  if (mark) markThisTurn(ctx, actor, mark);
  const left = by === 'slot' ? slotsLeft(ctx.creature(actor.id), level) : 0;
  if (left <= 0) return () => undefined;
  changeSlots(ctx, actor, level, -1);
  if (ctx.isWorded)
    ctx.tell({
      text: `${actor.name} spends a slot of level ${level}`,
      aside: `${left - 1} left`,
      about: [actor.id],
    });
  return () => {
    changeSlots(ctx, actor, level, 1);
    if (mark === SLOT_SPENT) ctx.setCounter(actor, mark, 0);
    ctx.tell({ text: `${actor.name} keeps the slot`, about: [actor.id] });
  };
}
