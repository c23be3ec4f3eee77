import { z } from 'zod';
import { tileText } from '../../field/geometry';
import type { Ruling } from '../../play/ruling';
import { covers } from '../../play/space';
import { findCreature, type Creature, type LooseItem } from '../../play/state';
import type { Action } from '../../play/system';
import { refuse } from '../../refusal';
import { pay } from './economy';
import { randomTileBeside } from './forced';
import { provoke } from './opportunity';
import { BARE_HANDS, weaponSchema, type Sheet } from './sheet';
import { wasStopped } from './statuses';
import { areAdjacent } from './threat';
import { weaponName } from './weapons';

const heldSchema = z.object({ weapon: weaponSchema, offHand: weaponSchema.nullable() });

function drop(ruling: Ruling<Sheet>, creature: Creature, item: LooseItem): void {
  const at = randomTileBeside(ruling, creature);
  ruling.emit({ type: 'itemLoosed', item: { ...item, holder: null, at } });
  ruling.tell({
    text: `${creature.name} drops ${item.name}`,
    ...(at && { aside: `at ${tileText(at)}` }),
    about: [creature.id, item.owner],
  });
}

export function disarm(ruling: Ruling<Sheet>, creature: Creature<Sheet>): void {
  const { id, name, sheet } = creature;
  const { weapon, offHand } = sheet;
  if (weapon.die === '' && !offHand) return;
  ruling.emit({
    type: 'creatureChanged',
    creature: id,
    changes: { sheet: { ...sheet, weapon: BARE_HANDS, offHand: null } },
  });
  const what = offHand ? 'weapons' : weaponName(weapon);
  drop(ruling, creature, {
    id: ruling.ids.next(),
    name: `${name}’s ${what}`,
    what,
    owner: id,
    holder: null,
    at: null,
    item: { weapon, offHand },
  });
}

/** Its owner wields it again. Anyone else only carries it. */
function handTo(ruling: Ruling<Sheet>, { id, sheet }: Creature<Sheet>, item: LooseItem): void {
  if (item.owner !== id) return ruling.emit({ type: 'itemLoosed', item: { ...item, holder: id, at: null } });
  ruling.emit({ type: 'itemReturned', item: item.id });
  ruling.emit({
    type: 'creatureChanged',
    creature: id,
    changes: { sheet: { ...sheet, ...heldSchema.safeParse(item.item).data } },
  });
}

/** Whoever carries another's weapon drops it on being hurt. */
export function dropCarried(ruling: Ruling<Sheet>, id: string): void {
  for (const item of ruling.state.looseItems) if (item.holder === id) drop(ruling, ruling.creature(id), item);
}

export function gatherWeapons(ruling: Ruling<Sheet>): void {
  for (const item of ruling.state.looseItems) {
    const owner = findCreature(ruling.state, item.owner);
    if (owner) handTo(ruling, owner, item);
    else ruling.emit({ type: 'itemReturned', item: item.id });
  }
}

export const retrieve: Action<Sheet> = {
  key: 'retrieve',
  label: 'Pick up a weapon',
  help: 'Takes a dropped weapon from the tile underfoot. It is a minor action, and provokes.',
  targeted: false,
  options: [],
  perform(ruling, { actor }) {
    const rank = ({ at, owner }: LooseItem): number =>
      (at && !covers([at], actor) ? 2 : 0) + (owner === actor.id ? 0 : 1);
    const [item] = ruling.state.looseItems
      .filter(({ holder }) => holder === null)
      .sort((a, b) => rank(a) - rank(b));
    if (!item) refuse('No weapon is lying loose.');
    const text = `${actor.name} picks up ${item.name}`;
    ruling.name(text);
    const aside = pay(ruling, actor, 'minor') ?? 'minor';
    if (item.at && !covers([item.at], actor))
      ruling.object(`${actor.name} must stand on ${tileText(item.at)}, where it lies.`);
    provoke(ruling, actor.id, `${actor.name} stoops for a weapon`);
    if (wasStopped(ruling, actor)) return;
    ruling.tell({ text, aside, about: [actor.id, item.owner] });
    handTo(ruling, ruling.creature(actor.id), item);
  },
};

export const pass: Action<Sheet> = {
  key: 'pass',
  label: 'Pass a weapon',
  help: 'Hands a picked-up weapon to an adjacent creature, as a free action.',
  targeted: true,
  options: [],
  perform(ruling, { actor, targets: [target] }) {
    const item =
      ruling.state.looseItems.find(({ holder }) => holder === actor.id) ??
      refuse(`${actor.name} carries nobody’s weapon.`);
    if (!target) refuse('Choose who takes it.');
    ruling.announce(`${actor.name} passes ${item.name} to ${target.name}`, [actor, target]);
    pay(ruling, actor, 'free');
    if (actor.at && !areAdjacent(ruling.state, actor, target))
      ruling.object(`${target.name} is not next to ${actor.name}.`);
    handTo(ruling, target, item);
  },
};
