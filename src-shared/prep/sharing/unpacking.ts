import { partition } from 'es-toolkit';
import { AFFLICTION } from '../../features/afflictions/design-type';
import { readName } from '../../features/roster/roster';
import { renamed, type DesignBody } from '../../model/design';
import type { Dungeon } from '../../model/dungeon';
import type { Foe, FoeDesign } from '../../model/foe';
import { DEEPEST_TABLES } from '../../model/roll-table';
import type { DesignType } from '../../rules/system/designs';
import { LONGEST_NAME } from '../../rules/traits';
import { allOf, counted, normalized } from '../../util/text';
import { BESTIARY_LANE, bestiaryOf } from '../bestiary';
import { noteOn, attachedNote } from '../bestiary-edits';
import type { Campaign } from '../binder';
import { censusOf } from '../dungeon/census';
import { dungeonsOf, newIdsIn, SHELF_LANE, shelfOf, type NewId } from '../dungeon/dungeons';
import { ENCOUNTERS_LANE, encountersOf } from '../encounters/encounters';
import { firstFew } from '../lists';
import { TABLES_LANE, tablesOf, withTablesRenamed, type RollTable } from '../loot/tables';
import { freeName, LONGEST_TITLE } from '../names';
import { NOTES_LANE, type Note, type Subject } from '../notes';
import { PARCELS_LANE, parcelsOf } from '../parcels';
import { linkable, linkKey, replaceLinks, splitKind } from '../../markdown/wiki-links';
import { designsOf, kindsOf, longestNameOf, WORKSHOP_LANE, type Design } from '../workshop';
import type { Bundle, BundleContents } from './bundle';
import { ImportIds } from './new-ids';
import { bringIn } from './receipts';
import { findTwins, type Likeness, type Match } from './twins';

/** The report of an import, in the DM's words. */
export interface Arrival {
  /** The id of the dungeon, the encounter or the first foe. */
  id: string;
  /** False where every foe of a bestiary was here already. */
  isNew: boolean;
  arrived: string[];
  alreadyHere: string[];
  renamed: string[];
}

const MOST_NAMED = 8;

function listed(things: readonly { name: string }[], one: string, many?: string): string[] {
  const names = things.map(({ name }) => name);
  return names.length > 0 ? [`${counted(names.length, one, many)}: ${firstFew(names, MOST_NAMED)}`] : [];
}

const likenessOfFoe = ({ name, traits, abilities }: FoeDesign): Likeness => ({
  name,
  body: [traits, abilities],
});

const likenessOfDesign = (design: DesignBody): Likeness => ({
  name: design.raw.name ?? '',
  body: renamed(design, ''),
});

/** Works out all that will be written before any of it is. */
class Unpacking {
  readonly told: Omit<Arrival, 'id' | 'isNew'> = { arrived: [], alreadyHere: [], renamed: [] };
  readonly notes: Note[] = [];
  readonly ids: ImportIds;
  readonly #newId: NewId;
  /** The ids here of the file's tables, and the names here of its foes that had to be numbered. */
  readonly #tableIds = new Map<string, string>();
  readonly #foeNames = new Map<string, string>();

  constructor(private readonly campaign: Campaign) {
    this.#newId = newIdsIn(shelfOf(campaign));
    this.ids = new ImportIds(this.#newId);
  }

  dungeon({ id, ...dungeon }: Dungeon & { id: string }): { id: string; first: Dungeon } {
    const name = this.#titler(dungeonsOf(this.campaign).map((each) => each.dungeon))(dungeon.name);
    const first = { ...dungeon, name, levels: dungeon.levels.map((level) => this.ids.level(level)) };
    if (first.wandering)
      first.wandering = {
        ...first.wandering,
        table: this.#tableIds.get(first.wandering.table) ?? this.#newId(),
      };
    this.told.arrived.push(`${name}: ${allOf([counted(first.levels.length, 'level'), ...censusOf(first)])}`);
    return { id: this.ids.in('dungeons')(id), first };
  }

  encounters(arriving: BundleContents['encounters']): BundleContents['encounters'] {
    const titled = this.#titler(encountersOf(this.campaign).all);
    const encounters = arriving.map((each) => this.ids.encounter({ ...each, name: titled(each.name) }));
    this.told.arrived.push(...listed(encounters, 'encounter'));
    return encounters;
  }

  /** Parcels that the generator stocked are known by their rooms, and need no name of their own. */
  parcels(arriving: BundleContents['parcels']): BundleContents['parcels'] {
    const titled = this.#titler(parcelsOf(this.campaign).all.filter(({ stocked }) => !stocked));
    if (arriving.length > 0)
      this.told.arrived.push(counted(arriving.length, 'parcel of loot', 'parcels of loot'));
    return arriving.map((each) =>
      this.ids.parcel(each.stocked ? each : { ...each, name: titled(each.name) }),
    );
  }

  foes(arriving: BundleContents['foes']): Foe[] {
    const own = bestiaryOf(this.campaign).all.map((foe) => ({ ...likenessOfFoe(foe), id: foe.id }));
    const likenesses = arriving.map((foe) => likenessOfFoe({ ...foe, name: readName(foe.name) }));
    const matches = findTwins(likenesses, own, LONGEST_NAME);
    const foes = arriving.flatMap(({ note, notePictures, ...foe }, place): Foe[] => {
      const { twin, name = foe.name } = matches[place] ?? {};
      if (name !== foe.name) this.#foeNames.set(linkKey(foe.name), name);
      if (twin) this.ids.knowFoe(foe.id, twin.id);
      const id = this.ids.in('foe')(foe.id);
      if (noteOn(this.campaign, { id }) === '')
        this.#note({ place: 'bestiary', id, name }, note, notePictures);
      return twin ? [] : [{ ...foe, id, name: this.#named(foe.name, name), archived: false }];
    });
    this.#tell(matches, 'foe');
    return foes;
  }

  /** Rows follow the tables and the linked foes that come in under other names. */
  tables(arriving: readonly RollTable[]): RollTable[] {
    const { all } = tablesOf(this.campaign);
    const names = new Map<string, string>();
    const followed = (table: RollTable): string =>
      replaceLinks(
        withTablesRenamed(table, (name) => names.get(linkKey(name))),
        (link, source) => {
          const { kind = 'foe', rest } = splitKind(link.name);
          const name = kind === 'foe' && this.#foeNames.get(linkKey(rest));
          return name ? source.replace(rest, () => linkable(name)) : source;
        },
      );
    const own = all.map(({ id, name, text }) => ({ id, name, body: text }));
    const match = (): Match<(typeof own)[number]>[] =>
      findTwins(
        arriving.map((table) => ({ name: table.name, body: followed(table) })),
        own,
        LONGEST_TITLE,
      );
    // A table is no twin once it rolls on one that has been numbered, so each round settles another level of nesting.
    let matches = match();
    for (let round = 0; round < DEEPEST_TABLES; round++) {
      for (const [at, { name }] of arriving.entries())
        if (matches[at]?.name !== name) names.set(linkKey(name), matches[at]?.name ?? name);
      if (names.size > 0) matches = match();
    }
    this.#tell(matches, 'roll table');
    return arriving.flatMap((table, at) => {
      const { twin, name = table.name } = matches[at] ?? {};
      const id = twin?.id ?? this.#newId();
      this.#tableIds.set(table.id, id);
      return twin ? [] : { ...table, id, name: this.#named(table.name, name), text: followed(table) };
    });
  }

  /** A trap that names an affliction follows it to its new name. */
  designs(arriving: BundleContents['designs']): [lane: string, designs: Design[]][] {
    const afflictions = new Map<string, string>();
    return kindsOf(this.campaign.system).map((kind) => {
      const ofKind = arriving
        .filter((design) => design.kind === kind.key)
        .map(({ raw, ...rest }) => {
          const affliction = afflictions.get(normalized(raw.affliction ?? ''));
          return { ...rest, raw: affliction ? { ...raw, affliction } : raw };
        });
      const designs = this.#designs(kind, ofKind, kind.key === AFFLICTION ? afflictions : new Map());
      return [`${WORKSHOP_LANE} ${kind.key}`, designs];
    });
  }

  #designs(kind: DesignType, arriving: BundleContents['designs'], newNames: Map<string, string>): Design[] {
    const own = designsOf(this.campaign, kind.key).all.map(likenessOfDesign);
    const matches = findTwins(arriving.map(likenessOfDesign), own, longestNameOf(kind));
    this.#tell(matches, `${kind.noun} in the Workshop`, `${kind.plural} in the Workshop`);
    return arriving.flatMap(({ note, notePictures, ...design }, place): Design[] => {
      const asked = design.raw.name ?? '';
      const { twin, name = asked } = matches[place] ?? {};
      if (name !== asked) newNames.set(normalized(asked), name);
      if (twin) return [];
      const id = this.#newId();
      this.#note({ place: 'workshop', id, name }, note, notePictures);
      return [{ id, ...renamed(design, this.#named(asked, name)), source: 'yours' }];
    });
  }

  #titler(own: readonly { name: string }[]): (asked: string) => string {
    const taken = new Set(own.map(({ name }) => normalized(name)));
    return (asked) => {
      const name = freeName(asked, (each) => taken.has(normalized(each)), LONGEST_TITLE);
      taken.add(normalized(name));
      return this.#named(asked, name);
    };
  }

  #tell(matches: readonly Match<unknown>[], one: string, many?: string): void {
    const [here, fresh] = partition(matches, ({ twin }) => twin !== undefined);
    this.told.arrived.push(...listed(fresh, one, many));
    this.told.alreadyHere.push(...listed(here, one, many));
  }

  #named(asked: string, name: string): string {
    if (normalized(name) !== normalized(asked)) this.told.renamed.push(`${asked} came in as ${name}`);
    return name;
  }

  #note(about: Subject, text: string, pictures: Note['pictures']): void {
    if (text.trim() !== '') this.notes.push(attachedNote(about, text, pictures));
  }
}

/** Adds a bundle that `checkBundle` has passed, and changes nothing that the campaign has. */
export function unpack(campaign: Campaign, { kind, contents }: Bundle): Arrival {
  const work = new Unpacking(campaign);
  // Foes are matched first, since dungeons and encounters name them by id, but are reported after those.
  const foes = work.foes(contents.foes);
  const tables = work.tables(contents.tables ?? []);
  const ofFoes = work.told.arrived.splice(0);
  const dungeons = contents.dungeon ? [work.dungeon(contents.dungeon)] : [];
  const encounters = work.encounters(contents.encounters);
  work.told.arrived.push(...ofFoes);
  const parcels = work.parcels(contents.parcels);
  const designs = work.designs(contents.designs);

  const [first] = {
    dungeon: dungeons.map(({ id, first: { name } }) => ({ id, name })),
    encounter: encounters,
    bestiary: foes,
  }[kind];
  bringIn(campaign, kind, kind === 'bestiary' || !first ? counted(foes.length, 'foe') : first.name, [
    [NOTES_LANE, work.notes],
    ...designs,
    [BESTIARY_LANE, foes],
    [PARCELS_LANE, parcels],
    [TABLES_LANE, tables],
    [SHELF_LANE, dungeons],
    [ENCOUNTERS_LANE, encounters],
  ]);
  return {
    ...work.told,
    isNew: first !== undefined,
    id: first?.id ?? work.ids.in('foe')(contents.foes[0]?.id ?? ''),
  };
}
