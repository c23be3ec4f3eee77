/** What the turn order shows of a creature's turn. */

import { compact } from 'es-toolkit';
import { hasToken, type Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import type { Badge } from '../../../rules/system/presentation';
import { counted } from '../../../util/text';
import { HIDING } from '../creature/statuses';
import type { Sheet } from '../sheet/sheet';
import { attacksLeft } from './attacks';
import { reactionsLeft } from './economy';
import { stealthOf } from './hiding';
import { READIED } from './readied';
import { feetText, movementLeft } from './speed';
import { hasTurn, spentBy } from './spent';
import { isHeldBySurprise } from './surprise';

export function turnBadges(state: PlayState<Sheet>, creature: Creature<Sheet>): Badge[] {
  const { moved, dashes, disengaged, readied } = spentBy(creature);
  const isActing = hasTurn(state, creature) && hasToken(creature);
  const attacks = attacksLeft(state, creature);
  const stealth = stealthOf(creature);
  const effectCalled = (name: string): string | undefined =>
    creature.effects.find((each) => each.name === name)?.id;
  return compact<Badge | false | undefined>([
    isHeldBySurprise(state, creature) && {
      text: 'Surprised',
      icon: 'surprise',
      help: 'It loses its first turn.',
    },
    attacks > 0 && { text: `${counted(attacks, 'attack')} left`, icon: 'melee' },
    isActing &&
      !!(moved ?? dashes) && { text: `${feetText(movementLeft(state, creature))} left`, icon: 'facing' },
    isActing && disengaged && { text: 'Disengaged', icon: 'guard' },
    !isActing && reactionsLeft(creature) <= 0 && { text: 'Reaction spent', icon: 'wait' },
    readied?.on !== undefined && { text: readied.on, effect: effectCalled(READIED) },
    stealth !== undefined && { text: `Stealth ${stealth}`, effect: effectCalled(HIDING) },
  ]);
}
