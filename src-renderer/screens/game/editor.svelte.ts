import { dequal } from 'dequal';
import { omit, pick } from 'es-toolkit';
import { createContext } from 'svelte';
import type { RawFields } from '#shared/forms/values';
import {
  entriesIn,
  isList,
  rawDefinitionSchema,
  rawOf,
  SECTIONS,
  type Definition,
  type ListName,
  type Problem,
  type RawDefinition,
  type SectionName,
} from '#shared/model/definition/index';
import type { DefinitionField } from '#shared/model/definition/specs';
import { addSampleFoes, changedSections, withEverySection } from '#shared/prep/game/draft';
import type { Definable, Starter } from '#shared/rules/system/definable';
import type { RuleSystem } from '#shared/rules/system/system';
import { GAME_DRAFT } from '../../state/screens';
import type { Session } from '../../state/session.svelte';
import { FormDraft } from '../../ui/form-draft.svelte';
import { sectionsOn, TABS, type Tab } from './sections';

const ORDER = (Object.keys(TABS) as Tab[]).flatMap(sectionsOn);

/** The draft of a game's definition. Only the sections that the DM has touched are held, so the others follow the log. */
export class GameEditor {
  typed: RawDefinition = $state.raw({});
  /** The key of the starting point that the draft was filled from. */
  starterKey: string = $state('');
  addsFoes: boolean = $state(true);
  /** The field that the help under the forms is about. */
  helped: { field: DefinitionField; input: HTMLElement } | null = $state.raw(null);
  /** The draft as it was before it lost something, until anything else is typed. */
  earlier: { what: string; typed: RawDefinition; starterKey: string } | null = $state.raw(null);

  readonly current: Definition = $derived.by(() => this.definable.definitionIn(this.session.state));
  readonly #currentRaw = $derived(rawOf(this.current));
  /** The past shows the game as it was then, without the draft. */
  readonly #shown: RawDefinition = $derived.by(() => (this.session.isPast ? {} : this.typed));
  readonly #read = $derived.by(() =>
    Object.keys(this.#shown).length === 0
      ? { definition: this.current, problems: [] }
      : this.definable.read(this.#shown, this.current),
  );
  readonly definition: Definition = $derived(this.#read.definition);
  readonly system: RuleSystem = $derived.by(() => this.definable.systemOf(this.definition));
  /** In the order of the screen. */
  readonly problems: Problem[] = $derived(
    this.#read.problems.toSorted(
      (a, b) => ORDER.indexOf(a.section) - ORDER.indexOf(b.section) || a.place - b.place,
    ),
  );
  readonly changed: SectionName[] = $derived(changedSections(this.#shown, this.current, this.#read));

  constructor(
    private readonly session: Session,
    readonly definable: Definable<unknown>,
  ) {
    new FormDraft<GameEditor>(GAME_DRAFT, this, {
      keys: ['typed', 'starterKey'],
      schemas: { typed: rawDefinitionSchema },
    });
  }

  /** Something is typed, though it may come to the same as the game in play. */
  get isTouched(): boolean {
    return Object.keys(this.#shown).length > 0;
  }

  get starter(): Starter | undefined {
    return this.definable.starters.find(({ key }) => key === this.starterKey);
  }

  entriesOf(section: SectionName): readonly RawFields[] {
    return entriesIn<RawFields>(this.#shown[section] ?? this.#currentRaw[section]);
  }

  problemsAt(section: SectionName, place: number): Problem[] {
    return this.problems.filter((each) => each.section === section && each.place === place);
  }

  /** An empty text takes the field out, which leaves it at its default. */
  edit(section: SectionName, place: number, key: string, text: string): void {
    const entries = this.entriesOf(section);
    const entry = entries[place] ?? {};
    this.#put(section, entries.with(place, text === '' ? omit(entry, [key]) : { ...entry, [key]: text }));
  }

  add(section: ListName): void {
    this.#put(section, [...this.entriesOf(section), {}]);
  }

  remove(section: ListName, place: number): void {
    this.#keepingEarlier(`The ${SECTIONS[section].noun} is removed.`, () =>
      this.#put(section, this.entriesOf(section).toSpliced(place, 1)),
    );
  }

  move(section: ListName, from: number, to: number): void {
    const entries = this.entriesOf(section);
    this.#put(section, entries.toSpliced(from, 1).toSpliced(to, 0, entries[from] ?? {}));
  }

  /** Replaces the whole draft. `source` names where it comes from. */
  fill(source: string, raw: RawDefinition, starterKey: string = ''): void {
    this.#keepingEarlier(`The forms are filled from ${source}.`, () => {
      const whole = withEverySection(raw);
      const changed = changedSections(whole, this.current, this.definable.read(whole, this.current));
      this.typed = pick(whole, changed);
      this.starterKey = changed.length > 0 ? starterKey : '';
    });
  }

  discard(): void {
    this.#keepingEarlier('The draft is discarded.', () => this.#clear());
  }

  takeBack(): void {
    if (this.earlier) ({ typed: this.typed, starterKey: this.starterKey } = this.earlier);
    this.earlier = null;
  }

  /** Returns the reason for a refusal, or null. */
  apply(): string | null {
    const { session, starter } = this;
    const reason = session.send({ type: 'define', changes: pick(this.typed, this.changed) });
    if (reason !== null) return reason;
    this.#clear();
    return starter && this.addsFoes
      ? session.prep.change((campaign) => addSampleFoes(campaign, starter.sample))
      : null;
  }

  #clear(): void {
    this.typed = {};
    this.starterKey = '';
    this.earlier = null;
  }

  #put(section: SectionName, entries: readonly RawFields[]): void {
    const value = isList(section) ? entries : entries[0];
    this.typed = dequal(value, this.#currentRaw[section])
      ? omit(this.typed, [section])
      : { ...this.typed, [section]: value };
    if (!this.isTouched) this.starterKey = '';
    this.earlier = null;
  }

  #keepingEarlier(what: string, change: () => void): void {
    const { typed, starterKey } = this;
    change();
    this.earlier = { what, typed, starterKey };
  }
}

export const [getEditor, setEditor] = createContext<GameEditor>();
