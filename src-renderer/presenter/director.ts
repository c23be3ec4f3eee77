import { isWaiting, type Amendment } from '#shared/amend/amendment';
import { playersRulingOf } from '#shared/amend/for-players';
import type { Game } from '#shared/engine/game';
import type { Step } from '#shared/engine/step';
import { INITIAL_STATE, type PlayState } from '#shared/model/state';
import { playersViewOf } from '#shared/views/view';
import type { Draft } from '../state/review/draft.svelte';
import type { Session } from '../state/session.svelte';
import type { Subject } from './packing';

/** The reason why the display has stopped following play without being told to. */
export type Reason = 'prep' | 'replay' | 'amendment' | 'rehearsal' | 'simulation';

const BANNERS = { rehearsal: 'Rehearsal', simulation: 'Simulation' };

function rulingOf(game: Game, amendment: Amendment): Subject {
  const { before, after } = playersRulingOf(game, amendment);
  // Both maps use the present fog, so a map of another level is shown without its picture.
  const placed = ({ exploration }: PlayState): PlayState =>
    exploration.visit?.level === game.state.exploration.visit?.level ? game.state : INITIAL_STATE;
  return {
    kind: 'ruling',
    before: { view: before, state: placed(amendment.played) },
    after: { view: after, state: placed(amendment.amended) },
  };
}

/** Chooses the moment of play that the display shows. It reads committed steps alone, never a half-made action. */
export class Director {
  /** The campaign's steps when the display was last live. */
  #seen: readonly Step[] | null = null;
  #last: { subject: Subject; from: readonly unknown[]; rebuild: () => Subject | null } | null = null;

  forget(): void {
    this.#seen = this.#last = null;
  }

  /** Shows the present, and remembers it for `held`. */
  live(game: Game): Subject {
    this.#seen = game.steps.slice();
    return this.#table(game, game.steps.length, null);
  }

  /** The table as it was last live, less any steps that have been taken back since. */
  held(game: Game): Subject {
    if (!this.#seen) return this.live(game);
    this.#seen = this.#seen.slice(0, this.#survivingSteps(game));
    return this.#table(game, this.#seen.length, null);
  }

  /** The last subject shown, less what has been hidden since. Falls back to `held` if a step of it was undone. */
  frozen(game: Game): Subject {
    return (this.#survivingSteps(game) === this.#seen?.length && this.#last?.rebuild()) || this.held(game);
  }

  /** What the DM is looking at, for "Show the players". */
  shown(game: Game, session: Session, draft: Draft | null): Subject {
    this.#seen ??= game.steps.slice();
    if (draft) {
      const amendment = draft.shown;
      if (!amendment || isWaiting(amendment)) return this.frozen(game);
      const { game: amended } = session;
      return this.#cached(amended, amended.steps.length, amendment, () => rulingOf(amended, amendment));
    }
    if (!session.trial && session.past === null) return this.live(game);
    const banner = session.trial ? BANNERS[session.trial] : 'Replay';
    return this.#table(session.game, session.past ?? session.steps.length, banner);
  }

  #survivingSteps({ steps, first }: Game): number {
    const seen = this.#seen ?? [];
    return Math.max(first, seen.findLastIndex((step, at) => steps[at] === step) + 1);
  }

  #table(game: Game, count: number, banner: string | null): Subject {
    return this.#cached(game, count, banner, () => ({
      kind: 'table',
      table: { state: game.stateAfter(count), view: playersViewOf(game, count) },
      banner,
    }));
  }

  /** Caches the subject for the first `count` steps. Any later step rebuilds it, as it may have hidden something. */
  #cached(game: Game, count: number, how: Amendment | string | null, make: () => Subject): Subject {
    const basis = game.steps[count - 1];
    const from = [basis, game.steps.at(-1), how];
    const rebuild = (): Subject | null =>
      game.steps[count - 1] === basis ? this.#cached(game, count, how, make) : null;
    if (!this.#last?.from.every((part, at) => part === from[at]))
      this.#last = { subject: make(), from, rebuild };
    return this.#last.subject;
  }
}
