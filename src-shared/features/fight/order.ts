import { readNumber } from '../../forms/fields';
import { stageOf } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { CommandOf } from '../../rules/registered';
import { leaveEndedFight } from '../../rules/rounds/fight';
import { INITIATIVE_LIMIT, placeAt, slotIn } from '../../rules/rounds/initiative';
import { refuse } from '../../util/refusal';
import { formatNumber, namesOf } from '../../util/text';

export function setInitiative<Sheet>(ctx: StepContext<Sheet>, { totals }: CommandOf<'initiative'>): void {
  leaveEndedFight(
    ctx,
    totals.map(({ creature }) => creature),
  );
  const creatures = ctx.targets(totals.map(({ creature }) => creature));
  const fighting = stageOf(ctx.state) === 'fighting';
  ctx.name(`Initiative for ${namesOf(creatures)}`);
  for (const { creature: id, total: text } of totals) {
    const cleared = text.trim() === '' && !fighting;
    const total = cleared ? null : readNumber('Initiative', text, -INITIATIVE_LIMIT, INITIATIVE_LIMIT);
    const changed = total !== ctx.state.fight.initiative[id];
    ctx.emit({ type: 'initiativeSet', creature: id, total });
    if (changed) ctx.system.round.onInitiative?.(ctx, ctx.creature(id), null);
    if (fighting && changed) slotIn(ctx, id);
    const aside = total === null ? 'to be rolled' : formatNumber(total);
    ctx.tell({ text: `${ctx.creature(id).name}’s initiative`, aside, about: [id] });
  }
}

export function reorder<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'reorder'>): void {
  const [moved, other] = [ctx.creature(command.creature), ctx.creature(command.other)];
  if (moved === other) refuse(`${moved.name} cannot go ${command.place} itself.`);
  const order = ctx.state.fight.order.filter((id) => id !== moved.id);
  const place = order.indexOf(other.id) + (command.place === 'after' ? 1 : 0);
  ctx.announce(`${moved.name} goes ${command.place} ${other.name}`, [moved, other]);
  placeAt(ctx, moved.id, order, place);
}
