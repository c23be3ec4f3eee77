/** Disarm: weapons that are knocked loose, carried and handed back. */

import { z } from 'zod';
import { tileText } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { LooseItem } from '../../model/item';
import { findCreature } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { randomTileBeside } from './forced-movement';
import type { Sheet } from './sheet';
import { BARE_HANDS, WEAPON_FIELDS, weaponName } from './weapons';

const heldSchema = z.object({ weapon: WEAPON_FIELDS.schema, offHand: WEAPON_FIELDS.schema.nullable() });

function drop(ctx: StepContext<Sheet>, creature: Creature, item: LooseItem): void {
  const at = randomTileBeside(ctx, creature);
  ctx.emit({ type: 'itemLoosed', item: { ...item, holder: null, at } });
  ctx.tell({
    text: `${creature.name} drops ${item.name}`,
    ...(at && { aside: `at ${tileText(at)}` }),
    about: [creature.id, item.owner],
  });
}

export function disarm(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void {
  const { id, name, sheet } = creature;
  const { weapon, offHand } = sheet;
  if (weapon.die === '' && !offHand) return;
  ctx.emit({
    type: 'creatureChanged',
    creature: id,
    changes: { sheet: { ...sheet, weapon: BARE_HANDS, offHand: null } },
  });
  const what = offHand ? 'weapons' : weaponName(weapon);
  drop(ctx, creature, {
    id: ctx.ids.next(),
    name: `${name}’s ${what}`,
    what,
    owner: id,
    holder: null,
    at: null,
    item: { weapon, offHand },
  });
}

/** A weapon's owner wields it again, and anyone else only carries it. */
export function handTo(ctx: StepContext<Sheet>, { id, sheet }: Creature<Sheet>, item: LooseItem): void {
  if (item.owner !== id) return ctx.emit({ type: 'itemLoosed', item: { ...item, holder: id, at: null } });
  ctx.emit({ type: 'itemReturned', item: item.id });
  ctx.emit({
    type: 'creatureChanged',
    creature: id,
    changes: { sheet: { ...sheet, ...heldSchema.safeParse(item.item).data } },
  });
}

/** Whoever carries another's weapon drops it on being hurt. */
export function dropCarried(ctx: StepContext<Sheet>, id: string): void {
  for (const item of ctx.state.looseItems) if (item.holder === id) drop(ctx, ctx.creature(id), item);
}

export function gatherWeapons(ctx: StepContext<Sheet>): void {
  for (const item of ctx.state.looseItems) {
    const owner = findCreature(ctx.state, item.owner);
    if (owner) handTo(ctx, owner, item);
    else ctx.emit({ type: 'itemReturned', item: item.id });
  }
}
