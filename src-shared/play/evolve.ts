import { evolveEncounter } from './encounters/facts';
import { evolveExploration, isExplorationFact } from './exploration/facts';
import type { Fact } from './facts';
import { evolveField } from './field-facts';
import { evolveSpoils } from './loot/facts';
import { evolveScene } from './scenes/model';
import { audienceOf, forAudience } from './secrecy/audience';
import { evolveSecrecy, numbersKept } from './secrecy/facts';
import {
  everyoneIn,
  findCreature,
  freshFight,
  type Creature,
  type Effect,
  type Fight,
  type Item,
  type PlayState,
} from './state';
import { evolveTraps } from './traps/facts';

const withFight = (state: PlayState, changes: Partial<Fight>): PlayState => ({
  ...state,
  fight: { ...state.fight, ...changes },
});

function withCreature(
  state: PlayState,
  id: string,
  change: (creature: Creature) => Partial<Creature>,
): PlayState {
  const changed = (creatures: readonly Creature[]): Creature[] =>
    creatures.map((creature) => (creature.id === id ? { ...creature, ...change(creature) } : creature));
  return state.away.some((hero) => hero.id === id)
    ? { ...state, away: changed(state.away) }
    : { ...state, creatures: changed(state.creatures) };
}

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

function withItem(items: readonly Item[], item: Item): Item[] {
  const at = items.findIndex(({ name }) => name === item.name);
  return items.toSpliced(at < 0 ? items.length : at, 1, ...(item.count > 0 ? [item] : []));
}

const withEffects = (state: PlayState, id: string, change: (effects: Effect[]) => Effect[]): PlayState =>
  withCreature(state, id, ({ effects }) => ({ effects: change(effects) }));

const withTurnsLeft = (effect: Effect, turns: number): Effect =>
  effect.duration.kind === 'turn' ? { ...effect, duration: { ...effect.duration, turns } } : effect;

function postponed(effect: Effect, seconds: number): Effect {
  const { duration } = effect;
  if (duration.kind !== 'lasting' || !duration.expiry) return effect;
  const expiry = { ...duration.expiry, clock: duration.expiry.clock + seconds };
  return { ...effect, duration: { ...duration, expiry } };
}

/** Time stands still in a paused fight, so its conditions keep the time that they have left. */
function withClock(state: PlayState, clock: number): PlayState {
  const paused = state.paused?.map((table) => ({
    ...table,
    creatures: table.creatures.map((creature) => ({
      ...creature,
      effects: creature.effects.map((effect) => postponed(effect, clock - state.clock)),
    })),
  }));
  return { ...state, clock, ...(paused && { paused }) };
}

function withInitiative(state: PlayState, id: string, total: number | null): PlayState {
  const others = Object.entries(state.fight.initiative).filter(([other]) => other !== id);
  return withFight(state, {
    initiative: Object.fromEntries(total === null ? others : [...others, [id, total]]),
  });
}

/** Applies one fact. It knows no rule and never refuses, so a fixed rule cannot rewrite an old game. */
export function evolve(state: PlayState, fact: Fact): PlayState {
  const { fight } = state;
  switch (fact.type) {
    case 'named':
    case 'told':
    case 'overruled':
    case 'harmed':
      return state;
    case 'secret':
    case 'stepHidden':
    case 'effectAudienceSet':
    case 'looseItemAudienceSet':
    case 'sceneAudienceSet':
    case 'foeHidden':
    case 'foesNumbered':
      return evolveSecrecy(state, fact);
    case 'rolled':
      return { ...state, lastRoll: fact.roll };
    case 'houseRuleSet':
      return { ...state, house: { ...state.house, [fact.key]: fact.value } };
    case 'diceHabitSet':
      return { ...state, diceHabits: { ...state.diceHabits, [fact.side]: fact.habit } };
    case 'clockSet':
      return withClock(state, fact.to);
    case 'sceneSet':
    case 'sceneTried':
    case 'sceneClosed':
      return evolveScene(state, fact);
    case 'fieldLaid':
    case 'encounterSet':
    case 'waveSpent':
    case 'rewardHeld':
    case 'rewardReleased':
    case 'tablePaused':
    case 'tableResumed':
      return evolveEncounter(state, fact);
    case 'spoilSet':
    case 'bodySet':
    case 'spoilsCoinsSet':
    case 'spoilsExperienceSet':
    case 'lootOffered':
    case 'raresParted':
    case 'identified':
      return evolveSpoils(state, fact);
    case 'nightSet':
      return { ...state, nightOpen: fact.open };

    case 'creatureJoined':
      return joined(state, fact.creature);
    case 'creatureLeft':
      return left(state, fact.creature);
    case 'creatureWithdrew': {
      const hero = findCreature(state, fact.creature);
      const away = hero ? [...state.away, { ...hero, at: null }] : state.away;
      return { ...state, creatures: but(state.creatures, fact.creature), away };
    }
    case 'creatureReturned': {
      const hero = state.away.find(({ id }) => id === fact.creature);
      return hero ? joined({ ...state, away: but(state.away, hero.id) }, hero) : state;
    }
    case 'creatureChanged':
      return withCreature(state, fact.creature, () => fact.changes);
    case 'hpChanged':
      return withCreature(state, fact.creature, () => ({ hp: fact.to }));
    case 'tempHpChanged':
      return withCreature(state, fact.creature, () => ({ tempHp: fact.to }));
    case 'lifeChanged':
      return withCreature(state, fact.creature, () => ({ life: fact.to }));
    case 'effectBegan':
      return withEffects(state, fact.creature, (effects) => [...effects, fact.effect]);
    case 'effectChanged':
      return withEffects(state, fact.creature, (effects) =>
        effects.map((effect) =>
          effect.id === fact.effect.id ? forAudience(fact.effect, audienceOf(effect)) : effect,
        ),
      );
    case 'effectCounted':
      return withEffects(state, fact.creature, (effects) =>
        effects.map((effect) => (effect.id === fact.effect ? withTurnsLeft(effect, fact.turns) : effect)),
      );
    case 'effectEnded':
      return withEffects(state, fact.creature, (effects) => effects.filter(({ id }) => id !== fact.effect));

    case 'itemSet':
      return withCreature(state, fact.creature, ({ items = [] }) => ({ items: withItem(items, fact.item) }));
    case 'tallySet':
      return withCreature(state, fact.creature, ({ tallies }) => ({
        tallies: Object.fromEntries(
          Object.entries({ ...tallies, [fact.key]: fact.count }).filter(([, count]) => count !== 0),
        ),
      }));
    case 'postureSet':
      return withCreature(state, fact.creature, () => ({ posture: fact.posture }));
    case 'creatureMoved':
      return withCreature(state, fact.creature, ({ at }) => ({ at: fact.path.at(-1) ?? at }));
    case 'itemLoosed':
      return {
        ...state,
        looseItems: [...state.looseItems.filter(({ id }) => id !== fact.item.id), fact.item],
      };
    case 'itemReturned':
      return { ...state, looseItems: state.looseItems.filter(({ id }) => id !== fact.item) };
    case 'trapsLaid':
    case 'trapsRemoved':
    case 'trapTurned':
    case 'alarmSet':
      return evolveTraps(state, fact);
    case 'fieldCleared':
      return {
        ...state,
        field: null,
        traps: [],
        alarm: null,
        creatures: state.creatures.map((creature) => ({ ...creature, at: null })),
        looseItems: state.looseItems.map((item) => ({ ...item, at: null })),
      };

    case 'fightPrepared':
      return {
        ...state,
        ...(state.encounter && { encounter: undefined }),
        fight: {
          ...freshFight(fact.number),
          ...numbersKept(state),
          order: state.creatures.map(({ id }) => id),
        },
      };
    case 'positionReached':
      return withFight(state, { position: fact.position });
    case 'surpriseSet':
      return withFight(state, { surprised: fact.surprised });
    case 'initiativeSet':
      return withInitiative(state, fact.creature, fact.total);
    case 'orderSet':
      return withFight(state, { order: fact.order });
    case 'roundBegan':
      return withFight(state, {
        round: fact.round,
        roundsBegun: fight.roundsBegun + 1,
        called: [],
        newcomers: [],
        late: [],
      });
    case 'latenessSet':
      return withFight(state, {
        late: [...fight.late.filter((id) => id !== fact.creature), ...(fact.late ? [fact.creature] : [])],
      });
    case 'roundRenumbered':
      return withFight(state, { round: fact.round });
    case 'cutInNamed':
      return withFight(state, { cutIn: fact.creature });
    case 'turnBegan':
      return withFight(state, {
        active: fact.creature,
        called: [...fight.called, fact.creature],
        cutIn: null,
      });
    case 'beatBegan':
      return withFight(state, { active: fact.creature, beat: fact.beat });
    case 'turnPassed':
      return withFight(state, { called: [...fight.called, fact.creature], cutIn: null });
    case 'actionsSet':
      return withFight(state, { actionsLeft: fact.left });
    case 'turnEnded':
      return withFight(state, { active: null, beat: null, actionsLeft: [] });
    default:
      return isExplorationFact(fact)
        ? evolveExploration(state, fact)
        : { ...state, field: evolveField(state.field, fact) };
  }
}
