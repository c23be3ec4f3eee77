/** What a trap does to whoever it catches: its activity, with its fall. Both play and the odds of prep go by this. */

import type { Values } from '../../forms/values';
import type { Activity, Part } from '../../model/activity';
import type { DesignBody } from '../../model/design';
import { checkWithoutUser } from '../../rules/activity-text/check';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { readTrap, type Trap } from './form';

/** The line for those on whom a trap takes effect. */
export const mainLineOf = ({ test }: Activity): 'hit' | 'effect' => (test ? 'hit' : 'effect');

/** The rest of an activity is about a user or an aim, and a trap has neither. */
const TRAP_KEYS: ReadonlySet<string> = new Set<keyof Activity>([
  'name',
  'flavour',
  'keywords',
  'test',
  'against',
  'bonus',
  'dc',
  'hit',
  'critical',
  'miss',
  'effect',
]);

/** Reads a whole trap, and refuses one that cannot be played. */
export function checkTrap(system: RuleSystem, { raw, activities: [activity, other] = [] }: DesignBody): Trap {
  const trap = readTrap(system, raw);
  if (other) refuse('A trap holds at most one activity.');
  if (!activity) return trap;
  if (activity.test === 'check') refuse('A trap attacks, calls for a save, or needs no roll.');
  const [stray] =
    Object.entries(activity).find(([key, value]) => value !== undefined && !TRAP_KEYS.has(key)) ?? [];
  if (stray) refuse(`What a trap does cannot have “${stray}”, which needs a creature to use it.`);
  checkWithoutUser(system, { ...activity, name: trap.name }, 'A trap');
  return trap;
}

/** Whoever falls lands prone, and armour takes nothing off. A fall that is given no damage has the campaign's own. */
function withFall(line: readonly Part[], formula: string | undefined, type: string): Part[] {
  const damage = line.filter((part) => part.kind === 'damage');
  const usual = formula ? [{ kind: 'damage', amount: { formula }, ...(type && { type }) } as const] : [];
  return [
    ...(damage.length > 0 ? damage : usual).map((part) => ({ ...part, true: true })),
    { kind: 'condition', name: 'prone' },
    ...line.filter(({ kind }) => kind !== 'damage'),
  ];
}

export function activityOf(system: RuleSystem, house: Values, { raw, activities }: DesignBody): Activity {
  const { name, fall, fallType } = readTrap(system, raw);
  const activity: Activity = { ...activities?.[0], name };
  const main = mainLineOf(activity);
  const line = activity[main] ?? [];
  return {
    ...activity,
    [main]: fall > 0 ? withFall(line, system.combat.hazards.fallDamage?.(house, fall), fallType) : line,
  };
}
