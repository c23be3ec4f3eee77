/** Stealth: hiding, and the roll to stay stealthed. */

import { parseFormula } from '../../dice/notation';
import { int } from '../../forms/specs';
import { areEnemies, hasToken, type Creature } from '../../model/creature';
import { succeeds } from '../../model/outcome';
import { bonusLines, totalLine } from '../../rules/breakdown';
import { checkOf } from '../../rules/checks';
import type { StepContext } from '../../rules/context';
import { sightOf } from '../../rules/space';
import { diceLinesOf, resolveTest } from '../../rules/test';
import { formatNumber } from '../../util/text';
import type { Sheet } from './sheet';
import { statBonus } from './stat-bonus';
import { incapacityOf } from './statuses';

const LESS_A_D10 = parseFormula('-1d10');

export const STEALTH_MODIFIER = int('Stealth roll', -99, 99, {
  help: 'Your modifier to the roll by which it stays stealthed.',
  blank: '+0',
  rare: true,
});

/** Hiding takes a whole turn out of every foe's sight. Darkness and the like are the DM's to allow. */
export function requireUnseen(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  const { state } = ctx;
  const watcher = state.creatures.find(
    (foe) =>
      creature.at &&
      areEnemies(foe, creature) &&
      hasToken(foe) &&
      !incapacityOf(foe) &&
      sightOf(state, foe, creature) !== 'none',
  );
  if (watcher) ctx.forbid(`${watcher.name} can see ${creature.name}.`);
  if (state.fight.active === creature.id && !state.fight.actionsLeft.includes('standard')) {
    ctx.forbid(`Hiding takes the whole turn, and ${creature.name} has already acted.`);
  }
}

/** The stealth roll is Dexterity less a d10. Below 0 the creature is noticed. */
export function rollStealth(ctx: StepContext<Sheet>, id: string, modifier: number = 0): void {
  const { name, sheet, effects } = ctx.creature(id);
  const unseen = effects.filter((effect) => effect.name === 'stealthed' || effect.name === 'hiding');
  if (unseen.length === 0) return;
  const bonuses = [statBonus(sheet, 'dexterity'), { label: 'DM’s modifier', value: modifier }];
  const request = { purpose: 'stealth', subject: id, label: `${name}’s stealth` };
  const test = { ...checkOf({ dice: LESS_A_D10, bonuses }, 0), isIncidental: true };
  const result = resolveTest(ctx, test, request);
  const { total } = result;
  const isNoticed = !succeeds(result.outcome);
  ctx.tell({
    text: isNoticed ? `${name} is noticed` : `${name} stays unnoticed`,
    aside: `stealth ${formatNumber(total)}`,
    about: [id],
    breakdown: [
      [...bonusLines(bonuses), ...diceLinesOf(result, 'Less 1d10'), totalLine('Noticed below 0', total)],
    ],
  });
  // Ended outright, since hiding that merely ran out would leave it stealthed.
  if (isNoticed)
    for (const effect of unseen) ctx.emit({ type: 'effectEnded', creature: id, effect: effect.id });
}
