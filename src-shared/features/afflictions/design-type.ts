import { compact, upperFirst } from 'es-toolkit';
import { formulaText } from '../../dice/notation';
import type { RawFields } from '../../forms/values';
import { timeText } from '../../model/time';
import { lineText } from '../../rules/activity-text/part-text';
import { givenStatusesOf } from '../../rules/conditions';
import { saveName } from '../../rules/conditions';
import type { Card, DesignType } from '../../rules/system/designs';
import type { RuleSystem } from '../../rules/system/system';
import { afflictionFields, readAffliction, SORTS, SPREADS, type AfflictionStage } from './form';
import { inWordsOf, readyAfflictions } from './ready';

export const stageText = ({ combat }: RuleSystem, { signs, parts, fatal }: AfflictionStage): string =>
  [signs, compact([lineText(combat.activities.terms, parts), fatal && 'death']).join(', ')]
    .filter(Boolean)
    .map((part) => upperFirst(part).replace(/\.?$/, '.'))
    .join(' ') || 'No effect.';

export function afflictionCard(system: RuleSystem, raw: RawFields): Card {
  const { name, sort, flavour, level, speed, dice, save, spreads, caught, stages } = readAffliction(
    system,
    raw,
  );
  return {
    title: name,
    kind: `Level ${level} ${SORTS[sort].toLowerCase()}`,
    flavour,
    lines: [
      {
        label: 'Course',
        text: `${save ? saveName(system.combat.activities.terms, save) : formulaText(dice)} against ${level}, after each ${timeText(speed).replace(/^1 (\w+)$/, '$1')}`,
      },
      ...(caught ? [{ label: 'Caught from', text: upperFirst(caught) }] : []),
      ...(spreads ? [{ label: 'Spreads', text: SPREADS[spreads] }] : []),
      ...stages.map((stage, place) => ({ label: `Stage ${place + 1}`, text: stageText(system, stage) })),
    ],
  };
}

export const AFFLICTION = 'affliction';

export const afflictionType = (system: RuleSystem): DesignType => ({
  key: AFFLICTION,
  noun: 'affliction',
  plural: 'afflictions',
  help: 'A disease, infection, poison or venom, which runs its course on the clock.',
  fields: afflictionFields(system),
  phrases: [
    '1d4 damage',
    '1d6 poison damage',
    ...['-1 accuracy', '-1 damage', '-2 speed', '-1 evasion'].flatMap((phrase) => inWordsOf(system, phrase)),
    ...givenStatusesOf(system).slice(0, 5),
    'death',
  ],
  ready: readyAfflictions(system).map((raw) => ({ raw, source: 'ours' })),
  card: (raw) => afflictionCard(system, raw),
});
