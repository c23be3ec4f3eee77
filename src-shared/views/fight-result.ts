import { isFoeWithToken, type Creature } from '../model/creature';
import { isTeamDown, stageOf, type PlayState } from '../model/state';
import { conditionsOf, findStatus } from '../rules/conditions';
import { isSeen } from '../rules/sight';
import type { RuleSystem } from '../rules/system/system';
import { counted } from '../util/text';

/** For the DM alone, since it can tell of hidden foes and of waves to come. */
export interface FightResult {
  /** False while foes that players do not know of are still to be fought. */
  isOver: boolean;
  text: string;
}

const isDefeated = (system: RuleSystem, creature: Creature): boolean =>
  creature.life !== 'up' ||
  conditionsOf(system, creature).some(({ name }) => findStatus(system.combat.statuses, name)?.defeats);

/** How a fight stands once one side has nobody left in sight to fight. Until then, and outside a fight, it is null. */
export function fightResultOf(system: RuleSystem, state: PlayState): FightResult | null {
  if (stageOf(state) !== 'fighting') return null;
  if (isTeamDown(state)) return { isOver: true, text: 'The whole party is down.' };

  const foes = state.creatures.filter(isFoeWithToken);
  const standing = foes.filter((foe) => !isDefeated(system, foe));
  // A foe that has been removed, as one that flees is, stays among those that were seen.
  const hasLostAny =
    foes.length > standing.length ||
    (state.fight.foesSeen ?? []).some(({ id, isNoFoe }) => !isNoFoe && !foes.some((foe) => foe.id === id));
  if (!hasLostAny || standing.some((foe) => isSeen(state, foe))) return null;
  if (standing.length > 0)
    return { isOver: false, text: `Only ${counted(standing.length, 'hidden foe')} left.` };

  const waves = state.encounter?.waves ?? [];
  if (waves.length === 0) return { isOver: true, text: 'No foe is left standing.' };
  const toCome = counted(waves.length, 'wave is', 'waves are');
  return { isOver: false, text: `No foe is left, but ${toCome} still to come.` };
}
