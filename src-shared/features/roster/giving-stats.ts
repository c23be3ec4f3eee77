import { SIDE_NAMES, type Side } from '../../model/creature';
import { foeSchema, type Foe } from '../../model/foe';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import { setHp, settleLife } from '../../rules/health';
import { carriedHp } from '../../rules/refit';
import type { CommandOf } from '../../rules/registered';
import { markNewCounters } from '../../rules/resources';
import { maxHpOf, maxHpText } from '../../rules/traits';
import { refuse } from '../../util/refusal';
import { specimenOf } from './foe-sheet';
import { findRoomFor } from './placing';

export const statsCommandFor = (
  { id, name, traits, abilities }: Foe,
  target: string,
  side: Side,
): CommandOf<'stats'> => ({ type: 'stats', target, side, foe: { id, name, traits, abilities } });

/** Gives a creature the sheet of a foe. It keeps its name and its token, so players do not learn which foe that is. */
export const giveStats = defineCommand({
  label: 'Stats from the bestiary',
  args: {
    target: arg.creature('Who'),
    side: arg.side,
    foe: arg.copy(foeSchema.pick({ id: true, name: true, traits: true, abilities: true })),
  },
  decide(ctx, { target, side, foe }): void {
    const creature = ctx.creature(target);
    const { id, name } = creature;
    ctx.name(`Stats for ${name}`);
    if (creature.side === 'party') refuse(`${name} is a hero, and has a sheet already.`);
    const { sheet, givenHp, hitDice = null, size, tokenless } = specimenOf(ctx.system, foe);
    if (tokenless ?? creature.tokenless)
      refuse(`${tokenless ? foe.name : name} is a lair or hazard, which has no creature’s stats.`);
    const maxHp = maxHpOf(ctx.system, { ...creature, side, origin: foe.id }, sheet, givenHp);
    const hp = carriedHp(ctx.system, creature, sheet, maxHp);
    const changes = { side, sheet, givenHp, hitDice, maxHp, size, origin: foe.id };
    ctx.emit({ type: 'creatureChanged', creature: id, changes });
    markNewCounters(ctx, creature);
    if (size > creature.size) findRoomFor(ctx, id, creature.at ?? undefined);
    setHp(ctx, creature, hp, null);
    const joins = side === creature.side ? '' : `, and joins the ${SIDE_NAMES[side]}`;
    ctx.tell({
      text: `${name} takes the stats of ${foe.name}${joins}`,
      aside: maxHpText(ctx.system, ctx.creature(id)),
      about: [id],
    });
    if (hp !== creature.hp && maxHp > 0) settleLife(ctx, id);
  },
});
