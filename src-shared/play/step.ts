import { z } from 'zod';
import { dieSchema } from '../dice/rolls';
import type { Fold } from '../log/lane';
import { commandSchema } from './commands';
import { evolve } from './evolve';
import { factSchema, type Fact, type Telling } from './facts';
import { INITIAL_STATE, type PlayState } from './state';

export const PLAY_LANE = 'play';

export const stepSchema = z.object({
  id: z.string(),
  command: commandSchema,
  rolls: z.array(dieSchema),
  facts: z.array(factSchema),
  rulesVersion: z.int(),
});
export type Step = z.infer<typeof stepSchema>;

export const PLAY_FOLD: Fold<PlayState, Step> = {
  initial: INITIAL_STATE,
  apply: (state, step) => step.facts.reduce(evolve, state),
};

export const titleOf = (facts: readonly Fact[]): string =>
  facts.find((fact) => fact.type === 'named')?.title ?? '';

export const opensFight = ({ facts }: Step): boolean => facts.some(({ type }) => type === 'fightPrepared');

export const tellingsOf = (facts: readonly Fact[]): Telling[] => facts.filter((fact) => fact.type === 'told');

export const overruledIn = (facts: readonly Fact[]): string[] =>
  facts.flatMap((fact) => (fact.type === 'overruled' ? fact.reason : []));
