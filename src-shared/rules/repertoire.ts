/** The activities that a creature has, from its sheet and from its gear. */

import { LINES, type Activity, type Part, type Trigger } from '../model/activity';
import type { Creature } from '../model/creature';
import type { Resource } from '../model/resource';
import { memoize, onceFor } from '../util/memo';
import { normalized } from '../util/text';
import { commonOf } from './common-sheet';
import { wornEnchantmentsOn } from './enchantments';
import type { ActivityRules, LentActivity } from './system/activities';

/** Any game, or as much of one as says what its creatures have. */
export interface HasActivities<Sheet> {
  combat: {
    activities: Pick<
      ActivityRules<Sheet>,
      'lent' | 'isAtWork' | 'incapacity' | 'countsOncePerName' | 'conditionModifiers'
    >;
  };
}

/** A game whose gear lends only its enchantments, and whose passives are always at work. */
export const PLAIN_OWNERS: HasActivities<unknown> = { combat: { activities: {} } };

const NONE: readonly never[] = [];

export const abilitiesOn = (sheet: unknown): readonly Activity[] => commonOf(sheet).abilities ?? NONE;

/** The name by which an activity is chosen and counted. */
export const keyOf = onceFor(({ key, name }: Activity): string => normalized(key ?? name));

export const partsOf = onceFor((activity: Activity): Part[] => LINES.flatMap((line) => activity[line] ?? []));

/** Whether any of its amounts has a `[W]` in it. */
export const usesWeapon = onceFor((activity: Activity): boolean =>
  partsOf(activity).some((part) => 'amount' in part && part.amount.weapons !== undefined),
);

const isAutomatic = ({ trigger }: Activity): boolean => trigger?.timing === 'automatic';

export interface Repertoire {
  /** Its own abilities, and then those that its gear lends it to use. */
  abilities: readonly Activity[];
  lent: readonly LentActivity[];
  passives: readonly Activity[];
  /** All that has only so many uses. */
  limited: readonly { activity: Activity; uses: Resource }[];
  /** All that has a trigger. */
  triggered: readonly LentActivity[];
  triggers: ReadonlySet<Trigger>;
}

const repertoires = memoize((sheet: object, lentBy: ActivityRules<unknown>['lent']): Repertoire => {
  const own = abilitiesOn(sheet);
  const ofGear = [...wornEnchantmentsOn(sheet), ...(lentBy?.(sheet) ?? NONE)];
  const isStanding = ({ activity }: LentActivity): boolean =>
    activity.passive === true || isAutomatic(activity);
  // Two items that lend one ability share its uses, and an ability of the creature's own outranks both.
  const lent = ofGear
    .filter((each) => !isStanding(each))
    .filter(({ activity }, place, all) =>
      [...own, ...all.slice(0, place).map((each) => each.activity)].every(
        (other) => keyOf(other) !== keyOf(activity),
      ),
    );
  const all = [...own.map((activity) => ({ activity, known: true })), ...lent, ...ofGear.filter(isStanding)];
  return {
    abilities: [...own, ...lent.map(({ activity }) => activity)],
    lent,
    passives: all.flatMap(({ activity }) => (activity.passive ? activity : NONE)),
    limited: all.flatMap(({ activity }) => (activity.uses ? { activity, uses: activity.uses } : NONE)),
    triggered: all.filter(({ activity }) => activity.trigger),
    triggers: new Set(all.flatMap(({ activity }) => activity.trigger?.on ?? NONE)),
  };
});

export const repertoireOf = <Sheet>({ combat }: HasActivities<Sheet>, sheet: Sheet): Repertoire =>
  repertoires(sheet as object, combat.activities.lent);

/** The passives that are at work just now. */
export function passivesOf<Sheet>(
  system: HasActivities<Sheet>,
  creature: Creature<Sheet>,
): readonly Activity[] {
  const { passives } = repertoireOf(system, creature.sheet);
  const { activities } = system.combat;
  return passives.length === 0
    ? passives
    : passives.filter((each) => activities.isAtWork?.(creature, each) ?? true);
}

/** Why a creature can do nothing at all, such as "down" or "stunned", if that is so. */
export function incapacityOf<Sheet>(
  { combat }: HasActivities<Sheet>,
  creature: Creature<Sheet>,
): string | undefined {
  if (combat.activities.incapacity) return combat.activities.incapacity(creature);
  return creature.life === 'up' ? undefined : creature.life;
}
