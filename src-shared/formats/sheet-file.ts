/** A file of foes or of roll tables: a workbook, or text in an encoding that the DM can correct. */
import { refuse } from '../util/refusal';
import { readSheets, type Worksheet } from './xlsx';

// Node and the browser both have this, but neither's types are loaded here.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export const MOST_SHEET_BYTES = 10 * 2 ** 20;
/** A few thousand monsters take this much as JSON. */
const MOST_DATA_BYTES = 32 * 2 ** 20;

export const mostBytesOf = (name: string): number =>
  /\.(?:json|ya?ml)$/i.test(name) ? MOST_DATA_BYTES : MOST_SHEET_BYTES;

export const ENCODINGS = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Western (Excel on Windows)',
  'utf-16le': 'UTF-16 (Unicode text)',
  macintosh: 'Western (older Macs)',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  shift_jis: 'Japanese',
};
export type Encoding = keyof typeof ENCODINGS;

export type SheetFile = { name: string } & (
  { sheets: Worksheet[] } | { bytes: Uint8Array; encoding: Encoding }
);

const startsWith = (bytes: Uint8Array, ...start: number[]): boolean =>
  start.every((byte, at) => bytes[at] === byte);

/** The names of a workbook's sheets that hold anything. A file of text has none. */
export const filledSheetsOf = (file: SheetFile): string[] =>
  'sheets' in file
    ? file.sheets.flatMap(({ name, rows }) => (rows.some((row) => row.some(Boolean)) ? name : []))
    : [];

/** Checks a file's size, before the file is read. */
export function checkSheetSize(bytes: number, name: string): void {
  if (bytes > mostBytesOf(name))
    refuse(`It is larger than ${mostBytesOf(name) / 2 ** 20} MB, the most that Retcon reads.`);
}

const DETECTED: Record<string, Encoding> = { 'Windows-1252': 'windows-1252', 'UTF-16': 'utf-16le' };

/** Only what spreadsheets commonly save is looked for, since a few names are too little to tell the rest apart. */
async function encodingOf(bytes: Uint8Array): Promise<Encoding> {
  // The library is large, so it is loaded only when a file is opened.
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ['ascii', 'utf-8', 'utf-16', 'cp1252'],
    noMatchEncoding: 'cp1252',
    maxBytes: MOST_SHEET_BYTES,
  });
  return DETECTED[encoding ?? ''] ?? 'utf-8';
}

export async function openSheetFile(bytes: Uint8Array, name: string): Promise<SheetFile> {
  checkSheetSize(bytes.length, name);
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0))
    refuse(
      'It is an old .xls workbook, or one with a password. Save it as .xlsx without a password, or as CSV.',
    );
  return startsWith(bytes, 0x50, 0x4b, 3, 4)
    ? { name, sheets: await readSheets(bytes) }
    : { name, bytes, encoding: await encodingOf(bytes) };
}

export function decoded(bytes: Uint8Array, encoding: Encoding | 'utf-16be'): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function textOf(
  file: { bytes: Uint8Array; encoding: Encoding },
  encoding: Encoding = file.encoding,
): string {
  const text = decoded(file.bytes, encoding);
  if (text === undefined || text.includes('\0') || text.startsWith('\ufffe'))
    refuse(
      `This is not ${ENCODINGS[encoding]} text. Choose its encoding and check the names, or save it as UTF-8.`,
    );
  return text.trim() === '' ? refuse('The file is empty.') : text;
}
