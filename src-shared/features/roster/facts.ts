import { z } from 'zod';
import { tileSchema } from '../../grid/geometry';
import { forAudience } from '../../model/audience';
import { creatureSchema, isHero, type Creature } from '../../model/creature';
import { defineFact } from '../../model/fact';
import { freeLookFor } from '../../model/hero-looks';
import { counterOriginSchema } from '../../model/resource';
import { everyoneIn, findCreature, withCreature, withFight, type PlayState } from '../../model/state';

const creature = z.string();

const changeableSchema = creatureSchema
  .pick({
    name: true,
    side: true,
    icon: true,
    colour: true,
    picture: true,
    size: true,
    hidden: true,
    maxHp: true,
    givenHp: true,
    hitDice: true,
    sheet: true,
    coins: true,
    origin: true,
  })
  .partial();

const but = (creatures: readonly Creature[], id: string): Creature[] =>
  creatures.filter((creature) => creature.id !== id);

function joined(state: PlayState, creature: Creature): PlayState {
  const { order, newcomers } = state.fight;
  const last = (ids: readonly string[]): string[] => [...ids.filter((id) => id !== creature.id), creature.id];
  return withFight(
    { ...state, creatures: [...state.creatures, creature] },
    { order: last(order), newcomers: last(newcomers) },
  );
}

/** One who comes over to the party gets a look of her own, and a hero who loses her chosen icon gets a free one. */
function withLook(state: PlayState, before: Creature, changes: Partial<Creature>): Partial<Creature> {
  const { side = before.side, icon = before.icon } = changes;
  if (!isHero({ side }) || (isHero(before) && icon === before.icon)) return changes;
  const look = freeLookFor(state, { ...before, ...changes });
  return { ...(isHero(before) ? { defaultIcon: look.defaultIcon } : look), ...changes };
}

/** What a hidden creature has dropped stays hidden when that creature leaves. */
function left(state: PlayState, id: string): PlayState {
  const isHidden = everyoneIn(state).some((creature) => creature.id === id && creature.hidden);
  return {
    ...state,
    creatures: but(state.creatures, id),
    away: but(state.away, id),
    looseItems: isHidden
      ? state.looseItems.map((item) => (item.owner === id ? forAudience(item, { hidden: true }) : item))
      : state.looseItems,
  };
}

/** A count of 0 is left out. */
function withCount(counters: Creature['counters'], key: string, count: number): Creature['counters'] {
  const kept: Creature['counters'] = {};
  for (const each in counters) if (each !== key || count !== 0) kept[each] = counters[each] ?? 0;
  if (count !== 0) kept[key] = count;
  return kept;
}

export const ROSTER_FACTS = {
  creatureJoined: defineFact({ creature: creatureSchema }, (state, { creature }) =>
    joined(state, isHero(creature) ? { ...freeLookFor(state, creature), ...creature } : creature),
  ),
  creatureLeft: defineFact({ creature }, (state, fact) => left(state, fact.creature)),
  creatureWithdrew: defineFact({ creature }, (state, fact) => {
    const hero = findCreature(state, fact.creature);
    const away = hero ? [...state.away, { ...hero, at: null }] : state.away;
    return { ...state, creatures: but(state.creatures, fact.creature), away };
  }),
  creatureReturned: defineFact({ creature }, (state, fact) => {
    const hero = state.away.find(({ id }) => id === fact.creature);
    return hero ? joined({ ...state, away: but(state.away, hero.id) }, hero) : state;
  }),
  creatureChanged: defineFact({ creature, changes: changeableSchema }, (state, fact) =>
    withCreature(state, fact.creature, (before) => withLook(state, before, fact.changes)),
  ),
  creatureMoved: defineFact({ creature, path: z.array(tileSchema).min(1) }, (state, fact) =>
    withCreature(state, fact.creature, ({ at }) => ({ at: fact.path.at(-1) ?? at })),
  ),
  counterSet: defineFact({ creature, key: z.string(), count: z.int() }, (state, fact) =>
    withCreature(state, fact.creature, ({ counters }) => ({
      counters: withCount(counters, fact.key, fact.count),
    })),
  ),
  /** Without `left`, the counter is full again, or gone if no sheet declares it. */
  countSet: defineFact(
    { creature, name: z.string(), left: z.int().optional() },
    (state, { creature, name, left }) =>
      withCreature(state, creature, ({ counts = [] }) => {
        const place = counts.findIndex((count) => count.name === name);
        return {
          counts: counts.toSpliced(
            place < 0 ? counts.length : place,
            1,
            ...(left === undefined ? [] : [{ name, left }]),
          ),
        };
      }),
  ),
  counterMade: defineFact({ creature, origin: counterOriginSchema }, (state, { creature, origin }) =>
    withCreature(state, creature, ({ counterOrigins = [] }) => ({
      counterOrigins: [...counterOrigins.filter(({ name }) => name !== origin.name), origin],
    })),
  ),
  combatStateSet: defineFact(
    { creature, combatState: z.unknown().optional() },
    (state, { creature, combatState }) => withCreature(state, creature, () => ({ combatState })),
  ),
};
