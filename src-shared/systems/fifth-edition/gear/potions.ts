/** Drinking a potion from the pack, or giving one to another. */

import { minBy, sumBy } from 'es-toolkit';
import { roughMean } from '../../../dice/mean';
import { itemCalled, itemsOf, takeOut } from '../../../features/inventory/kit';
import { defineFields, type Read } from '../../../forms/define';
import { text } from '../../../forms/specs';
import type { Values } from '../../../forms/values';
import type { Activity } from '../../../model/activity';
import { areAllies, type Creature } from '../../../model/creature';
import type { Item } from '../../../model/item';
import { payForActivity } from '../../../rules/abilities';
import { carryOut } from '../../../rules/activity/perform';
import { defineAction, type Action } from '../../../rules/system/actions';
import { refuse } from '../../../util/refusal';
import { is2024 } from '../house';
import { figuresIn } from '../sheet/gear-fields';
import type { Sheet } from '../sheet/sheet';
import { POTION, POTION_FIELDS } from './design-types';

const potionsOf = (creature: Creature): Item[] =>
  itemsOf(creature).filter(({ design }) => design?.kind === POTION.key);

const healingOf = ({ design }: Item): string | undefined => figuresIn(POTION_FIELDS, design?.raw ?? {}).heals;

function potionOf(owner: Creature, name: string | undefined): Item {
  const potions = potionsOf(owner);
  if (name === undefined)
    return (
      minBy(potions.filter(healingOf), (potion) => roughMean(healingOf(potion) ?? '')) ??
      refuse(`${owner.name} carries no potion that heals.`)
    );
  // Most potions' names start alike, so a word from the middle of one will do.
  const [first, second] = potions.filter((potion) => potion.name.toLowerCase().includes(name.toLowerCase()));
  const item = first && !second ? first : itemCalled(owner, name);
  return potions.includes(item) ? item : refuse(`${item.name} is not a potion.`);
}

function draughtOf(potion: Item, house: Values): Activity {
  const formula = healingOf(potion);
  return {
    name: potion.name,
    ...(is2024(house) && { cost: 'bonus' }),
    target: 'anyone',
    range: 1,
    effect: formula ? [{ kind: 'heal', amount: { formula } }] : [],
  };
}

const needsOneFrom = (giver: Creature, other: Creature): boolean =>
  other.id !== giver.id && areAllies(giver, other) && other.hp < other.maxHp && other.life !== 'dead';

const FIELDS = defineFields({ potion: text('Potion', 80, { blank: 'the weakest that heals', wide: true }) });

const potionAction = (own: Pick<Action<Sheet>, 'key' | 'label' | 'help' | 'targeted'>): Action<Sheet> =>
  defineAction<Sheet, Read<typeof FIELDS>>({
    ...own,
    hasButton: true,
    options: FIELDS,
    relevant: (actor, { creatures }) =>
      potionsOf(actor).length > 0 && (!own.targeted || creatures.some((each) => needsOneFrom(actor, each))),
    standing: (actor) => (own.targeted ? undefined : `${sumBy(potionsOf(actor), ({ count }) => count)} left`),
    card: (house) => [{ label: 'Takes', text: is2024(house) ? 'a bonus action' : 'an action' }],
    perform(ctx, use) {
      const { actor, targets } = use;
      if (own.targeted && targets.length !== 1) refuse('Choose the one creature that gets the potion.');
      const drinker = targets[0] ?? actor;
      const potion = potionOf(actor, use.options.potion);
      const activity = draughtOf(potion, ctx.state.house);
      const declared = { ...use, targets: [drinker], options: {} };
      if (drinker.id === actor.id) ctx.announce(`${actor.name} drinks ${potion.name}`, [actor]);
      else ctx.announce(`${actor.name} gives ${drinker.name} ${potion.name}`, [actor, drinker]);
      payForActivity(ctx, activity, declared);
      takeOut(ctx, actor, potion, 1);
      carryOut(ctx, activity, declared);
    },
  });

export const POTION_ACTIONS: readonly Action<Sheet>[] = [
  potionAction({
    key: 'drink',
    label: 'Drink a potion',
    help: 'Drinks a potion from the pack: an action in 2014, and a bonus action in 2024.',
    targeted: false,
  }),
  potionAction({
    key: 'administer',
    label: 'Give a potion',
    help: 'Gives a potion from the pack to a creature within 5 feet, even one that is down. It costs the same as drinking.',
    targeted: true,
  }),
];
