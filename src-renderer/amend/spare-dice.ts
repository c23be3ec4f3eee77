import { z } from 'zod';
import type { Given } from '../../src-shared/amend/rows';
import { dieSchema } from '../../src-shared/dice/rolls';

const MOST_ROWS = 500;
const spareSchema = z.record(z.string(), z.array(dieSchema));

const keyFor = (campaign: string): string => `spare-dice ${campaign}`;

/** Dice given in a preview are kept outside the log, so that neither cancelling nor restarting rolls one again. */
export const loadSpareDice = (campaign: string): Given['dice'] =>
  spareSchema.safeParse(JSON.parse(localStorage.getItem(keyFor(campaign)) ?? '{}')).data ?? {};

export function storeSpareDice(campaign: string, dice: Given['dice']): void {
  localStorage.setItem(
    keyFor(campaign),
    JSON.stringify(Object.fromEntries(Object.entries(dice).slice(-MOST_ROWS))),
  );
}
