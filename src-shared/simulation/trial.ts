import { CONTEST_LANE } from '../engine/disputes';
import { Game } from '../engine/game';
import { PLAY_LANE, type Step } from '../engine/step';
import { Journal } from '../log/journal';
import type { Fold, Lane } from '../log/lane';
import type { Change } from '../log/records';
import type { Campaign } from '../prep/binder';
import { DRAFTS_LANE } from '../prep/drafts';
import { refuse } from '../util/refusal';
import type { Opening } from './opening';

export const TRIAL_CAMPAIGN = 'trial';
const OWN_LANES = [PLAY_LANE, CONTEST_LANE, DRAFTS_LANE];

/**
 * A trial's play and drafts are its own, and are stored nowhere. It reads the campaign's prep, and refuses changes to
 * it.
 */
class TrialJournal extends Journal {
  constructor(
    private readonly real: Journal,
    now: () => number,
  ) {
    super({ campaign: TRIAL_CAMPAIGN, now });
  }

  override open<State, Edit>(name: string, fold: Fold<State, Edit>): Lane<State, Edit> {
    return OWN_LANES.includes(name) ? super.open(name, fold) : this.real.rebuild(name, fold);
  }

  override append(lane: string, change: Change<unknown>): void {
    if (!OWN_LANES.includes(lane))
      refuse('This is a copy that will be thrown away, so it takes no change to your prep.');
    super.append(lane, change);
  }
}

/** Creatures and effects take their ids from steps, so a copy's steps must not be named as the campaign's were. */
class TrialGame extends Game {
  override get nextId(): string {
    return `t${this.journal.nextSeq}`;
  }
}

/** A game to throw away. It starts from a state, so that the length of the campaign's log costs it nothing. */
export function trialGame(
  { system, journal }: Campaign,
  { before, step }: Opening,
  played: readonly Step[],
  now: () => number,
): Game {
  const game = new TrialGame(system, new TrialJournal(journal, now), before);
  for (const each of [step, ...played]) game.commit(each);
  return game;
}
