import { z } from 'zod';
import { audienceOf, forAudience } from '../../model/audience';
import { lifeSchema } from '../../model/creature';
import { effectSchema, type Effect } from '../../model/effect';
import { defineFact } from '../../model/fact';
import { cause } from '../../model/log-entry';
import { withCreature, type PlayState } from '../../model/state';

const creature = z.string();

const withEffects = (state: PlayState, id: string, change: (effects: Effect[]) => Effect[]): PlayState =>
  withCreature(state, id, ({ effects }) => ({ effects: change(effects) }));

/** V8 gives `map` another kind of array once it has compiled it, and every rule that reads effects is then compiled again. */
const withEffect = (
  state: PlayState,
  bearer: string,
  id: string,
  change: (effect: Effect) => Effect,
): PlayState =>
  withEffects(state, bearer, (effects) => {
    const at = effects.findIndex((effect) => effect.id === id);
    const old = effects[at];
    return old ? effects.with(at, change(old)) : effects;
  });

const withTurnsLeft = (effect: Effect, turns: number): Effect =>
  effect.duration.kind === 'turn'
    ? Object.assign({}, effect, { duration: Object.assign({}, effect.duration, { turns }) })
    : effect;

export const CONDITION_FACTS = {
  hpChanged: defineFact({ creature, from: z.int(), to: z.int(), by: creature.nullable() }, (state, fact) =>
    withCreature(state, fact.creature, () => ({ hp: fact.to })),
  ),
  /** The damage as it was dealt, before temporary HP or a floor on hit points took any of it. */
  harmed: defineFact({
    creature,
    amount: z.int(),
    by: creature.nullable(),
    /** The counter at which it stopped, where none of it reached hit points. */
    counter: z.string().optional(),
    cause,
  }),
  tempHpChanged: defineFact({ creature, from: z.int(), to: z.int() }, (state, fact) =>
    withCreature(state, fact.creature, () => ({ tempHp: fact.to })),
  ),
  lifeChanged: defineFact({ creature, from: lifeSchema, to: lifeSchema }, (state, fact) =>
    withCreature(state, fact.creature, () => ({ life: fact.to })),
  ),
  effectBegan: defineFact({ creature, effect: effectSchema }, (state, fact) =>
    withEffects(state, fact.creature, (effects) => [...effects, fact.effect]),
  ),
  /** The effect keeps the audience that it has. */
  effectChanged: defineFact({ creature, effect: effectSchema }, (state, fact) =>
    withEffect(state, fact.creature, fact.effect.id, (old) => forAudience(fact.effect, audienceOf(old))),
  ),
  effectCounted: defineFact({ creature, effect: z.string(), turns: z.int().min(0) }, (state, fact) =>
    withEffect(state, fact.creature, fact.effect, (effect) => withTurnsLeft(effect, fact.turns)),
  ),
  effectEnded: defineFact({ creature, effect: z.string() }, (state, fact) =>
    withEffects(state, fact.creature, (effects) => effects.filter(({ id }) => id !== fact.effect)),
  ),
};
