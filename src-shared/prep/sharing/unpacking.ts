import { AFFLICTION } from '../../features/afflictions/design-type';
import { readName } from '../../features/roster/roster';
import type { RawFields } from '../../forms/values';
import type { Dungeon } from '../../model/dungeon';
import type { Foe, FoeDesign } from '../../model/foe';
import type { DesignType } from '../../rules/system/designs';
import { LONGEST_NAME } from '../../rules/traits';
import { allOf, counted, normalized } from '../../util/text';
import { BESTIARY_LANE, bestiaryOf } from '../bestiary';
import { NOTE_HEADING, noteOn } from '../bestiary-edits';
import type { Campaign } from '../binder';
import { censusOf } from '../dungeon/census';
import { dungeonsOf, SHELF_LANE, shelfOf } from '../dungeon/dungeons';
import { ENCOUNTERS_LANE, encountersOf } from '../encounters/encounters';
import { freeName, LONGEST_TITLE } from '../names';
import { noteIdOn, NOTES_LANE, type Note, type Subject } from '../notes';
import { PARCELS_LANE, parcelsOf } from '../parcels';
import { designsOf, kindsOf, WORKSHOP_LANE, type Design } from '../workshop';
import type { Bundle, Contents } from './bundle';
import { NewIds } from './new-ids';
import { bringIn } from './receipts';
import { fatesOf } from './twins';

/** What an import did, in the DM's words. */
export interface Arrival {
  /** Of the dungeon, the encounter or the first foe. */
  id: string;
  /** False where every foe of a bestiary was here already. */
  isNew: boolean;
  arrived: string[];
  alreadyHere: string[];
  renamed: string[];
}

const MOST_NAMED = 8;

function listed(names: readonly string[], one: string, many?: string): string[] {
  const more = names.length - MOST_NAMED;
  const some = more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names;
  return names.length > 0 ? [`${counted(names.length, one, many)}: ${allOf(some)}`] : [];
}

/** Works out all that will be written before any of it is. */
class Unpacking {
  readonly told: Omit<Arrival, 'id' | 'isNew'> = { arrived: [], alreadyHere: [], renamed: [] };
  readonly notes: Note[] = [];
  readonly ids: NewIds;
  #made = 0;

  constructor(private readonly campaign: Campaign) {
    this.ids = new NewIds(() => this.#newId());
  }

  dungeon({ id, ...dungeon }: Dungeon & { id: string }): { id: string; first: Dungeon } {
    const name = this.#titler(dungeonsOf(this.campaign).map((each) => each.dungeon))(dungeon.name);
    const first = { ...dungeon, name, levels: dungeon.levels.map((level) => this.ids.level(level)) };
    this.told.arrived.push(`${name}: ${allOf([counted(first.levels.length, 'level'), ...censusOf(first)])}`);
    return { id: this.ids.in('dungeons')(id), first };
  }

  encounters(arriving: Contents['encounters']): Contents['encounters'] {
    const titled = this.#titler(encountersOf(this.campaign).all);
    const encounters = arriving.map((each) => this.ids.encounter({ ...each, name: titled(each.name) }));
    this.told.arrived.push(
      ...listed(
        encounters.map(({ name }) => name),
        'encounter',
      ),
    );
    return encounters;
  }

  /** Those that the generator stocked are known by their rooms, and need no name of their own. */
  parcels(arriving: Contents['parcels']): Contents['parcels'] {
    const titled = this.#titler(parcelsOf(this.campaign).all.filter(({ stocked }) => !stocked));
    if (arriving.length > 0)
      this.told.arrived.push(counted(arriving.length, 'parcel of loot', 'parcels of loot'));
    return arriving.map((each) =>
      this.ids.parcel(each.stocked ? each : { ...each, name: titled(each.name) }),
    );
  }

  foes(arriving: Contents['foes']): Foe[] {
    const likeness = ({ name, traits, abilities }: FoeDesign): { name: string; body: unknown } => ({
      name,
      body: [traits, abilities],
    });
    const own = bestiaryOf(this.campaign).all.map((foe) => ({ ...likeness(foe), id: foe.id }));
    const fates = fatesOf(
      arriving.map((foe) => likeness({ ...foe, name: readName(foe.name) })),
      own,
      LONGEST_NAME,
    );
    const foes = arriving.flatMap(({ note, ...foe }, place): Foe[] => {
      const { twin, name = foe.name } = fates[place] ?? {};
      if (twin) this.ids.knowFoe(foe.id, twin.id);
      const id = this.ids.in('foe')(foe.id);
      if (noteOn(this.campaign, { id }) === '') this.#note({ place: 'bestiary', id, name }, note);
      return twin ? [] : [{ ...foe, id, name: this.#named(foe.name, name), archived: false }];
    });
    this.#tell(fates, 'foe');
    return foes;
  }

  /** A trap that names an affliction follows it to its new name. */
  designs(arriving: Contents['designs']): [lane: string, designs: Design[]][] {
    const afflictions = new Map<string, string>();
    return kindsOf(this.campaign.system).map((kind) => {
      const ofKind = arriving
        .filter((design) => design.kind === kind.key)
        .map(({ raw, note }) => {
          const affliction = afflictions.get(normalized(raw.affliction ?? ''));
          return { raw: affliction ? { ...raw, affliction } : raw, note };
        });
      const designs = this.#designs(kind, ofKind, kind.key === AFFLICTION ? afflictions : new Map());
      return [`${WORKSHOP_LANE} ${kind.key}`, designs];
    });
  }

  #designs(
    kind: DesignType,
    arriving: { raw: RawFields; note: string }[],
    newNames: Map<string, string>,
  ): Design[] {
    const likeness = ({
      raw: { name = '', ...body },
    }: {
      raw: RawFields;
    }): { name: string; body: unknown } => ({ name, body });
    const [field] = kind.fields;
    const own = designsOf(this.campaign, kind.key).all.map(likeness);
    const fates = fatesOf(
      arriving.map(likeness),
      own,
      field?.kind === 'text' ? field.longest : LONGEST_TITLE,
    );
    this.#tell(fates, `${kind.noun} in the Workshop`, `${kind.plural} in the Workshop`);
    return arriving.flatMap(({ raw, note }, place): Design[] => {
      const asked = raw.name ?? '';
      const { twin, name = asked } = fates[place] ?? {};
      if (name !== asked) newNames.set(normalized(asked), name);
      if (twin) return [];
      const id = this.#newId();
      this.#note({ place: 'workshop', id, name }, note);
      return [{ id, raw: { ...raw, name: this.#named(asked, name) }, source: 'yours' }];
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

  #tell(fates: readonly { twin?: unknown; name: string }[], one: string, many?: string): void {
    const namesOf = (isHere: boolean): string[] =>
      fates.filter(({ twin }) => Boolean(twin) === isHere).map(({ name }) => name);
    this.told.arrived.push(...listed(namesOf(false), one, many));
    this.told.alreadyHere.push(...listed(namesOf(true), one, many));
  }

  #named(asked: string, name: string): string {
    if (normalized(name) !== normalized(asked)) this.told.renamed.push(`${asked} came in as ${name}`);
    return name;
  }

  #note(about: Subject, text: string): void {
    if (text.trim() !== '')
      this.notes.push({ id: noteIdOn(about, NOTE_HEADING), title: NOTE_HEADING, text, about });
  }

  #newId(): string {
    return shelfOf(this.campaign).newId(this.#made++);
  }
}

/** Adds a bundle that `checkBundle` has passed, and changes nothing that the campaign has. */
export function unpack(campaign: Campaign, { kind, contents }: Bundle): Arrival {
  const work = new Unpacking(campaign);
  // Which foes are here already must be known before anything names them, but they are told of after it.
  const foes = work.foes(contents.foes);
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
    [SHELF_LANE, dungeons],
    [ENCOUNTERS_LANE, encounters],
  ]);
  return {
    ...work.told,
    isNew: first !== undefined,
    id: first?.id ?? work.ids.in('foe')(contents.foes[0]?.id ?? ''),
  };
}
