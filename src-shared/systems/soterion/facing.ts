import { isInside } from '../../grid/battlefield';
import { bearing, COMPASS, STEPS, type Bearing } from '../../grid/compass';
import { centreOf, gapBetween, grown, overlaps, squareAt, tilesOf, type Rect } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import { stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { footprintOf } from '../../rules/space';
import { houseValue } from '../../rules/system/house-rules';
import type { Figure } from '../../rules/system/presentation';
import { changeCombatState, combatStateOf } from './combat-state';
import { WIDE_REAR } from './house';
import type { Sheet } from './sheet';
import { isAwake } from './wounds';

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

function towardNearestFoe({ creatures }: PlayState, { side }: Creature, own: Rect): Bearing {
  const apart = (rect: Rect): number => Math.hypot(...gapBetween(own, rect));
  const [nearest] = creatures
    .filter((other) => other.side !== side && isAwake(other) && !other.hidden)
    .flatMap((other) => footprintOf(other) ?? [])
    .sort((a, b) => apart(a) - apart(b));
  return (nearest && bearing(own, nearest)) ?? 'south';
}

/** One who has not yet turned any way faces the nearest foe that is not hidden. */
export function facingOf(state: PlayState, creature: Creature): Bearing | undefined {
  const own = footprintOf(creature);
  return own ? (combatStateOf(creature).facing ?? towardNearestFoe(state, creature, own)) : undefined;
}

/** In a fight nobody turns by itself, or no one could ever be got behind. */
export function fixFacings(ctx: StepContext<Sheet>): void {
  if (stageOf(ctx.state) !== 'fighting') return;
  for (const creature of ctx.state.creatures) {
    if (creature.at && !combatStateOf(creature).facing)
      changeCombatState(ctx, creature, { facing: facingOf(ctx.state, creature) ?? null });
  }
}

/** The defender's zone in which something stands. There is none without a field. */
export function zoneOf(state: PlayState, defender: Creature, place: Rect | null): Zone | undefined {
  const [own, facing] = [footprintOf(defender), facingOf(state, defender)];
  const toward = own && place && bearing(own, place);
  if (!facing || !toward) return undefined;
  const eighths = (COMPASS.indexOf(toward) - COMPASS.indexOf(facing) + 8) % 8;
  if (eighths === 0) return 'front';
  if (Math.abs(eighths - 4) <= Number(houseValue(state.house, WIDE_REAR))) return 'rear';
  return eighths < 4 ? 'front-right' : 'front-left';
}

function zoneFigures(state: PlayState, focus: Creature): Figure[] {
  const [own, { field }] = [footprintOf(focus), state];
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
    const [own, facing] = [footprintOf(creature), facingOf(state, creature)];
    return own && facing
      ? [{ kind: 'facing', centre: centreOf(own), radius: creature.size / 2, direction: STEPS[facing] }]
      : [];
  });
  return [...(focus ? zoneFigures(state, focus) : []), ...wedges];
}
