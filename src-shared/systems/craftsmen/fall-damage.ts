import type { StepContext } from '../../rules/context';
import { dealDamage } from '../../rules/damage';
import { rollAmount } from '../../rules/health';
import { fallTableOf } from './house';
import type { Sheet } from './sheet';

const UNHURT = 'no';

/** Fall damage is true damage. `given` is the DM's own figure. Without it or a row in the campaign's table, the DM is asked. */
export function fall(ctx: StepContext<Sheet>, id: string, feet: number | undefined, given?: string): void {
  const { name } = ctx.creature(id);
  const text = `${name} falls${feet === undefined ? '' : ` ${feet} feet`}`;
  const table = fallTableOf(ctx.state.house);
  const isTabled = table.length > 0 && feet !== undefined;
  const amount =
    given ??
    (isTabled
      ? (table.findLast((row) => row.feet <= feet)?.damage ?? UNHURT)
      : ctx.ask({
          key: `fall ${id}`,
          label: `How much does the fall hurt ${name}?`,
          detail: `${text}. The book leaves the true damage to you, and the Rules screen can keep a table.`,
          about: id,
          open: { key: 'damage', label: 'A number or dice', kind: 'dice' },
          choices: [{ value: UNHURT, label: 'Unhurt' }],
        }));
  if (amount === UNHURT) return ctx.tell({ text, aside: 'unhurt', about: [id] });
  const { total, lines } = rollAmount(ctx, amount, {
    purpose: 'falling',
    subject: null,
    label: `${name}’s fall`,
  });
  dealDamage(ctx, {
    target: id,
    parts: [{ amount: total, lines, true: true }],
    by: null,
    entry: (dealt) => ({ text: `${text}, for ${dealt}`, about: [id] }),
  });
}
