import { sum } from 'es-toolkit';
import { areAllies, areEnemies, hasHp, isBloodied, type Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import { distanceBetween } from '../rules/space';
import type { Movement } from '../rules/system/movement';
import { rankedBy } from '../util/ranking';

/** How many tiles farther a creature will go for a target that an ally is already on. */
const DETOUR = 2;
/** Once this many creatures are on one target, it draws no more. */
const GANG = 2;

/** The creatures on its side that are on their feet, itself included. */
export const sideOf = <Sheet>({ creatures }: PlayState<Sheet>, actor: Creature): Creature<Sheet>[] =>
  creatures.filter((other) => areAllies(other, actor) && hasHp(other) && other.life === 'up');

/** The enemies that it knows of and that are on their feet. */
export const enemiesOf = <Sheet>({ creatures }: PlayState<Sheet>, actor: Creature): Creature<Sheet>[] =>
  creatures.filter(
    (other) => areEnemies(other, actor) && hasHp(other) && other.life === 'up' && !other.hidden,
  );

/** Without a field, creatures attack in gangs. Initiative picks the first target, so that it varies. */
function pairedOff<Sheet>(
  state: PlayState<Sheet>,
  actor: Creature,
  enemies: readonly Creature<Sheet>[],
): Creature<Sheet>[] {
  const rotated = (list: readonly Creature<Sheet>[], by: number): Creature<Sheet>[] => [
    ...list.slice(by % list.length),
    ...list.slice(0, by % list.length),
  ];
  const line = rotated(enemies, Math.abs(sum(Object.values(state.fight.initiative)))).sort(
    (a, b) => Number(isBloodied(b)) - Number(isBloodied(a)),
  );
  const place = sideOf(state, actor).findIndex(({ id }) => id === actor.id);
  return rotated(line, Math.floor(Math.max(0, place) / GANG));
}

/** Whom to attack, the best first: the nearest, or one a little farther that an ally is on; of equals, the bloodied. */
export function targetsOf<Sheet>(
  metric: Pick<Movement<Sheet>, 'distance'>,
  state: PlayState<Sheet>,
  actor: Creature<Sheet>,
  enemies: readonly Creature<Sheet>[] = enemiesOf(state, actor),
): Creature<Sheet>[] {
  if (!actor.at) return pairedOff(state, actor, enemies);
  if (enemies.length < 2) return [...enemies];
  const allies = sideOf(state, actor).filter(({ id }) => id !== actor.id);
  const apart = (a: Creature, b: Creature): number => distanceBetween(metric, a, b) ?? 0;
  const remoteness = (enemy: Creature): number => {
    let onIt = 0;
    for (const ally of allies) if (apart(ally, enemy) <= 1) onIt++;
    const distance = apart(actor, enemy);
    const draw = (onIt > 0 && (onIt < GANG || distance <= 1) ? DETOUR : 0) + (isBloodied(enemy) ? 0.5 : 0);
    // A creature does not leave an adjacent enemy for one farther off.
    return distance - draw - (distance <= 1 ? DETOUR + 1 : 0);
  };
  return rankedBy(enemies, remoteness);
}

const shareLeft = ({ hp, maxHp }: Creature): number => hp / maxHp;

/** The creatures on its side that need healing: the fallen first, and then the bloodied, the worst hurt first. */
export function patientsOf<Sheet>({ creatures }: PlayState<Sheet>, actor: Creature): Creature<Sheet>[] {
  const fallen: Creature<Sheet>[] = [];
  const bloodied: Creature<Sheet>[] = [];
  for (const each of creatures) {
    if (!areAllies(each, actor) || !hasHp(each) || each.life === 'dead') continue;
    if (each.life !== 'up') fallen.push(each);
    else if (isBloodied(each)) bloodied.push(each);
  }
  return [...rankedBy(fallen, shareLeft), ...rankedBy(bloodied, shareLeft)];
}
