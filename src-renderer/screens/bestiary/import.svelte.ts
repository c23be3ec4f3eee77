import type { CsvTable } from '#shared/formats/csv';
import {
  planImport,
  readFoeFile,
  type ImportRow,
  type Namesakes,
  type SheetChoices,
} from '#shared/formats/csv-import';
import { columnsLeftOut, matchColumns } from '#shared/formats/csv-matching';
import { attempt } from '#shared/util/refusal';
import type { Session } from '../../state/session.svelte';
import type { PickedFile, Tried } from '../../ui/picked-file.svelte';

/** A spreadsheet that is being imported into the bestiary, and the DM's choices about how to read it. */
export class SpreadsheetImport {
  separator: SheetChoices['separator'] = $state();
  sheet: string | undefined = $state();
  namesakes: Namesakes = $state('keep');
  withoutBadRows: boolean = $state(false);

  readonly #read: Tried<CsvTable> | undefined = $derived.by(() => {
    const { picked, separator, sheet } = this;
    return picked.read((file) =>
      readFoeFile(this.session.system, file, { encoding: picked.encoding, separator, sheet }),
    );
  });
  /** The DM can override `table` and `matched`. An override is dropped when the file is read again. */
  table: CsvTable | undefined = $derived(this.#read?.kind === 'value' ? this.#read.value : undefined);
  matched: readonly string[] = $derived.by(() =>
    this.table ? matchColumns(this.session.system, this.table) : [],
  );
  readonly leftOut: string[] = $derived.by(() =>
    this.table ? columnsLeftOut(this.session.system, this.table, this.matched) : [],
  );

  readonly #plan: Tried<ImportRow[]> | undefined = $derived.by(() => {
    const { table, session } = this;
    return (
      table &&
      attempt(() =>
        planImport(session.prep.campaign, table, this.matched, this.namesakes, session.state.house),
      )
    );
  });

  constructor(
    private readonly session: Session,
    readonly picked: PickedFile,
  ) {}

  get plan(): ImportRow[] {
    return this.#plan?.kind === 'value' ? this.#plan.value : [];
  }

  get problem(): string | undefined {
    return [this.#read, this.#plan].find((tried) => tried?.kind === 'refusal')?.reason;
  }
}
