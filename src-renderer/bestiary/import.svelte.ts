import { MOST_CSV_BYTES, type CsvTable } from '../../src-shared/formats/csv';
import { matchColumns } from '../../src-shared/formats/csv-columns';
import {
  planImport,
  readFoeTable,
  type ImportRow,
  type Namesakes,
} from '../../src-shared/formats/csv-import';
import type { RuleSystem } from '../../src-shared/play/system';
import { attempt, refuse } from '../../src-shared/refusal';
import type { Prep } from '../store/prep.svelte';

export const ENCODINGS = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Western (Excel on Windows)',
  'utf-16le': 'UTF-16 (Unicode text)',
  macintosh: 'Western (older Macs)',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  shift_jis: 'Japanese',
};
type Encoding = keyof typeof ENCODINGS;

type Tried<Value> = ReturnType<typeof attempt<Value>>;

function decoded(bytes: ArrayBuffer, encoding: Encoding): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return refuse(
      `This is not ${ENCODINGS[encoding]} text. Choose its encoding above and check the names, or save it from the spreadsheet as CSV UTF-8. A workbook, such as .xlsx, must be saved as CSV first.`,
    );
  }
}

/** A file on its way into the bestiary, and what the DM has said about it. */
export class Import {
  encoding: Encoding = $state('utf-8');
  namesakes: Namesakes = $state('keep');
  withoutBadRows: boolean = $state(false);
  #bytes: Tried<ArrayBuffer> | undefined = $state.raw();

  readonly #read: Tried<CsvTable> | undefined = $derived.by(() => {
    const bytes = this.#bytes;
    return bytes?.kind === 'value'
      ? attempt(() => readFoeTable(this.system, decoded(bytes.value, this.encoding)))
      : bytes;
  });
  /** The DM can write over this and `matched`, until what they follow from changes. */
  table: CsvTable | undefined = $derived(this.#read?.kind === 'value' ? this.#read.value : undefined);
  matched: readonly string[] = $derived.by(() => (this.table ? matchColumns(this.system, this.table) : []));

  readonly #plan: Tried<ImportRow[]> | undefined = $derived.by(() => {
    const { table } = this;
    return table && attempt(() => planImport(this.prep.campaign, table, this.matched, this.namesakes));
  });

  constructor(
    private readonly system: RuleSystem,
    private readonly prep: Prep,
    file: File,
  ) {
    const fail = (reason: string): void => void (this.#bytes = attempt(() => refuse(reason)));
    if (file.size > MOST_CSV_BYTES) fail(`${file.name} is larger than ${MOST_CSV_BYTES / 2 ** 20} MB.`);
    else
      file.arrayBuffer().then(
        (value) => (this.#bytes = { kind: 'value', value }),
        () => fail(`${file.name} could not be read. It may be a folder, or have been moved.`),
      );
  }

  get plan(): ImportRow[] {
    return this.#plan?.kind === 'value' ? this.#plan.value : [];
  }

  get problem(): string | undefined {
    return [this.#read, this.#plan].find((tried) => tried?.kind === 'refusal')?.reason;
  }
}
