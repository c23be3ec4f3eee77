import { intersection, range, uniq, uniqBy, upperFirst } from 'es-toolkit';
import { itemText } from '../features/inventory/kit';
import { strengthOf } from '../features/roster/foe-sheet';
import type { RawFields, Values } from '../forms/values';
import { hasToken, type Creature } from '../model/creature';
import type { Campaign } from '../prep/binder';
import type { NewId } from '../prep/dungeon/dungeons';
import { ratedFoesOf, tagsOf } from '../prep/dungeon/generate/stock';
import {
  headcountOf,
  MOST_FOES,
  withCount,
  withGroup,
  withoutWave,
  withTraits,
} from '../prep/encounters/foes';
import { withEachMember, type Encounter, type FoeGroup } from '../prep/encounters/model';
import { foeOf, specimenIn } from '../prep/encounters/placing';
import { healthWords } from '../rules/health-words';
import type { Lever } from '../rules/system/foes';
import { MOST_HP } from '../rules/traits';
import { clamp } from '../util/clamp';
import { fromTo, signed } from '../util/text';

export interface Adjustment {
  text: string;
  apply(encounter: Encounter, newId: NewId): Encounter;
}

/** Adjustments of one kind that all go the same way, from the least to the greatest. */
export type Dial = readonly Adjustment[];

/** 1 makes a fight harder, and -1 easier. */
export type Direction = 1 | -1;

const MOST_KINDS_COUNTED = 2;
const MOST_ADDED = 12;
const MOST_NOTCHES = 8;
const HP_PERCENTS = {
  [1]: [110, 120, 135, 150, 175, 200],
  [-1]: [90, 80, 70, 60, 50],
};

const upTo = (most: number): number[] => range(1, most + 1);

interface FoeKind {
  group: FoeGroup;
  foe: Creature;
}

const kindsIn = (campaign: Campaign, groups: readonly FoeGroup[]): FoeKind[] =>
  groups.flatMap((group) => {
    const foe = specimenIn(campaign, group);
    return foe ? { group, foe } : [];
  });

/** The kinds that have to be beaten. A lair or hazard has no hit points or gear to change, and can only be left out. */
const specimensOf = (campaign: Campaign, groups: readonly FoeGroup[]): FoeKind[] =>
  kindsIn(campaign, groups).filter(({ foe }) => hasToken(foe));

export const inTurn = (...changes: Adjustment[]): Adjustment => ({
  text: changes.map(({ text }) => text).join('; '),
  apply: (encounter, newId) => changes.reduce((changed, { apply }) => apply(changed, newId), encounter),
});

/** Gives each of these kinds a new number. A wave that is left with nobody is dropped. */
function recount({ groups, waves }: Encounter, counts: ReadonlyMap<FoeKind, number>): Adjustment {
  const isGone = (group: FoeGroup): boolean =>
    [...counts].some(([kind, count]) => kind.group === group && count === 0);
  const changes = [...counts].map(([{ group, foe }, count]): [string, Adjustment] => {
    const wave = waves.find(({ id }) => id === group.wave);
    if (wave && groups.filter((each) => each.wave === wave.id).every(isGone))
      return [wave.id, { text: `Drop ${wave.name}`, apply: (each) => withoutWave(each, wave.id) }];
    const text = `${foe.name}${wave ? ` in ${wave.name}` : ''}: ${fromTo(group.members.length, count)}`;
    return [group.id, { text, apply: (each) => withCount(each, group.id, count) }];
  });
  return inTurn(...new Map(changes).values());
}

/** An encounter's foes, and the ways to change their numbers. */
export class FoeTuner {
  readonly #own: FoeKind[];
  readonly #lairs: FoeKind[];
  /** The strongest foe, where there is just one of it. The fight is about that one, so it is the last to go. */
  readonly #leader: FoeKind | undefined;
  /** How many can be taken from those who start the fight. */
  readonly #spare: number;

  constructor(
    private readonly campaign: Campaign,
    private readonly encounter: Encounter,
    private readonly house: Values,
  ) {
    this.#own = specimensOf(campaign, encounter.groups);
    this.#lairs = kindsIn(campaign, encounter.groups).filter(({ foe }) => !hasToken(foe));
    this.#spare = headcountOf(this.#own.flatMap(({ group }) => (group.wave === null ? group : []))) - 1;
    const [first, second] = this.#own.toSorted((a, b) => this.#strength(b) - this.#strength(a));
    const leads =
      first?.group.members.length === 1 && second && this.#strength(first) > this.#strength(second);
    this.#leader = leads ? first : undefined;
  }

  /** More or fewer of the lesser foes, the likeliest first. */
  dials(way: Direction): Dial[] {
    const lesser = this.#lesser();
    if (way > 0) return this.#heaviest(lesser, (kind) => this.#more(kind));
    const singly = this.#heaviest(lesser, (kind) => this.#fewer([kind]));
    return lesser.length > 1 ? [this.#fewer(lesser), ...singly] : singly;
  }

  /** Easier is no lair or hazard, and then fewer of the lesser foes too. */
  lairDial(way: Direction): Dial {
    return way < 0 && this.#lairs.length > 0 ? this.#fewer([...this.#lairs, ...this.#lesser()]) : [];
  }

  /** Harder is more of the leader. Easier is no leader, and then fewer of the rest too. */
  leaderDial(way: Direction): Dial {
    if (!this.#leader) return [];
    if (way > 0) return this.#more(this.#leader);
    if (this.#fewer([this.#leader]).length === 0) return [];
    return this.#fewer([this.#leader, ...this.#lairs, ...this.#lesser()]);
  }

  /** Other foes of the bestiary in place of the kind that weighs most: its kin, from the nearest in strength. */
  swapDial(way: Direction): Dial {
    return this.#heaviest(this.#own, (kind) => this.#swaps(kind, way))[0] ?? [];
  }

  #swaps(kind: FoeKind, way: Direction): Dial {
    const { campaign, house } = this;
    const { group, foe } = kind;
    const design = foeOf(campaign, group);
    const tags = (design && (tagsOf(campaign, design) ?? design.tags)) ?? [];
    const strength = this.#strength(kind);
    const shared = (other: readonly string[]): number => intersection(uniq(other), tags).length;
    const kin = ratedFoesOf(campaign, house, (other) =>
      tags.slice(0, 2).some((tag) => other.slice(0, 2).includes(tag)),
    )
      .filter((other) => other.id !== group.foe && (other.strength - strength) * way > 0)
      .sort((a, b) => (a.strength - b.strength) * way || shared(b.tags) - shared(a.tags));
    return uniqBy(kin, (other) => other.strength)
      .slice(0, MOST_NOTCHES)
      .map(({ id, name, size }) => ({
        text: `${itemText({ name, count: group.members.length })} in place of ${foe.name}`,
        apply: (encounter) =>
          withGroup(encounter, group.id, (old) => ({
            // A larger foe may not fit where the old one stood.
            ...withEachMember(old, () => (size > foe.size ? { at: null } : {})),
            foe: id,
            name,
            traits: {},
          })),
      }));
  }

  #strength({ foe }: FoeKind): number {
    return strengthOf(this.campaign.system, foe, this.house);
  }

  /**
   * The foes other than the leader, in the order in which to remove them: the last wave first, and in each the
   * weakest.
   */
  #lesser(): FoeKind[] {
    const lateness = ({ group }: FoeKind): number =>
      this.encounter.waves.findIndex(({ id }) => id === group.wave);
    return this.#own
      .filter((kind) => kind !== this.#leader)
      .sort((a, b) => lateness(b) - lateness(a) || this.#strength(a) - this.#strength(b));
  }

  #heaviest(kinds: readonly FoeKind[], dialFor: (kind: FoeKind) => Dial): Dial[] {
    const weightOf = (kind: FoeKind): number => this.#strength(kind) * kind.group.members.length;
    return kinds
      .toSorted((a, b) => weightOf(b) - weightOf(a))
      .map(dialFor)
      .filter((dial) => dial.length > 0)
      .slice(0, MOST_KINDS_COUNTED);
  }

  #more(kind: FoeKind): Dial {
    const { encounter } = this;
    return upTo(Math.min(MOST_ADDED, MOST_FOES - headcountOf(encounter.groups))).map((more) =>
      recount(encounter, new Map([[kind, kind.group.members.length + more]])),
    );
  }

  /** One foe fewer at each notch, going through the kinds in order. */
  #fewer(kinds: readonly FoeKind[]): Dial {
    const counts = new Map<FoeKind, number>();
    let spare = this.#spare;
    return kinds.flatMap((kind) => {
      const { members, wave } = kind.group;
      const isNeeded = wave === null && hasToken(kind.foe);
      const most = isNeeded ? Math.min(members.length, spare) : members.length;
      if (isNeeded) spare -= most;
      return upTo(most).map((by) => recount(this.encounter, counts.set(kind, members.length - by)));
    });
  }
}

const forEveryFoe =
  (campaign: Campaign, traitsFor: (foe: Creature) => RawFields): Adjustment['apply'] =>
  (encounter) =>
    specimensOf(campaign, encounter.groups).reduce(
      (changed, { group, foe }) => withTraits(campaign, changed, group.id, traitsFor(foe)),
      encounter,
    );

/** The game's own measure of power, such as item level. */
export function leverDial(campaign: Campaign, encounter: Encounter, lever: Lever, way: Direction): Dial {
  const levels = uniq(specimensOf(campaign, encounter.groups).map(({ foe }) => lever.of(foe)));
  const [level] = levels;
  if (level === undefined) return [];
  return upTo(way > 0 ? MOST_NOTCHES : Math.min(MOST_NOTCHES, Math.max(...levels))).map((by) => ({
    text: `${lever.label} of every foe: ${levels.length > 1 ? signed(way * by) : fromTo(level, level + way * by)}`,
    apply: forEveryFoe(campaign, (foe) => lever.moved(foe, way * by)),
  }));
}

export function hpDial(campaign: Campaign, encounter: Encounter, way: Direction): Dial {
  if (specimensOf(campaign, encounter.groups).length === 0) return [];
  const { label, capacity, countsUp } = healthWords(campaign.system);
  return HP_PERCENTS[way].map((percent) => ({
    text: `${upperFirst(countsUp ? capacity : label)} of every foe: ${signed(percent - 100)}%`,
    apply: forEveryFoe(campaign, ({ maxHp, sheet }) => {
      const hp = Math.round((maxHp * percent) / 100) - (campaign.system.sheet.wornHp?.(sheet) ?? 0);
      return { hp: String(clamp(hp, 1, MOST_HP)) };
    }),
  }));
}
