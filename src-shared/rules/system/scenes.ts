import type { RawFields } from '../../forms/values';
import type { SceneKind } from '../../model/scene';
import type { StepContext } from '../context';

/** Something worth trying in a scene: one of the game's actions or, without one, its own check. */
export interface Suggestion {
  action?: string;
  label?: string;
  options?: RawFields;
}

/** A game's own rules for scenes. Without them, every scene suggests the game's check. */
export interface SceneRules<Sheet> {
  suggested?: Record<SceneKind, readonly Suggestion[]>;
  /** The keys of the actions whose failure often starts a fight. */
  provoking?: readonly string[];
  /** Restores the abilities that can be used once an encounter. */
  onEnd?(ctx: StepContext<Sheet>): void;
}

/** A rulebook's advice on difficulties, for one kind of character. */
export interface DifficultyScale {
  whom: string;
  steps: readonly { label: string; value: number }[];
}
