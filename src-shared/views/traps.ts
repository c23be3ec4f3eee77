import { upperFirst } from 'es-toolkit';
import { isKnown } from '../features/traps/machine';
import { seenName } from '../features/traps/seen-name';
import { tilesOf, type Rect } from '../grid/geometry';
import type { PlayState } from '../model/state';
import type { TrapStatus } from '../model/trap';
import type { Fact } from '../rules/registered';
import { isExplored } from '../rules/sight';
import type { RuleSystem } from '../rules/system/system';

export interface SeenTrap {
  name: string;
  status: TrapStatus;
  rect: Rect;
}

export const seenTraps = (system: RuleSystem, { traps }: PlayState): SeenTrap[] =>
  traps
    .filter(isKnown)
    .map((trap) => ({ name: upperFirst(seenName(system, trap)), status: trap.status, rect: trap.rect }));

/** The players' line for a fact about a trap. `state` is the table just before it. */
export function trapLineFor(system: RuleSystem, state: PlayState, fact: Fact): string | undefined {
  if (fact.type === 'alarmSet') return fact.at ? 'The alarm is raised' : undefined;
  const trap = fact.type === 'trapTurned' && state.traps.find(({ id }) => id === fact.trap);
  if (!trap || !tilesOf(trap.rect).some((tile) => isExplored(state, tile))) return undefined;
  const { status } = fact;
  const name = upperFirst(seenName(system, { ...trap, status }));
  if (status === 'hidden') return undefined;
  if (status === 'sprung') return `${name} springs`;
  return `${name} is ${trap.status === 'disarmed' ? 'armed again' : status}`;
}
