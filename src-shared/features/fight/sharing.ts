import { uniqBy } from 'es-toolkit';
import { kindKeyOf, kinOf, pluralKindOf } from '../../model/order-rows';
import { defineCommand } from '../../rules/commands/define';
import { leaveEndedFight } from '../../rules/rounds/fight';
import { setSharing, shareInitiative } from '../../rules/rounds/sharing';
import { allOf, formatNumber } from '../../util/text';
import * as arg from '../../rules/commands/args';

export const together = defineCommand({
  label: 'One initiative for a kind of foe',
  args: {
    /** Each stands for all of its kind, who take its total. */
    targets: arg.creatures('Of the kind of'),
    shared: arg.toggle('Shared', { initial: () => true }),
  },
  setsUp: true,
  decide(ctx, { targets, shared }): void {
    leaveEndedFight(ctx, targets);
    const named = ctx.targets(targets);
    // "The foes" may take in a lair, which is passed over.
    const ofKinds = uniqBy(named.filter(kindKeyOf), kindKeyOf);
    const models = ofKinds.length > 0 ? ofKinds : named;
    const verb = shared ? 'share an initiative' : 'no longer share an initiative';
    ctx.name(`${allOf(models.map(({ name }) => pluralKindOf(name)))} ${verb}`);
    for (const model of models) {
      const total = shared ? shareInitiative(ctx, model) : void setSharing(ctx, model, false);
      ctx.tell({
        text: `${pluralKindOf(model.name)} ${verb}`,
        ...(total !== undefined && { aside: formatNumber(total) }),
        about: kinOf(ctx.state, model).map(({ id }) => id),
      });
    }
  },
});
