import type { LaidTrap } from '../../model/trap';
import type { RuleSystem } from '../../rules/system/system';
import { readTrap, TRIGGERS } from './form';

/** The name by which the party knows a trap that it has noticed. */
export function seenName(system: RuleSystem, { raw, status }: LaidTrap): string {
  const { name, trigger } = readTrap(system, raw);
  return system.combat.hazards.revealsKind || status === 'sprung' || status === 'reset'
    ? name
    : TRIGGERS[trigger].seen;
}
