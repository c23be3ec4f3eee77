/** The changes to an activity that touch more than one of its values. */

import { omit, partition } from 'es-toolkit';
import type { Shape } from '../../grid/areas';
import type { Activity } from '../../model/activity';
import { USAGES } from '../activity-text/fields';
import { trimmed } from '../activity-text/typed';
import { isForTheUser } from '../activity/use';

/**
 * What was done to the target without a roll comes to depend on the roll, and the other way round. Any other part stays
 * in its line, so that nothing which was typed is lost.
 */
export function withTest(activity: Activity, test: Activity['test']): Activity {
  if (test === activity.test) return activity;
  const { hit = [], miss = [], effect = [] } = activity;
  const rest = omit(activity, [
    'test',
    'against',
    'stat',
    'dc',
    ...(test === 'attack' || test === 'save' ? [] : (['thenSave', 'thenFailed', 'thenSaved'] as const)),
    ...(test === 'attack' || test === 'check' ? [] : (['bonus'] as const)),
  ]);
  if (!test)
    return trimmed({
      ...rest,
      hit: [],
      miss: miss.filter(({ kind }) => kind !== 'half'),
      effect: [...hit, ...effect],
    });
  if (activity.test || hit.length > 0) return { ...rest, test };
  const [own, aimed] = partition(effect, isForTheUser);
  return trimmed({ ...rest, test, hit: aimed, effect: own });
}

export function withUsage(activity: Activity, usage: string): Activity {
  const rest = omit(activity, ['passive', 'uses']);
  if (usage === 'at-will') return omit(rest, ['reliable']);
  if (usage === 'passive') return { ...omit(rest, ['reliable', 'cost', 'anyTime']), passive: true };
  const back = USAGES.find(({ value }) => value === usage)?.back;
  return {
    ...rest,
    uses: {
      max: activity.uses?.max ?? 1,
      ...(back && { back }),
      ...(back === 'recharge' && { rechargeOn: 5 }),
    },
  };
}

export const SHAPES: Record<Shape['kind'], { label: string; start: Shape }> = {
  cone: { label: 'Cone', start: { kind: 'cone', length: 3 } },
  line: { label: 'Line', start: { kind: 'line', length: 6, width: 1 } },
  circle: { label: 'Circle', start: { kind: 'circle', size: 2, within: 10 } },
  area: { label: 'Square, at range', start: { kind: 'area', size: 3, within: 10 } },
  radius: { label: 'Square, around you', start: { kind: 'radius', size: 1 } },
  blast: { label: 'Rectangle, from you', start: { kind: 'blast', width: 3, length: 3 } },
};

/** An area has a range of its own, and says whom it catches. */
export const withShape = (activity: Activity, kind: Shape['kind'] | ''): Activity =>
  kind
    ? { ...omit(activity, ['range', 'target']), area: SHAPES[kind].start }
    : omit(activity, ['area', 'catches', 'zoneLasts']);
