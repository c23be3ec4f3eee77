import { formulaText } from '../../dice/notation';
import { capitalised, counted, figure, signed } from '../../text';
import type { Typed } from '../commands';
import { findChoice } from '../fields';
import type { Card, Kind } from '../kinds';
import type { RuleSystem } from '../system';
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
  return capitalised(parts.filter(Boolean).join(', '));
}

export function trapCard(system: RuleSystem, written: Typed): Card {
  const { hazards } = system;
  const trap = readTrap(system, written);
  const { attack, area } = trap;
  const lines = {
    Notice: `${hazards.notice.name} against ${figure(trap.notice)}`,
    Disarm: `${hazards.disarm.name} against ${figure(trap.disarm)}`,
    Reach: area > 0 && `Everyone within ${counted(area, 'tile')}`,
    Attack:
      attack && `${signed(attack.bonus)} against ${findChoice(hazards.defences, attack.defence)?.label}`,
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

export const trapKind = (system: RuleSystem): Kind => ({
  key: TRAP,
  noun: 'trap',
  plural: 'traps',
  help: 'What sets it off, how hard it is to notice and to disarm, and what it does. Lay it in a dungeon, or on any field.',
  fields: trapFields(system),
  ready: readyTraps(system.hazards).map((written) => ({ written, source: 'ours' })),
  card: (written) => trapCard(system, written),
});
