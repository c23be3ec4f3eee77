import { isBloodied, type Creature, type Life } from '../../model/creature';
import { hasEffect } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { giveEffect } from '../../rules/effects';
import type { Status } from '../../rules/system/combat';
import type { Sheet } from './sheet';

export const DEAD_AT = -10;

type Given = 'prone' | 'disarmed' | 'attended';

export const STATUSES: readonly Status[] = [
  { name: 'prone', help: 'Knocked down, as by a fumble. The book gives no penalty, so any is your call.' },
  { name: 'disarmed', help: 'Has dropped its weapon, and must pick it up or attack with another.' },
  { name: 'attended', help: 'Someone is tending it while it lies unconscious, so it loses no hit points.' },
  { name: 'bloodied', derived: true, help: 'Is at half its hit points or fewer. Only a reminder.' },
  { name: 'unconscious', derived: true, help: 'Is at 0 hit points or below. Its turns are passed over.' },
  { name: 'dead', derived: true, help: 'Has reached −10 hit points.' },
];

export const lifeAt = ({ hp }: Creature): Life => (hp > 0 ? 'up' : hp > DEAD_AT ? 'down' : 'dead');

export const isConscious = (creature: Creature | undefined): boolean => creature?.life === 'up';

export const isUnconscious = ({ life }: Creature): boolean => life === 'down' || life === 'dying';

export const derivedStatuses = (creature: Creature): string[] => [
  ...(isConscious(creature) ? [] : [isUnconscious(creature) ? 'unconscious' : 'dead']),
  ...(isBloodied(creature) ? ['bloodied'] : []),
];

export const has = (creature: Creature, status: Given): boolean => hasEffect(creature, status);

export function giveStatus(ctx: StepContext<Sheet>, { id }: Creature, name: Given): void {
  giveEffect(ctx, id, { name, source: null, ongoing: null, duration: { kind: 'lasting' } });
}
