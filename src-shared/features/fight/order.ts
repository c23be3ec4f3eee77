import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { readNumber } from '../../forms/fields';
import { orderRowOf, pluralKindOf } from '../../model/order-rows';
import { findCreature, stageOf } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import type { ArgsOf } from '../../rules/registered';
import { leaveEndedFight } from '../../rules/rounds/fight';
import { INITIATIVE_LIMIT, placeAt, sharersWith, slotIn } from '../../rules/rounds/initiative';
import { isOut } from '../../rules/rounds/turns';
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
  // A total for one of a kind that shares its initiative is for all of them.
  const forKin = totals.flatMap(({ creature, total }) =>
    sharersWith(ctx.state, ctx.creature(creature))
      .filter((each) => !isOut(each) && !creatures.includes(each))
      .map(({ id }) => ({ creature: id, total })),
  );
  for (const { creature: id, total: text } of [...totals, ...uniqBy(forKin, ({ creature }) => creature)]) {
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
    row: arg.optional(arg.toggle('With the rest of its row', { tucked: 'whileEmpty' })),
  },
  setsUp: true,
  decide(ctx, command): void {
    const moved = ctx.creature(command.creature);
    const other = ctx.creature(command.other);
    const movers = command.row ? orderRowOf(ctx.state, moved.id) : [moved];
    if (movers.includes(other)) refuse(`${moved.name} cannot go ${command.place} itself.`);
    const who = movers.length > 1 ? `${pluralKindOf(moved.name)} go` : `${moved.name} goes`;
    ctx.announce(`${who} ${command.place} ${other.name}`, [...movers, other]);
    const isAfter = command.place === 'after';
    for (const { id } of isAfter ? movers.toReversed() : movers) {
      const order = ctx.state.fight.order.filter((each) => each !== id);
      placeAt(ctx, id, order, order.indexOf(other.id) + (isAfter ? 1 : 0));
    }
  },
});
