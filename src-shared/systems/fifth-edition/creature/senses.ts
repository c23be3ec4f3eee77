/** Who can see whom. Light is the DM's to judge, so only conditions and special senses count. */

import { stepsApart } from '../../../grid/geometry';
import { areEnemies, isWithParty, type Creature } from '../../../model/creature';
import { onceFor } from '../../../util/memo';
import type { Sheet } from '../sheet/sheet';
import { tilesIn } from '../words/scores';
import { effectsGiving, firstOf, has, HIDING } from './statuses';

const sensesOf = onceFor(({ senses = '' }: Sheet): { blindsight: number; truesight: number } => {
  const tilesOf = (sense: string): number =>
    tilesIn(Number(new RegExp(`${sense}\\W*(\\d+)`, 'i').exec(senses)?.[1] ?? 0));
  return { blindsight: tilesOf('blindsight'), truesight: tilesOf('truesight') };
});

/** Undefined without a map. */
export const tilesApart = (a: Creature, b: Creature): number | undefined =>
  a.at && b.at ? stepsApart(a.at, a.size, b.at, b.size) : undefined;

const OBSCURED = 'heavily obscured';
const SIGHTLESS = ['blinded', OBSCURED];
const OUT_OF_SIGHT = [OBSCURED, 'invisible', HIDING];
const OUT_OF_SIGHT_IF_REVEALED = [OBSCURED, HIDING];
const OUT_OF_SIGHT_IF_TRACKED = [OBSCURED];

function concealmentsFrom(viewer: Creature, other: Creature): readonly string[] {
  if (has(other, 'tracked') && effectsGiving(other, 'tracked').some(({ source }) => source === viewer.id))
    return OUT_OF_SIGHT_IF_TRACKED;
  return has(other, 'revealed') ? OUT_OF_SIGHT_IF_REVEALED : OUT_OF_SIGHT;
}

/** Why one creature cannot see another, such as "Ilse is blinded". Without a map, every sense is in range. */
export function whyUnseen(viewer: Creature<Sheet>, other: Creature<Sheet>): string | undefined {
  if (other.hidden && isWithParty(viewer) && areEnemies(viewer, other)) return `${other.name} is hidden`;
  const blindness = firstOf(viewer, SIGHTLESS);
  const concealment = firstOf(other, concealmentsFrom(viewer, other));
  if (!blindness && !concealment) return undefined;
  const { blindsight, truesight } = sensesOf(viewer.sheet);
  const distance = Math.max(1, tilesApart(viewer, other) ?? 1);
  if (distance <= blindsight) return undefined;
  if (blindness) return `${viewer.name} is ${blindness}`;
  const seesThrough = concealment === 'invisible' && (distance <= truesight || has(viewer, 'sees invisible'));
  return seesThrough ? undefined : `${other.name} is ${concealment}`;
}

export const canSee = (viewer: Creature<Sheet>, other: Creature<Sheet>): boolean => !whyUnseen(viewer, other);
