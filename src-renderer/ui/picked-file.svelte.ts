import { checkSheetSize, openSheetFile, type Encoding, type SheetFile } from '#shared/formats/sheet-file';
import { asRefused, attempt, refuse } from '#shared/util/refusal';

export const SHEET_EXTENSIONS = '.xlsx,.xlsm,.csv,.tsv,.txt,.md';

export type Tried<Value> = ReturnType<typeof attempt<Value>>;

export async function bytesOfPicked(file: File): Promise<Uint8Array> {
  const bytes = await file
    .arrayBuffer()
    .catch(() => refuse('It could not be read. It may be a folder, or have been moved.'));
  return new Uint8Array(bytes);
}

export async function openPicked(file: File): Promise<SheetFile> {
  checkSheetSize(file.size, file.name);
  return openSheetFile(await bytesOfPicked(file), file.name);
}

/** A spreadsheet or a text that the DM has chosen or dropped. */
export class PickedFile {
  #opened: Tried<SheetFile> | undefined = $state.raw();
  /** The detected encoding, which the DM can override. */
  encoding: Encoding | undefined = $derived.by(() =>
    this.file && 'bytes' in this.file ? this.file.encoding : undefined,
  );

  constructor(file: File) {
    void openPicked(file).then(
      (value) => (this.#opened = { kind: 'value', value }),
      (error: unknown) => (this.#opened = asRefused(error)),
    );
  }

  get file(): SheetFile | undefined {
    return this.#opened?.kind === 'value' ? this.#opened.value : undefined;
  }

  /** Returns undefined while the file is being opened. */
  read<Value>(reader: (file: SheetFile) => Value): Tried<Value> | undefined {
    const file = this.#opened;
    return file?.kind === 'value' ? attempt(() => reader(file.value)) : file;
  }
}
