import type { Rolled } from '../../dice/evaluate';
import { plainDice } from '../../dice/notation';
import { isNpc } from '../../model/creature';
import type { Line } from '../../model/log-entry';
import type { StepContext } from '../../rules/context';
import type { PlannedRoll } from '../../rules/system/rolls';
import { changeCombatState, combatStateOf } from './combat-state';
import { weaponSpeed } from './fighting-style';
import { bonusesOn, orElse, type Fighter, type Sheet } from './sheet';

const PRECEDENCE = { early: 2, 'natural 10': 1, 'natural 1': -1, last: -2 };

export const initiativeRoll = (fighter: Fighter): PlannedRoll => ({
  dice: plainDice(1, 10),
  bonuses: [
    { label: 'Dexterity', value: orElse(fighter.sheet.quickness, fighter.sheet.dex) },
    weaponSpeed(fighter.sheet),
    ...bonusesOn(fighter, 'initiative'),
  ],
});

export function precedence(fighter: Fighter): number {
  const { rank } = combatStateOf(fighter);
  return rank ? PRECEDENCE[rank] : 0;
}

/** A natural 10 or 1 counts for all who share the roll. */
export function onSharedInitiative(ctx: StepContext<Sheet>, follower: Fighter, leader: Fighter): void {
  const [own, led] = [follower, leader].map(({ id }) => combatStateOf(ctx.creature(id)).rank);
  if (own === 'early' || own === 'last') return;
  changeCombatState(ctx, follower.id, {
    rank: led === 'natural 10' || led === 'natural 1' ? led : undefined,
  });
}

/** An NPC's natural 10 beats any total, and its natural 1 loses to any. A total that the DM types is only a total. */
export function onInitiative(
  ctx: StepContext<Sheet>,
  { id, side, sheet }: Fighter,
  roll: Rolled | null,
): Line[] {
  const was = combatStateOf(ctx.creature(id)).rank;
  if (was === 'early' || was === 'last') return [];
  const face = isNpc({ side }) || sheet.npc ? roll?.dice[0]?.face : undefined;
  const rank = face === 10 ? 'natural 10' : face === 1 ? 'natural 1' : undefined;
  changeCombatState(ctx, id, { rank });
  return rank ? [{ label: `An NPC’s ${rank}`, value: face === 10 ? 'goes first' : 'goes last' }] : [];
}
