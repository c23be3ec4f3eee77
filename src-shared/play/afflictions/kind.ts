import { formulaText } from '../../dice/notation';
import { capitalised } from '../../text';
import type { Typed } from '../commands';
import { givenStatusesOf } from '../conditions';
import type { Card, Kind } from '../kinds';
import type { RuleSystem } from '../system';
import { timeText } from '../time';
import { afflictionFields, readAffliction, SORTS, SPREADS, type Stage } from './form';
import { readyAfflictions } from './ready';

export const stageText = ({ signs, does }: Stage): string =>
  [signs, does.replace(/(?<=^|[,;] ?)-(?=\d)/g, '−')]
    .filter(Boolean)
    .map((part) => capitalised(part).replace(/\.?$/, '.'))
    .join(' ') || 'No effect.';

export function afflictionCard(system: RuleSystem, written: Typed): Card {
  const { name, sort, flavour, level, speed, dice, spreads, caught, stages } = readAffliction(
    system,
    written,
  );
  return {
    title: name,
    kind: `Level ${level} ${SORTS[sort].toLowerCase()}`,
    flavour,
    lines: [
      {
        label: 'Course',
        text: `${formulaText(dice)} against ${level}, after each ${timeText(speed).replace(/^1 (\w+)$/, '$1')}`,
      },
      ...(caught ? [{ label: 'Caught from', text: capitalised(caught) }] : []),
      ...(spreads ? [{ label: 'Spreads', text: SPREADS[spreads] }] : []),
      ...stages.map((stage, place) => ({ label: `Stage ${place + 1}`, text: stageText(stage) })),
    ],
  };
}

export const AFFLICTION = 'affliction';

export const afflictionKind = (system: RuleSystem): Kind => ({
  key: AFFLICTION,
  noun: 'affliction',
  plural: 'afflictions',
  help: 'A disease, infection, poison or venom, which runs its course on the clock.',
  fields: afflictionFields(system),
  phrases: [
    '1d4 damage',
    ...(system.afflictions?.modifiable ? ['-1 accuracy', '-1 damage', '-2 speed', '-1 evasion'] : []),
    ...givenStatusesOf(system).slice(0, 5),
    'death',
  ],
  ready: readyAfflictions(system).map((written) => ({ written, source: 'ours' })),
  card: (written) => afflictionCard(system, written),
});
