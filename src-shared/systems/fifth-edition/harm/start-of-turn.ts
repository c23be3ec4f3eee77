/** What a creature's wounds do as its turn starts: they close, or they bring it nearer to death. */

import type { Creature } from '../../../model/creature';
import type { StepContext } from '../../../rules/context';
import { heal } from '../../../rules/damage';
import { setLife } from '../../../rules/health';
import type { Dying } from '../../../rules/system/rests';
import { has } from '../creature/statuses';
import { traitOf } from '../creature/traits';
import { beginRun } from '../rolls/charge';
import type { Sheet } from '../sheet/sheet';
import { makesDeathSaves, regeneratesFromNothing, rollDeathSave, stabilise } from './dying';

const STOPPED = 'regeneration stopped';

const banesOf = (creature: Creature): string[] =>
  traitOf(creature, 'regeneration')?.values[1]?.split(' or ') ?? [];

export function stopRegeneration(ctx: StepContext<Sheet>, creature: Creature, type: string): void {
  if (banesOf(creature).includes(type)) ctx.setCounter(creature, STOPPED, 1);
}

function regenerate(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  const trait = traitOf(creature, 'regeneration');
  if (!trait) return;
  const { id, name, hp, maxHp, life, counters } = creature;
  ctx.setCounter(creature, STOPPED, 0);
  if (hp === maxHp || life === 'dead' || (hp === 0 && !regeneratesFromNothing(creature))) return;
  if (counters[STOPPED] || (has(creature, 'in sunlight') && banesOf(creature).includes('sunlight')))
    return ctx.tell({ text: `${name} does not regenerate`, about: [id] });
  const amount = Number(trait.values[0]);
  heal(ctx, { target: id, amount, by: null, text: `${name} regenerates ${amount}` });
}

export function startOfTurn(ctx: StepContext<Sheet>, { id }: Creature): void {
  beginRun(ctx, ctx.creature(id));
  regenerate(ctx, ctx.creature(id));
  const creature = ctx.creature(id);
  if (creature.life !== 'dying') return;
  if (regeneratesFromNothing(creature) && !makesDeathSaves(creature)) setLife(ctx, id, 'dead');
  else rollDeathSave(ctx, creature);
}

function offerHelp(ctx: StepContext<Sheet>, { id, name, life }: Creature): void {
  if (life !== 'dying') return;
  const answer = ctx.ask({
    key: `stabilise ${id}`,
    about: id,
    label: `Is ${name} stabilised before time passes?`,
    detail: `If not, ${name} makes a death save each round.`,
    choices: [
      { value: 'no', label: 'Roll the death saves' },
      { value: 'yes', label: 'Stabilise first' },
    ],
  });
  if (answer === 'yes') stabilise(ctx, id);
}

export const DYING: Dying<Sheet> = { is: ({ life }) => life === 'dying', offerHelp, round: startOfTurn };
