import { upperFirst } from 'es-toolkit';
import { formulaText } from '../../dice/notation';
import { findChoice } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { Card, DesignType } from '../../rules/system/designs';
import type { RuleSystem } from '../../rules/system/system';
import { counted, formatNumber, signed } from '../../util/text';
import { readTrap, trapFields, TRIGGERS, type Trap } from './form';
import { readyTraps } from './ready';

export const TRAP = 'trap';

function effectText({ fall, damage, type, condition, rounds, affliction }: Trap): string {
  const parts = [
    fall > 0 && `a fall of ${fall} feet`,
    damage && `${formulaText(damage)}${type === 'physical' ? '' : ` ${type}`} damage`,
    condition && `${condition}${rounds ? ` for ${counted(rounds, 'round')}` : ''}`,
    affliction,
  ];
  return upperFirst(parts.filter(Boolean).join(', '));
}

export function trapCard(system: RuleSystem, raw: RawFields): Card {
  const { hazards } = system.combat;
  const trap = readTrap(system, raw);
  const { attack, area } = trap;
  const lines = {
    Notice: `${hazards.notice.name} against ${formatNumber(trap.notice)}`,
    Disarm: `${hazards.disarm.name} against ${formatNumber(trap.disarm)}`,
    Reach: area > 0 && `Everyone within ${counted(area, 'tile')}`,
    Attack:
      attack &&
      `${signed(attack.bonus)} against ${findChoice(system.combat.activities.terms.defences, attack.defence)?.label}`,
    [attack ? 'Hit' : 'Effect']: effectText(trap),
    Alarm: trap.alarm && 'Wakes the nearest encounter',
  };
  return {
    title: trap.name,
    kind: `${TRIGGERS[trap.trigger].label}, ${trap.resets ? 'resets' : 'once'}`,
    flavour: trap.flavour,
    lines: Object.entries(lines).flatMap(([label, text]) => (text ? { label, text } : [])),
  };
}

export const trapType = (system: RuleSystem): DesignType => ({
  key: TRAP,
  noun: 'trap',
  plural: 'traps',
  help: 'What sets it off, how hard it is to notice and to disarm, and what it does. Lay it in a dungeon, or on any field.',
  fields: trapFields(system),
  ready: readyTraps(system.combat.hazards).map((raw) => ({ raw, source: 'ours' })),
  card: (raw) => trapCard(system, raw),
});
