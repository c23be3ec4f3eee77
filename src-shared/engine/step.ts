import { z } from 'zod';
import { dieSchema } from '../dice/die';
import type { Fold } from '../log/lane';
import { indexed } from '../log/packed';
import { INITIAL_STATE, type PlayState } from '../model/state';
import { commandSchema } from './commands';
import { evolve, factSchema } from './evolve';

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

export const opensFight = indexed(({ facts }: Step): boolean =>
  facts.some(({ type }) => type === 'fightPrepared'),
);

export const onlyEndsTurn = indexed(
  ({ command, rolls }: Step): boolean => command.type === 'next' && rolls.length === 0,
);

/** For a search through many steps, since it leaves a packed step packed. */
export const commandTypeOf = indexed(({ command }: Step): Step['command']['type'] => command.type);
