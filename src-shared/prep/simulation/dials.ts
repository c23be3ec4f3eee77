import type { Typed } from '../../play/commands';
import { strengthOf } from '../../play/foe-sheet';
import type { Lever } from '../../play/foes';
import type { Creature, Values } from '../../play/state';
import { MOST_HP } from '../../play/traits';
import { distinct, fromTo, signed } from '../../text';
import type { Campaign } from '../binder';
import type { NewId } from '../dungeon/dungeons';
import { headcountOf, MOST_FOES, withCount, withFoes, withTraits } from '../encounters/foes';
import type { Encounter, Group } from '../encounters/model';
import { arrangementOf, foeOf, specimenIn } from '../encounters/placing';

export interface Change {
  text: string;
  apply(encounter: Encounter, newId: NewId): Encounter;
}

/** Changes of one kind that all go the same way, from the least to the greatest. */
export type Dial = readonly Change[];

/** 1 is harder. */
export type Way = 1 | -1;

const MOST_KINDS_COUNTED = 2;
const MOST_ADDED = 12;
const MOST_NOTCHES = 8;
const HP_PERCENTS = {
  [1]: [110, 120, 135, 150, 175, 200, 250, 300, 400, 500],
  [-1]: [90, 80, 70, 60, 50, 40, 30, 20, 10],
};

const upTo = (most: number): number[] => Array.from({ length: Math.max(0, most) }, (_, nth) => nth + 1);

const specimensOf = (campaign: Campaign, groups: readonly Group[]): { group: Group; foe: Creature }[] =>
  groups.flatMap((group) => {
    const foe = specimenIn(campaign, group);
    return foe ? { group, foe } : [];
  });

/** More or fewer of the kinds that weigh most. Those with which a dungeon stocks the room can only be added to. */
export function countDials(campaign: Campaign, encounter: Encounter, house: Values, way: Way): Dial[] {
  const { stock } = arrangementOf(campaign, encounter);
  const own = encounter.groups;
  const starters = headcountOf([...stock, ...own.filter(({ wave }) => wave === null)]);
  const room = Math.min(MOST_ADDED, MOST_FOES - headcountOf(own));
  const weightOf = ({ group, foe }: { group: Group; foe: Creature }): number =>
    strengthOf(campaign.system, foe, house) * group.members.length;

  const dialFor = (group: Group, name: string): Dial => {
    const { id, members, wave } = group;
    const foe = foeOf(campaign, group);
    if (foe && stock.includes(group))
      return upTo(room).map((more) => ({
        text: `${name}: ${more} more`,
        apply: (each, newId) => withFoes(each, foe, more, null, newId),
      }));
    const spare = wave === null ? Math.min(members.length, starters - 1) : members.length;
    const where = encounter.waves.find((each) => each.id === wave)?.name;
    return upTo(way > 0 ? room : spare).map((by) => ({
      text: `${name}${where ? ` in ${where}` : ''}: ${fromTo(members.length, members.length + way * by)}`,
      apply: (each) => withCount(each, id, members.length + way * by),
    }));
  };
  const others = way > 0 ? stock.filter(({ foe }) => !own.some((group) => group.foe === foe)) : [];
  return specimensOf(campaign, [...own, ...others])
    .toSorted((a, b) => weightOf(b) - weightOf(a))
    .map(({ group, foe }) => dialFor(group, foe.name))
    .filter((dial) => dial.length > 0)
    .slice(0, MOST_KINDS_COUNTED);
}

const forEveryFoe =
  (campaign: Campaign, traitsFor: (foe: Creature) => Typed): Change['apply'] =>
  (encounter) =>
    specimensOf(campaign, encounter.groups).reduce(
      (changed, { group, foe }) => withTraits(campaign, changed, group.id, traitsFor(foe)),
      encounter,
    );

/** The game's own measure of power, such as item level. */
export function leverDial(campaign: Campaign, encounter: Encounter, lever: Lever, way: Way): Dial {
  const levels = distinct(specimensOf(campaign, encounter.groups).map(({ foe }) => lever.of(foe)));
  const [level] = levels;
  if (level === undefined) return [];
  return upTo(way > 0 ? MOST_NOTCHES : Math.min(MOST_NOTCHES, Math.max(...levels))).map((by) => ({
    text: `${lever.label} of every foe: ${levels.length > 1 ? signed(way * by) : fromTo(level, level + way * by)}`,
    apply: forEveryFoe(campaign, (foe) => lever.moved(foe, way * by)),
  }));
}

export function hpDial(campaign: Campaign, encounter: Encounter, way: Way): Dial {
  if (encounter.groups.length === 0) return [];
  return HP_PERCENTS[way].map((percent) => ({
    text: `HP of every foe: ${signed(percent - 100)}%`,
    apply: forEveryFoe(campaign, ({ maxHp, sheet }) => {
      const hp = Math.round((maxHp * percent) / 100) - (campaign.system.wornHp?.(sheet) ?? 0);
      return { hp: String(Math.max(1, Math.min(MOST_HP, hp))) };
    }),
  }));
}
