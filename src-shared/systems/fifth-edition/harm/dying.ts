/** No hit points: death saves and stabilising. The life `dying` makes the saves, and `down` is stable. */

import { isHero, type Creature, type Life } from '../../../model/creature';
import { succeeds } from '../../../model/outcome';
import type { StepContext } from '../../../rules/context';
import { heal } from '../../../rules/damage';
import { setLife } from '../../../rules/health';
import { bonusesOf, modifiersOf } from '../../../rules/modifiers';
import { counterOf, setCount } from '../../../rules/resources';
import { modifiersIn, SAVE_OPTIONS } from '../../../rules/saves';
import type { Test } from '../../../rules/system/tests';
import { breakdownOf, decreedBy, resolveTest, scoreOf, verdictOf } from '../../../rules/test';
import { counted } from '../../../util/text';
import { OWNERS } from '../creature/owners';
import { has } from '../creature/statuses';
import { traitOf } from '../creature/traits';
import { D20, explain, weariness } from '../rolls/edges';
import type { Sheet } from '../sheet/sheet';

const SUCCESSES = 'death-successes';
const FAILURES = 'death-failures';
const DECISIVE = 3;
const DC = 10;

export const makesDeathSaves = (creature: Creature<Sheet>): boolean =>
  isHero(creature) || !!creature.sheet.deathSaves;

export const regeneratesFromNothing = (creature: Creature): boolean =>
  !!traitOf(creature, 'regenerates from 0');

export function lifeAt(creature: Creature<Sheet>): Life {
  if (creature.hp > 0) return 'up';
  if (creature.life !== 'up') return creature.life;
  return makesDeathSaves(creature) || regeneratesFromNothing(creature) ? 'dying' : 'dead';
}

const countOf = (creature: Creature, name: string): number => counterOf(creature, name)?.left ?? 0;

/** Three of either kind settle it, and the count starts afresh whenever a creature stops dying. */
export function settleDeathSaves(ctx: StepContext<Sheet>, id: string): void {
  const creature = ctx.creature(id);
  if (!creature.counts?.some(({ name }) => name === SUCCESSES || name === FAILURES)) return;
  if (creature.life === 'dying' && countOf(creature, FAILURES) >= DECISIVE) setLife(ctx, id, 'dead');
  else if (creature.life === 'dying' && countOf(creature, SUCCESSES) >= DECISIVE) setLife(ctx, id, 'down');
  if (ctx.creature(id).life === 'dying') return;
  for (const { name } of creature.counts)
    if (name === SUCCESSES || name === FAILURES) ctx.emit({ type: 'countSet', creature: id, name });
}

function mark(ctx: StepContext<Sheet>, id: string, name: string, more: number): void {
  setCount(ctx, id, name, Math.min(DECISIVE, countOf(ctx.creature(id), name) + more));
}

const tallyOf = (creature: Creature): string =>
  `${counted(countOf(creature, SUCCESSES), 'success', 'successes')}, ${counted(countOf(creature, FAILURES), 'failure')}`;

/** For damage that is taken with no hit points. */
export function failDeathSaves(ctx: StepContext<Sheet>, { id, name }: Creature, count: number): void {
  setLife(ctx, id, 'dying');
  mark(ctx, id, FAILURES, count);
  const text = `${name} fails ${count === 1 ? 'a death save' : `${count} death saves`}`;
  ctx.tell({ text, aside: tallyOf(ctx.creature(id)), tone: 'harm', about: [id] });
  settleDeathSaves(ctx, id);
}

const judge: Test['judge'] = (over, [face]) =>
  face === 20 ? 'critical' : face === 1 ? 'fumble' : over >= 0 ? 'success' : 'failure';

const VERDICTS = { critical: 'Natural 20', fumble: 'Two failures' };

export function rollDeathSave(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  const { id, name } = creature;
  const label = `${name}’s death save`;
  const options = ctx.adjustments(`death save ${id}`, `${label}:`, SAVE_OPTIONS);
  const modifiers = [
    ...modifiersOf(OWNERS, creature, 'saves', 'death saves'),
    ...weariness(ctx.state.house, creature, 'save'),
    ...modifiersIn(options),
  ];
  const test: Test = {
    kind: 'save',
    roll: { dice: D20, bonuses: bonusesOf(modifiers) },
    against: { label: 'DC', value: DC },
    modifiers,
    judge,
    explain,
    verdicts: VERDICTS,
    decree: decreedBy(options.outcome),
  };
  const result = resolveTest(ctx, test, {
    purpose: 'death save',
    subject: id,
    label,
    detail: `So far: ${tallyOf(creature)}.`,
  });
  const { outcome } = result;
  const wakes = outcome === 'critical' && !has(creature, 'no healing');
  if (!wakes) mark(ctx, id, succeeds(outcome) ? SUCCESSES : FAILURES, outcome === 'fumble' ? 2 : 1);
  if (ctx.isWorded)
    ctx.tell({
      text: wakes ? label : `${label}: ${tallyOf(ctx.creature(id))}`,
      aside: scoreOf(result),
      verdict: verdictOf(result),
      isSave: true,
      about: [id],
      breakdown: breakdownOf(result),
    });
  if (wakes) heal(ctx, { target: id, amount: 1, by: null, text: `${name} regains 1 hit point` });
  settleDeathSaves(ctx, id);
}

export function stabilise(ctx: StepContext<Sheet>, id: string): void {
  if (ctx.creature(id).life === 'dying') setLife(ctx, id, 'down');
  settleDeathSaves(ctx, id);
}
