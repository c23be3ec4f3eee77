/** Facing, and the four zones surrounding a character: front, front left, front right and rear. */

import { isInside } from '../../grid/battlefield';
import { bearing, COMPASS, STEPS, type Bearing } from '../../grid/compass';
import { gapBetween, grown, overlaps, squareAt, tilesOf, type Rect } from '../../grid/geometry';
import { areEnemies, type Creature } from '../../model/creature';
import { stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { footprintOf } from '../../rules/space';
import { houseValue } from '../../rules/system/house-rules';
import type { Figure } from '../../rules/system/presentation';
import { changeCombatState, combatStateOf } from './combat-state';
import { isAwake } from './health';
import { HOUSE } from './house';
import type { Sheet } from './sheet';

export const ZONES = {
  front: 'Front',
  'front-left': 'Front left',
  'front-right': 'Front right',
  rear: 'Rear',
};
export type Zone = keyof typeof ZONES;

const ZONE_MARKS: Record<Zone, Pick<Extract<Figure, { kind: 'zone' }>, 'tone' | 'label'>> = {
  front: { tone: 'safe', label: 'Front' },
  'front-left': { tone: 'plain', label: 'Left' },
  'front-right': { tone: 'plain', label: 'Right' },
  rear: { tone: 'danger', label: 'Rear' },
};

function towardNearestFoe({ creatures }: PlayState, creature: Creature, own: Rect): Bearing {
  const apart = (rect: Rect): number => Math.hypot(...gapBetween(own, rect));
  const [nearest] = creatures
    .filter((other) => areEnemies(other, creature) && isAwake(other) && !other.hidden)
    .flatMap((other) => footprintOf(other) ?? [])
    .sort((a, b) => apart(a) - apart(b));
  return (nearest && bearing(own, nearest)) ?? 'south';
}

/** A creature that has not yet turned any way faces the nearest foe that is not hidden. */
export function facingOf(state: PlayState, creature: Creature): Bearing | undefined {
  const own = footprintOf(creature);
  return own ? (combatStateOf(creature).facing ?? towardNearestFoe(state, creature, own)) : undefined;
}

/** Facings are fixed in a fight. If creatures kept turning to the nearest foe, nobody could get behind them. */
export function fixFacings(ctx: StepContext<Sheet>): void {
  if (stageOf(ctx.state) !== 'fighting') return;
  for (const creature of ctx.state.creatures) {
    if (creature.at && !combatStateOf(creature).facing)
      changeCombatState(ctx, creature, { facing: facingOf(ctx.state, creature) ?? null });
  }
}

/** The defender's zone in which something stands. There is none without a field. */
export function zoneOf(state: PlayState, defender: Creature, place: Rect | null): Zone | undefined {
  const own = footprintOf(defender);
  const facing = facingOf(state, defender);
  const toward = own && place && bearing(own, place);
  if (!facing || !toward) return undefined;
  const eighths = (COMPASS.indexOf(toward) - COMPASS.indexOf(facing) + 8) % 8;
  if (eighths === 0) return 'front';
  if (Math.abs(eighths - 4) <= (houseValue(state.house, HOUSE.wideRear) ? 1 : 0)) return 'rear';
  return eighths < 4 ? 'front-right' : 'front-left';
}

function zoneFigures(state: PlayState, focus: Creature): Figure[] {
  const { field } = state;
  const own = footprintOf(focus);
  if (!own || !field || focus.life === 'dead') return [];
  const around = tilesOf(grown(own, 1)).filter(
    (tile) => isInside(field, squareAt(tile)) && !overlaps(own, squareAt(tile)),
  );
  return (Object.keys(ZONES) as Zone[]).map((zone) => ({
    kind: 'zone',
    tiles: around.filter((tile) => zoneOf(state, focus, squareAt(tile)) === zone),
    ...ZONE_MARKS[zone],
  }));
}

export function figures(state: PlayState, focus: Creature | undefined): Figure[] {
  const wedges = state.creatures.filter(isAwake).flatMap((creature): Figure[] => {
    const facing = facingOf(state, creature);
    return creature.at && facing ? [{ kind: 'facing', creature: creature.id, direction: STEPS[facing] }] : [];
  });
  return [...(focus ? zoneFigures(state, focus) : []), ...wedges];
}
