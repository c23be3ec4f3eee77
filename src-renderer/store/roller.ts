import type { Roller } from '../../src-shared/dice/rolls';

export const roller: Roller = (sides) => Math.floor(Math.random() * sides) + 1;
