/** The seed of the random evenings in CI. What they must reach is known only for this one. */
export const USUAL_SEED = 7;

/** `npm run evenings` sets it. */
export const SEED = Number(process.env.EVENINGS_SEED ?? USUAL_SEED);
