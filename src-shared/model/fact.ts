import type { z } from 'zod';
import type { PlayState } from './state';

/** Zod gives an empty shape a type that allows no key at all, not even `type`. */
export type FactData<Shape extends z.ZodRawShape> = keyof Shape extends never
  ? object
  : z.infer<z.ZodObject<Shape>>;

export interface FactDefinition<Shape extends z.ZodRawShape> {
  shape: Shape;
  apply(state: PlayState, fact: FactData<Shape>): PlayState;
}

/**
 * Declares one type of fact: what it holds, and how it changes the state. `apply` runs no rule and never refuses, so
 * that mending a rule cannot rewrite an old game. A fact without one is only read from the log.
 */
export const defineFact = <Shape extends z.ZodRawShape>(
  shape: Shape,
  apply: FactDefinition<Shape>['apply'] = (state) => state,
): FactDefinition<Shape> => ({ shape, apply });
