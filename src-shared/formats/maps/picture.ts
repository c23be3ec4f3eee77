import { refuse } from '../../util/refusal';

export const MOST_MAP_BYTES = 100 * 2 ** 20;

/** Its size is in pixels. */
export interface Picture extends Size {
  type: 'PNG' | 'JPEG' | 'WebP';
  bytes: Uint8Array;
}

const lettersAt = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** Reads the size of one type of picture, or gives null for a file that stops early. */
type SizeReader = (view: DataView, bytes: Uint8Array) => Size | null;

const png: SizeReader = (view, bytes) => {
  for (let at = 8; at + 12 <= bytes.length; at += 12 + view.getUint32(at))
    if (lettersAt(bytes, at + 4, 4) === 'IEND')
      return { width: view.getUint32(16), height: view.getUint32(20) };
  return null;
};

const START_OF_SCAN = 0xda;
const END_OF_IMAGE = 0xd9;
const FILL = 0xff;
const isFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

const jpeg: SizeReader = (view, bytes) => {
  let size: Size | null = null;
  let at = 2;
  for (let marker = view.getUint8(3); marker !== START_OF_SCAN; marker = view.getUint8(at + 1)) {
    if (isFrame(marker)) size = { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    at += marker === FILL ? 1 : 2 + view.getUint16(at + 2);
  }
  for (at = bytes.indexOf(FILL, at); at >= 0; at = bytes.indexOf(FILL, at + 1))
    if (bytes[at + 1] === END_OF_IMAGE) return size;
  return null;
};

const webp: SizeReader = (view, bytes) => {
  if (view.getUint32(4, true) + 8 > bytes.length) return null;
  const bits = (at: number, from: number, count: number): number =>
    (view.getUint32(at, true) >>> from) & (2 ** count - 1);
  const coding = lettersAt(bytes, 12, 4);
  if (coding === 'VP8X') return { width: bits(24, 0, 24) + 1, height: bits(26, 8, 24) + 1 };
  if (coding === 'VP8L') return { width: bits(21, 0, 14) + 1, height: bits(21, 14, 14) + 1 };
  return { width: bits(26, 0, 14), height: bits(26, 16, 14) };
};

const MEASURES = { PNG: png, JPEG: jpeg, WebP: webp };
const SIGNATURES: [Picture['type'], RegExp][] = [
  ['PNG', /^\x89PNG/],
  ['JPEG', /^\xff\xd8\xff/],
  ['WebP', /^RIFF.{4}WEBP/s],
];

export const pictureTypeOf = (bytes: Uint8Array): Picture['type'] | undefined =>
  SIGNATURES.find(([, signature]) => signature.test(lettersAt(bytes, 0, 12)))?.[0];

function measured(measure: SizeReader, bytes: Uint8Array): Size | null {
  try {
    return measure(new DataView(bytes.buffer, bytes.byteOffset, bytes.length), bytes);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** Recognises a picture by its first bytes, and gives null for anything else. A picture that is cut short is refused. */
export function readPicture(bytes: Uint8Array): Picture | null {
  const type = pictureTypeOf(bytes);
  if (!type) return null;
  if (bytes.length > MOST_MAP_BYTES)
    refuse(`The picture is larger than ${MOST_MAP_BYTES / 2 ** 20} MB, the most that Retcon keeps.`);
  const size = measured(MEASURES[type], bytes);
  if (!size?.width || !size.height) refuse(`The ${type} picture is cut short or damaged.`);
  return { type, bytes, ...size };
}

export interface Size {
  width: number;
  height: number;
}
