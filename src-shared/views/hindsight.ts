import type { Game } from '../engine/game';
import { PLAY_FOLD, type Step } from '../engine/step';
import { indexed } from '../log/packed';
import { forAudience, stepOfId, type Audience } from '../model/audience';
import { isNpc, type Creature } from '../model/creature';
import type { Effect } from '../model/effect';
import { locationOf } from '../model/focus';
import { findCreature, type PlayState } from '../model/state';
import type { Fact } from '../rules/registered';
import { actorOf } from '../rules/secret';
import { isSeen } from '../rules/sight';

type Hiding =
  { of: 'effect'; id: string; audience: Audience } | { of: 'creature' | 'step'; id: string; hidden: boolean };

/** What a fact hides or reveals, if anything. */
function hidingBy(fact: Fact): Hiding | undefined {
  if (fact.type === 'effectAudienceSet') return { of: 'effect', id: fact.effect, audience: fact.audience };
  if (fact.type === 'foeHidden') return { of: 'creature', id: fact.creature, hidden: true };
  if (fact.type === 'stepHidden') return { of: 'step', id: fact.step, hidden: fact.hidden };
  if (fact.type === 'creatureJoined' && fact.creature.hidden)
    return { of: 'creature', id: fact.creature.id, hidden: true };
  if (fact.type === 'creatureChanged' && fact.changes.hidden !== undefined)
    return { of: 'creature', id: fact.creature, hidden: fact.changes.hidden };
  return undefined;
}

const hidingFactsOf = indexed(({ facts }: Step): readonly Fact[] => facts.filter(hidingBy));

/**
 * The steps, effects and creatures that the DM has hidden or revealed after the fact. The log is never rewritten, so
 * the players' account of the past is read through this. It is worked out from the steps, and is no part of the state.
 */
export class Hindsight {
  readonly #steps = new Map<string, boolean>();
  readonly #effects = new Map<string, Audience>();
  readonly #creatures = new Map<string, boolean>();

  /** `now` is the table after the last of the steps. */
  constructor(
    public now: PlayState,
    steps: readonly Step[] = [],
  ) {
    for (const step of steps) this.read(hidingFactsOf(step));
  }

  read(facts: readonly Fact[]): void {
    for (const fact of facts) {
      const hiding = hidingBy(fact);
      if (hiding?.of === 'effect') this.#effects.set(hiding.id, hiding.audience);
      else if (hiding) (hiding.of === 'step' ? this.#steps : this.#creatures).set(hiding.id, hiding.hidden);
    }
  }

  /** Whether the DM has hidden the step afterwards or revealed it, or nothing where neither has happened. */
  verdictOn({ id }: Step): boolean | undefined {
    return this.#steps.get(id);
  }

  effect(effect: Effect): Effect {
    const { id, cause } = effect;
    const audience = this.#effects.get(id);
    if (audience) return forAudience(effect, audience);
    // An effect that ended before its step or its cause was hidden has no fact of its own to hide it.
    const sharesSecret =
      this.#steps.get(stepOfId(id)) ||
      (cause !== undefined && (this.#effects.get(cause)?.hidden ?? this.#steps.get(stepOfId(cause))));
    return sharesSecret && !effect.hidden ? forAudience(effect, { hidden: true }) : effect;
  }

  /** A past creature is hidden if it was then or is now. For one that has left, now means when it left. */
  creature(creature: Creature): Creature {
    const hidden = creature.hidden || this.#isHidden(creature);
    const effects = creature.effects.map((effect) => this.effect(effect));
    const counterOrigins = creature.counterOrigins?.map((origin) =>
      this.#hidesCountersOf(origin.madeIn, creature) ? { ...origin, hidden: true } : origin,
    );
    const isSame =
      !counterOrigins &&
      hidden === creature.hidden &&
      effects.every((effect, at) => effect === creature.effects[at]);
    return isSame ? creature : { ...creature, hidden, effects, ...(counterOrigins && { counterOrigins }) };
  }

  /** A past table without what the DM has hidden since, so that looking back does not undo the hiding. */
  table(then: PlayState): PlayState {
    if (then === this.now) return then;
    const creatures = then.creatures.map((creature) => this.creature(creature));
    const looseItems = then.looseItems.map((item) =>
      this.#creatures.get(item.owner) || this.#steps.get(stepOfId(item.id))
        ? { ...item, hidden: true }
        : item,
    );
    const { scene } = then;
    const hidesScene = scene?.writtenIn !== undefined && this.#steps.get(scene.writtenIn);
    const story = then.story?.map((mark) => (this.#steps.get(mark.step) ? { ...mark, hidden: true } : mark));
    return {
      ...then,
      creatures,
      looseItems,
      ...(story && { story }),
      ...(hidesScene && { scene: { ...scene, hidden: true } }),
    };
  }

  /** A step's facts, changed to fit a table that `table` has given. */
  facts({ facts }: Step): Fact[] {
    return facts.flatMap((fact): Fact | [] => {
      if (fact.type === 'effectAudienceSet') return [];
      if (fact.type === 'reminderCameUp' && this.#steps.get(fact.reminder)) return [];
      if (fact.type === 'itemSet' && this.#steps.get(fact.item.gainedIn ?? ''))
        return { ...fact, item: { ...fact.item, hidden: true } };
      if (fact.type === 'effectBegan') return { ...fact, effect: this.effect(fact.effect) };
      if (fact.type === 'creatureJoined') return { ...fact, creature: this.creature(fact.creature) };
      const reveals = fact.type === 'creatureChanged' && fact.changes.hidden === false;
      if (reveals && this.#creatures.get(fact.creature))
        return { ...fact, changes: { ...fact.changes, hidden: true } };
      return fact;
    });
  }

  /**
   * Whether players are told nothing of a step: it is secret, a private note, or the deed of a creature that they cannot
   * see. `before` gives the table just before it, and is called only where that matters.
   */
  isHiddenStep(step: Step, before: () => PlayState): boolean {
    const { command, facts } = step;
    const said = this.verdictOn(step) ?? command.secret;
    if (said !== undefined) return said;
    return (
      command.type === 'note' ||
      facts.some(({ type }) => type === 'secret') ||
      this.isUnseenDeed(step, before)
    );
  }

  /** A row's attack is unseen where every one of its attackers is. */
  isUnseenDeed(step: Step, before: () => PlayState): boolean {
    const ids =
      step.command.type === 'allAttack'
        ? step.facts.flatMap((fact) => (fact.type === 'deedBegan' ? fact.actor : []))
        : [actorOf(step.command) ?? []].flat();
    if (ids.length === 0) return false;
    const isUnseenIn = (state: PlayState): boolean =>
      ids.every((id) => {
        const actor = findCreature(state, id);
        return !!actor && !isSeen(state, this.creature(actor));
      });
    const start = before();
    return isUnseenIn(start) && isUnseenIn(PLAY_FOLD.apply(start, step));
  }

  #hidesCountersOf(step: string, { id }: Creature): boolean {
    const origins = findCreature(this.now, id)?.counterOrigins ?? [];
    return this.#steps.get(step) === true || origins.some(({ madeIn, hidden }) => madeIn === step && hidden);
  }

  #isHidden({ id, side }: Creature): boolean {
    const wasAddedInSecret = isNpc({ side }) && this.#steps.get(stepOfId(id)) === true;
    return (this.#creatures.get(id) ?? false) || (wasAddedInSecret && !locationOf(this.now, id));
  }
}

const known = new WeakMap<Game, { hindsight: Hindsight; first: number; count: number; last?: Step }>();

/** The hindsight of all the steps in memory. Only new steps are read, unless any has been taken back. */
export function hindsightOf(game: Game): Hindsight {
  const { steps, first, state } = game;
  const kept = known.get(game);
  const stands = kept !== undefined && kept.first === first && steps[kept.count - 1] === kept.last;
  const hindsight = stands ? kept.hindsight : new Hindsight(state);
  for (const step of steps.slice(stands ? kept.count : first)) hindsight.read(hidingFactsOf(step));
  hindsight.now = state;
  known.set(game, { hindsight, first, count: steps.length, last: steps.at(-1) });
  return hindsight;
}
