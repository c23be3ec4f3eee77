import type { LaidTrap } from '../../model/trap';
import type { RuleSystem } from '../../rules/system/system';
import { readTrap, TRIGGERS } from './form';

/** What the party can call a trap that it knows of. */
export function seenName<Sheet>(system: RuleSystem<Sheet>, { raw, status }: LaidTrap): string {
  const { name, trigger } = readTrap(system, raw);
  return system.combat.hazards.revealsKind || status === 'sprung' || status === 'reset'
    ? name
    : TRIGGERS[trigger].seen;
}
