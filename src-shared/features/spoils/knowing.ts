import { isEnchanted, isUnknown, type Find } from '../../model/find';
import type { Item } from '../../model/item';
import { heroesIn } from '../../model/state';
import { defineCommand, type Given } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { refuse } from '../../util/refusal';
import { allOf, normalized } from '../../util/text';
import { lengthOf, letTimePass } from '../clock/clock';
import { itemCalled, itemsOf, wornBy, type Worn } from '../inventory/kit';
import { spoilOf, THING_ARGS } from './claiming';
import * as arg from '../../rules/commands/args';

export const USUAL_STUDY = '1 hour';

/** A thing wherever it is, and how to change what is known of it there. */
interface Located {
  item: Item;
  rewrite(find: Find): void;
}

const inUse = (ctx: StepContext, id: string, { slot, item }: Worn): Located => ({
  item,
  rewrite(find) {
    const sheet = slot.find?.with(ctx.creature(id).sheet, { ...find, note: item.note });
    if (sheet) ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet } });
  },
});

/** A slot's key names what is in it, which tells that from a thing of the same name in the pack. */
function locate(ctx: StepContext, { creature, item: text }: Given<typeof THING_ARGS>): Located {
  if (creature === undefined) {
    const item = spoilOf(ctx.state, text);
    return { item, rewrite: (find) => ctx.emit({ type: 'spoilSet', item: { ...item, find } }) };
  }
  const owner = ctx.creature(creature);
  const worn = wornBy(ctx.system, owner);
  const inSlot = worn.find(({ slot }) => slot.key === normalized(text));
  const isPacked = itemsOf(owner).some(({ name }) => name === text);
  if (inSlot && !isPacked) return inUse(ctx, creature, inSlot);
  const item = itemCalled({ ...owner, items: [...itemsOf(owner), ...worn.map((each) => each.item)] }, text);
  const piece = worn.find((each) => each.item === item);
  if (piece) return inUse(ctx, creature, piece);
  return { item, rewrite: (find) => ctx.emit({ type: 'itemSet', creature, item: { ...item, find } }) };
}

function setKnown(ctx: StepContext, { item, rewrite }: Located, known: boolean): void {
  const { name, find } = item;
  if (!find || !isEnchanted(find)) refuse(`${name} bears no enchantment.`);
  if (known === Boolean(find.known))
    refuse(`Players ${known ? 'already know' : 'do not know'} what ${name} does.`);
  rewrite({ ...find, known });
  if (!known) return;
  const enchantments = (find.enchantments ?? []).map((each) => each.name);
  ctx.emit({ type: 'identified', name, enchantments });
  ctx.tell({ text: `${name} proves to bear ${allOf(enchantments)}`, about: [] });
}

export const study = defineCommand({
  label: 'Studying a thing',
  args: { ...THING_ARGS, time: arg.text('How long', { blank: USUAL_STUDY }) },
  decide(ctx, command): void {
    const located = locate(ctx, command);
    ctx.name(`Study ${located.item.name}`);
    const wait = { how: 'wait', time: command.time.trim() || USUAL_STUDY, options: {} } as const;
    const until = ctx.state.clock + lengthOf(ctx.state, wait);
    letTimePass.decide(ctx, wait);
    if (ctx.state.clock === until) setKnown(ctx, located, true);
  },
});

export const identify = defineCommand({
  label: 'Identifying a thing',
  args: { ...THING_ARGS, known: arg.toggle('Known to players') },
  decide(ctx, command): void {
    const located = locate(ctx, command);
    ctx.announce(`${command.known ? 'Reveal' : 'Hide'} the enchantment of ${located.item.name}`);
    setKnown(ctx, located, command.known);
  },
});

export function learnFromUse(ctx: StepContext): void {
  for (const hero of heroesIn(ctx.state)) {
    for (const worn of wornBy(ctx.system, hero))
      if (isUnknown(worn.item.find)) setKnown(ctx, inUse(ctx, hero.id, worn), true);
  }
}
