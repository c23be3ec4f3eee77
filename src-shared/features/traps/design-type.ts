import { compact, upperFirst } from 'es-toolkit';
import type { Activity } from '../../model/activity';
import type { DesignBody } from '../../model/design';
import { rollText } from '../../rules/activity-text/card';
import { lengthIn } from '../../rules/space';
import { lineNameOf } from '../../rules/activity-text/fields';
import { lineText } from '../../rules/activity-text/part-text';
import type { Card, DesignType } from '../../rules/system/designs';
import type { RuleSystem } from '../../rules/system/system';
import { formatNumber } from '../../util/text';
import { checkTrap, mainLineOf } from './blow';
import { trapFields, TRIGGERS } from './form';
import { readyTraps } from './ready';

export const TRAP = 'trap';

export function trapCard(system: RuleSystem, design: DesignBody): Card {
  const { hazards, activities } = system.combat;
  const { terms } = activities;
  const trap = checkTrap(system, design);
  const { name, area, fall, affliction } = trap;
  const activity: Activity = design.activities?.[0] ?? { name };
  const { test, bonus = 0 } = activity;
  const outcomes = (['hit', 'critical', 'miss', 'effect'] as const).map((line) => {
    const parts = lineText(terms, activity[line] ?? []);
    const all =
      line === mainLineOf(activity) ? [fall > 0 && `a fall of ${fall} feet`, parts, affliction] : [parts];
    return { label: lineNameOf(terms, line, test), text: upperFirst(compact(all).join(', ')) };
  });
  // A game's own wording of a roll is about a creature's stats, which a trap lacks.
  const roll = test && rollText({ ...terms, card: undefined }, { ...activity, bonus });
  const lines = [
    { label: 'Notice', text: `${hazards.notice.name} against ${formatNumber(trap.notice)}` },
    { label: 'Disarm', text: `${hazards.disarm.name} against ${formatNumber(trap.disarm)}` },
    { label: 'Reach', text: area > 0 && `Everyone within ${lengthIn(system.combat.movement, area)}` },
    { label: test === 'save' ? 'Roll' : 'Attack', text: roll },
    ...outcomes,
    { label: 'Alarm', text: trap.alarm && 'Wakes the nearest encounter' },
  ];
  return {
    title: name,
    kind: `${TRIGGERS[trap.trigger].label}, ${trap.resets ? 'resets' : 'once'}`,
    flavour: trap.flavour || (activity.flavour ?? ''),
    keywords: activity.keywords,
    lines: lines.flatMap(({ label, text }) => (text ? { label, text } : [])),
  };
}

export const trapType = (system: RuleSystem): DesignType => ({
  key: TRAP,
  noun: 'trap',
  plural: 'traps',
  help: 'What sets it off, how hard it is to notice and to disarm, and what it does. Lay it in a dungeon, or on any field.',
  fields: trapFields(system),
  activities: { variant: 'trap', least: 0, most: 1 },
  ready: readyTraps(system).map((design) => ({ ...design, source: 'ours' })),
  card: (raw, _house, activities = []) => trapCard(system, { raw, activities: [...activities] }),
});
