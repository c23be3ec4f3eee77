import { tilesOf, type Rect } from '../../field/geometry';
import { capitalised } from '../../text';
import type { Fact } from '../facts';
import { isExplored } from '../players/sight';
import type { PlayState } from '../state';
import type { RuleSystem } from '../system';
import type { LaidTrap, TrapStatus } from './facts';
import { readTrap, TRIGGERS } from './form';
import { isKnown } from './machine';

export interface SeenTrap {
  name: string;
  status: TrapStatus;
  rect: Rect;
}

/** What the party can call a trap that it knows of. */
export function seenName<Sheet>(system: RuleSystem<Sheet>, { written, status }: LaidTrap): string {
  const { name, trigger } = readTrap(system, written);
  return system.hazards.revealsKind || status === 'sprung' || status === 'reset'
    ? name
    : TRIGGERS[trigger].seen;
}

export const seenTraps = (system: RuleSystem, { traps }: PlayState): SeenTrap[] =>
  traps
    .filter(isKnown)
    .map((trap) => ({ name: capitalised(seenName(system, trap)), status: trap.status, rect: trap.rect }));

/** What players see of a fact about a trap. `state` is the table just before it. */
export function trapLineFor(system: RuleSystem, state: PlayState, fact: Fact): string | undefined {
  if (fact.type === 'alarmSet') return fact.at ? 'The alarm is raised' : undefined;
  const trap = fact.type === 'trapTurned' && state.traps.find(({ id }) => id === fact.trap);
  if (!trap || !tilesOf(trap.rect).some((tile) => isExplored(state, tile))) return undefined;
  const { status } = fact;
  const name = capitalised(seenName(system, { ...trap, status }));
  if (status === 'hidden') return undefined;
  if (status === 'sprung') return `${name} springs`;
  return `${name} is ${trap.status === 'disarmed' ? 'armed again' : status}`;
}
