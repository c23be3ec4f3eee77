import { z } from 'zod';
import { tileText } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { LooseItem } from '../../model/item';
import { findCreature } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { covers } from '../../rules/space';
import type { Action } from '../../rules/system/actions';
import { refuse } from '../../util/refusal';
import { pay } from './economy';
import { randomTileBeside } from './forced-movement';
import { provoke } from './opportunity-attack';
import { BARE_HANDS, weaponSchema, type Sheet } from './sheet';
import { wasStopped } from './statuses';
import { areAdjacent } from './threat';
import { weaponName } from './weapons';

const heldSchema = z.object({ weapon: weaponSchema, offHand: weaponSchema.nullable() });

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

/** Its owner wields it again. Anyone else only carries it. */
function handTo(ctx: StepContext<Sheet>, { id, sheet }: Creature<Sheet>, item: LooseItem): void {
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

export const retrieve: Action<Sheet> = {
  key: 'retrieve',
  label: 'Pick up a weapon',
  help: 'Takes a dropped weapon from the tile underfoot. It is a minor action, and provokes.',
  targeted: false,
  options: [],
  perform(ctx, { actor }) {
    const rank = ({ at, owner }: LooseItem): number =>
      (at && !covers([at], actor) ? 2 : 0) + (owner === actor.id ? 0 : 1);
    const [item] = ctx.state.looseItems
      .filter(({ holder }) => holder === null)
      .sort((a, b) => rank(a) - rank(b));
    if (!item) refuse('No weapon is lying loose.');
    const text = `${actor.name} picks up ${item.name}`;
    ctx.name(text);
    const aside = pay(ctx, actor, 'minor') ?? 'minor';
    if (item.at && !covers([item.at], actor))
      ctx.forbid(`${actor.name} must stand on ${tileText(item.at)}, where it lies.`);
    provoke(ctx, actor.id, `${actor.name} stoops for a weapon`);
    if (wasStopped(ctx, actor)) return;
    ctx.tell({ text, aside, about: [actor.id, item.owner] });
    handTo(ctx, ctx.creature(actor.id), item);
  },
};

export const pass: Action<Sheet> = {
  key: 'pass',
  label: 'Pass a weapon',
  help: 'Hands a picked-up weapon to an adjacent creature, as a free action.',
  targeted: true,
  options: [],
  perform(ctx, { actor, targets: [target] }) {
    const item =
      ctx.state.looseItems.find(({ holder }) => holder === actor.id) ??
      refuse(`${actor.name} carries nobody’s weapon.`);
    if (!target) refuse('Choose who takes it.');
    ctx.announce(`${actor.name} passes ${item.name} to ${target.name}`, [actor, target]);
    pay(ctx, actor, 'free');
    if (actor.at && !areAdjacent(ctx.state, actor, target))
      ctx.forbid(`${target.name} is not next to ${actor.name}.`);
    handTo(ctx, target, item);
  },
};
