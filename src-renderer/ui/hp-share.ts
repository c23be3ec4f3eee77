import { clamp } from '#shared/util/clamp';

/** How much of a bar or a token's ring is filled. */
export const hpShare = (hp: number, maxHp: number): number => (maxHp > 0 ? clamp(hp / maxHp, 0, 1) : 1);
