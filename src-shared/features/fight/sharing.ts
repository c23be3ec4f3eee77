import { uniqBy } from 'es-toolkit';
import type { Creature } from '../../model/creature';
import { kindKeyOf, kinOf, pluralKindOf } from '../../model/order-rows';
import { stageOf } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { leaveEndedFight } from '../../rules/rounds/fight';
import { followInitiative, slotIn } from '../../rules/rounds/initiative';
import { isOut } from '../../rules/rounds/turns';
import { refuse } from '../../util/refusal';
import { allOf, formatNumber } from '../../util/text';
import * as arg from '../../rules/commands/args';

function setSharing(ctx: StepContext, creature: Creature, shared: boolean): void {
  const kind =
    kindKeyOf(creature) ??
    refuse(
      `${creature.name} is a ${creature.tokenless ? 'lair or hazard' : 'hero'}, and shares no initiative.`,
    );
  ctx.emit({ type: 'sharingSet', kind, shared });
}

/** Has a creature's kind share one initiative. Gives the total that they take, if any of them has one yet. */
export function shareInitiative(ctx: StepContext, creature: Creature): number | undefined {
  setSharing(ctx, creature, true);
  const kin = kinOf(ctx.state, creature).filter((each) => !isOut(each));
  const leader = [creature, ...kin].find((each) => !isOut(each) && each.id in ctx.state.fight.initiative);
  if (!leader) return undefined;
  const followers = kin.filter(({ id }) => id !== leader.id);
  // Their old totals go first, so that each is placed by the leader and not by one that has yet to move.
  for (const { id } of followers) ctx.emit({ type: 'initiativeSet', creature: id, total: null });
  for (const follower of followers) {
    followInitiative(ctx, follower, leader);
    if (stageOf(ctx.state) === 'fighting') slotIn(ctx, follower.id);
  }
  return ctx.state.fight.initiative[leader.id];
}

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
