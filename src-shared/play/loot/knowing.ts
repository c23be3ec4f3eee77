import { refuse } from '../../refusal';
import { allOf, folded } from '../../text';
import { lengthOf, letTimePass } from '../clock';
import type { CommandOf } from '../commands';
import { itemCalled, itemsOf, wornBy, type Worn } from '../kit';
import type { Ruling } from '../ruling';
import { heroesIn, type Item } from '../state';
import { spoilOf } from './claiming';
import { isEnchanted, isUnknown, type Find } from './find';

export const USUAL_STUDY = '1 hour';

/** A thing wherever it is, and how to change what is known of it there. */
interface Located {
  item: Item;
  rewrite(find: Find): void;
}

const inUse = (ruling: Ruling, id: string, { slot, item }: Worn): Located => ({
  item,
  rewrite(find) {
    const sheet = slot.find?.with(ruling.creature(id).sheet, { ...find, note: item.note });
    if (sheet) ruling.emit({ type: 'creatureChanged', creature: id, changes: { sheet } });
  },
});

/** A slot's key names what is in it, which tells that from a thing of the same name in the pack. */
function locate(ruling: Ruling, { creature, item: text }: CommandOf<'study' | 'identify'>): Located {
  if (creature === undefined) {
    const item = spoilOf(ruling.state, text);
    return { item, rewrite: (find) => ruling.emit({ type: 'spoilSet', item: { ...item, find } }) };
  }
  const owner = ruling.creature(creature);
  const worn = wornBy(ruling.system, owner);
  const inSlot = worn.find(({ slot }) => slot.key === folded(text));
  const isPacked = itemsOf(owner).some(({ name }) => name === text);
  if (inSlot && !isPacked) return inUse(ruling, creature, inSlot);
  const item = itemCalled({ ...owner, items: [...itemsOf(owner), ...worn.map((each) => each.item)] }, text);
  const piece = worn.find((each) => each.item === item);
  if (piece) return inUse(ruling, creature, piece);
  return { item, rewrite: (find) => ruling.emit({ type: 'itemSet', creature, item: { ...item, find } }) };
}

function setKnown(ruling: Ruling, { item, rewrite }: Located, known: boolean): void {
  const { name, find } = item;
  if (!find || !isEnchanted(find)) refuse(`${name} bears no enchantment.`);
  if (known === Boolean(find.known))
    refuse(`Players ${known ? 'already know' : 'do not know'} what ${name} does.`);
  rewrite({ ...find, known });
  if (!known) return;
  const enchantments = (find.enchantments ?? []).map((each) => each.name);
  ruling.emit({ type: 'identified', name, enchantments });
  ruling.tell({ text: `${name} proves to bear ${allOf(enchantments)}`, about: [] });
}

export function study(ruling: Ruling, command: CommandOf<'study'>): void {
  const located = locate(ruling, command);
  ruling.name(`Study ${located.item.name}`);
  const wait = { type: 'time', how: 'wait', time: command.time.trim() || USUAL_STUDY, options: {} } as const;
  const until = ruling.state.clock + lengthOf(ruling.state, wait);
  letTimePass(ruling, wait);
  if (ruling.state.clock === until) setKnown(ruling, located, true);
}

export function identify(ruling: Ruling, command: CommandOf<'identify'>): void {
  const located = locate(ruling, command);
  ruling.announce(`${command.known ? 'Reveal' : 'Hide'} the enchantment of ${located.item.name}`);
  setKnown(ruling, located, command.known);
}

export function learnFromUse(ruling: Ruling): void {
  for (const hero of heroesIn(ruling.state)) {
    for (const worn of wornBy(ruling.system, hero))
      if (isUnknown(worn.item.find)) setKnown(ruling, inUse(ruling, hero.id, worn), true);
  }
}
