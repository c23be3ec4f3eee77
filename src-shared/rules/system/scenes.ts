import type { RawFields } from '../../forms/values';
import type { SceneKind } from '../../model/scene';
import type { StepContext } from '../context';

/** Something worth trying in a scene: one of the game's actions or, without one, its own check. */
export interface Suggestion {
  action?: string;
  label?: string;
  options?: RawFields;
}

/** What a game adds to scenes. One without it has its own check suggested in each. */
export interface SceneRules<Sheet> {
  suggested?: Record<SceneKind, readonly Suggestion[]>;
  /** The keys of the actions whose failure often starts a fight. */
  provoking?: readonly string[];
  /** Gives back what can be used once an encounter. */
  onEnd?(ctx: StepContext<Sheet>): void;
}

/** A rulebook's advice on difficulties, for one kind of character. */
export interface DifficultyScale {
  whom: string;
  steps: readonly { label: string; value: number }[];
}
