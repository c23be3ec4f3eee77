export const anySeed = (): string => crypto.randomUUID();
