import { difference, union } from 'es-toolkit';
import { z } from 'zod';
import { foeSchema, type FoeDesign } from '#shared/model/foe';
import { sourceSchema, type Blocks, type Source } from '#shared/prep/pasting/blocks';
import { planPaste, type Changes, type Planned } from '#shared/prep/pasting/plan';
import { spellsOf } from '#shared/prep/spells';
import { activityDraftSchema } from '#shared/rules/activity-form/slots';
import { onceFor } from '#shared/util/memo';
import { asRefused } from '#shared/util/refusal';
import type { Session } from '../../state/session.svelte';
import type { FormOptions } from '../../ui/form-draft.svelte';
import type { ReadRequest } from './reader.worker';
import { sourcesOf } from './sources';

export type Home = 'bestiary' | 'workshop';

/** A draft stays in the campaign's log for good, so a longer source is kept only until Retcon closes. */
const LONGEST_DRAFTED = 200_000;
const longSourcesOf = onceFor<Session, Map<string, Source>>(() => new Map());

const mendedSchema = foeSchema
  .pick({ name: true, traits: true, tags: true })
  .extend({ abilities: z.array(activityDraftSchema) });

export const PASTE_DRAFT: FormOptions<Paste> = {
  keys: ['typed', 'sources', 'mended', 'leftOut'],
  schemas: { sources: z.array(sourceSchema), mended: z.record(z.string(), mendedSchema) },
};

/** Stat blocks and spells that are being taken in, with the DM's changes to them. */
export class Paste implements Changes {
  /** What is in the box, before it is read. */
  typed: string = $state('');
  sources: Source[] = $state.raw([]);
  mended: Record<string, FoeDesign> = $state.raw({});
  leftOut: string[] = $state.raw([]);
  /** Null while the sources are being read. */
  read: Blocks | null = $state.raw(null);
  /** Why a file could not be opened. */
  problem: string | null = $state(null);

  readonly plan: Planned[] = $derived.by(() => {
    const blocks = this.read?.blocks.filter(({ kind }) => this.home === 'bestiary' || kind === 'spell');
    return planPaste(this.session.prep.campaign, blocks ?? [], this);
  });

  constructor(
    private readonly session: Session,
    readonly home: Home,
  ) {}

  get hasChanges(): boolean {
    return Object.keys(this.mended).length + this.leftOut.length > 0;
  }

  get warnings(): string[] {
    const lost = this.sources.filter((source) => !this.#whole(source));
    const hasFoes = this.home === 'workshop' && this.read?.blocks.some(({ kind }) => kind === 'foe');
    return [
      ...lost.map(
        ({ name }) => `“${name}” was too long to keep. Give it again, and your changes to it come back.`,
      ),
      ...(hasFoes ? ['Its stat blocks are left out here. Paste those in the Bestiary.'] : []),
      ...(this.read?.warnings ?? []),
    ];
  }

  /** Adds to the sources that are there, unless those gave nothing. It gives false for Retcon's own export. */
  async add(given: string | File): Promise<boolean> {
    this.problem = null;
    try {
      const added =
        typeof given === 'string' ? [{ name: '', text: given }] : await sourcesOf(this.session.system, given);
      if (this.read?.blocks.length === 0 && !this.hasChanges) this.sources = [];
      for (const source of added) this.#keep(source);
      this.typed = '';
      return added.length > 0;
    } catch (error) {
      this.problem = `The file was not read. ${asRefused(error).reason}`;
      return true;
    }
  }

  /** Reads the sources, and gives the way to stop that. */
  start(): () => void {
    const { system, prep } = this.session;
    const sources = this.sources.flatMap((source) => this.#whole(source) ?? []);
    this.read = sources.length === 0 ? { blocks: [], warnings: [] } : null;
    if (sources.length === 0) return () => {};
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- the bundler finds a worker by this very form
    const worker = new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' });
    const finish = (read: Blocks): void => {
      worker.terminate();
      this.read = read;
      // A text that gave nothing goes back in the box, where it can be put right.
      if (read.blocks.length === 0) this.typed ||= this.sources.findLast(({ name }) => !name)?.text ?? '';
    };
    worker.onmessage = ({ data }: MessageEvent<Blocks>) => finish(data);
    worker.onerror = () =>
      finish({ blocks: [], warnings: ['Retcon failed while reading it. Try fewer blocks at a time.'] });
    const spells = spellsOf(prep.campaign);
    worker.postMessage({ system: system.id, sources, spells } satisfies ReadRequest);
    return () => worker.terminate();
  }

  mend({ key, kind }: Planned, design: FoeDesign): void {
    const name = kind === 'spell' ? (design.abilities[0]?.name ?? '') : design.name;
    this.mended = { ...this.mended, [key]: { ...design, name } };
  }

  leaveOut(blocks: readonly Planned[], isOut: boolean): void {
    const keys = blocks.map(({ key }) => key);
    this.leftOut = isOut ? union(this.leftOut, keys) : difference(this.leftOut, keys);
  }

  #keep(source: Source): void {
    const { length } = source.text ?? JSON.stringify(source);
    const isLong = length > LONGEST_DRAFTED;
    const name = source.name || (isLong ? `The pasted text of ${length} characters` : '');
    if (isLong) longSourcesOf(this.session).set(name, source);
    const others = this.sources.filter((other) => (name ? other.name !== name : other.text !== source.text));
    this.sources = [...others, isLong ? { name } : source];
  }

  #whole(source: Source): Source | undefined {
    return (source.text ?? source.rows) === undefined ? longSourcesOf(this.session).get(source.name) : source;
  }
}
