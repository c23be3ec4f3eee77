import { z } from 'zod';
import { readNumber } from '../../forms/fields';
import { findCreature, stageOf } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import type { ArgsOf } from '../../rules/registered';
import { leaveEndedFight } from '../../rules/rounds/fight';
import { INITIATIVE_LIMIT, placeAt, slotIn } from '../../rules/rounds/initiative';
import { refuse } from '../../util/refusal';
import { formatNumber, namesOf } from '../../util/text';
import * as arg from '../../rules/commands/args';

export function setInitiative(ctx: StepContext, { totals }: ArgsOf<'initiative'>): void {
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

const totalsSchema = z.array(z.object({ creature: z.string(), total: z.string() }));

const totalParts = (
  { state }: arg.ArgContext,
  { totals }: { totals: z.infer<typeof totalsSchema> },
): arg.Part[] => [
  ...arg.ownerParts('totals', totals),
  ...totals.map(({ creature, total }, nth) => {
    const box = arg.text(findCreature(state, creature)?.name ?? 'Someone', { blank: 'rolled' });
    return arg.part(`total ${nth}`, box, total, (total) => ({
      totals: totals.with(nth, { creature, total }),
    }));
  }),
];

export const initiative = defineCommand({
  label: 'Initiative',
  args: {
    totals: arg.custom(totalsSchema, totalParts, (table) => {
      const someone = arg.likeliestActor(table);
      return someone && [{ creature: someone.id, total: '' }];
    }),
  },
  setsUp: true,
  decide: (ctx, command): void => setInitiative(ctx, command),
});

export const reorder = defineCommand({
  label: 'Another place in the order',
  args: {
    creature: arg.creature(),
    place: arg.choice('Goes', { before: 'Before', after: 'After' }),
    other: arg.creature('Whom'),
  },
  setsUp: true,
  decide(ctx, command): void {
    const moved = ctx.creature(command.creature);
    const other = ctx.creature(command.other);
    if (moved === other) refuse(`${moved.name} cannot go ${command.place} itself.`);
    const order = ctx.state.fight.order.filter((id) => id !== moved.id);
    const place = order.indexOf(other.id) + (command.place === 'after' ? 1 : 0);
    ctx.announce(`${moved.name} goes ${command.place} ${other.name}`, [moved, other]);
    placeAt(ctx, moved.id, order, place);
  },
});
