/** The saves by which a creature keeps its concentration. They wait until the whole attack or saving effect is over. */

import type { Creature } from '../../../model/creature';
import { succeeds } from '../../../model/outcome';
import type { StepContext } from '../../../rules/context';
import { rollSave, saveEntry } from '../../../rules/saves';
import { concentrationOf, stopConcentrating } from '../../../rules/sustained';
import { onceFor } from '../../../util/memo';
import { incapacity } from '../creature/statuses';
import { is2024 } from '../house';
import type { Sheet } from '../sheet/sheet';

const LEAST_DC = 10;
const MOST_DC_OF_2024 = 30;

const owedIn = onceFor<object, { id: string; effect: string; damage: number }[]>(() => []);

/** Notes one instance of damage. */
export function oweConcentrationSave(ctx: StepContext<Sheet>, creature: Creature, damage: number): void {
  const effect = concentrationOf(creature);
  if (effect) owedIn(ctx).push({ id: creature.id, effect: effect.id, damage });
}

export function rollConcentrationSaves(ctx: StepContext<Sheet>): void {
  if (!ctx.hasEmitted('harmed')) return;
  for (const { id, effect: owed, damage } of owedIn(ctx).splice(0)) {
    const creature = ctx.state.creatures.find((each) => each.id === id);
    const effect = creature && concentrationOf(creature);
    if (!creature || effect?.id !== owed || incapacity(creature)) continue;
    const dc = Math.min(
      Math.max(LEAST_DC, Math.floor(damage / 2)),
      is2024(ctx.state.house) ? MOST_DC_OF_2024 : Infinity,
    );
    const result = rollSave(
      ctx,
      id,
      { against: 'con', dc },
      {
        cause: 'losing concentration',
        purpose: 'concentration',
        source: { tags: ['concentration'] },
        isIncidental: true,
      },
    );
    const keeps = succeeds(result.outcome);
    if (ctx.isWorded) {
      const text = `${creature.name} ${keeps ? 'keeps' : 'loses'} concentration`;
      ctx.because(effect, () => ctx.tell({ ...saveEntry(creature, result, ''), text }));
    }
    if (!keeps) stopConcentrating(ctx, id);
  }
}
