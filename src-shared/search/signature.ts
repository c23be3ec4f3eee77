/**
 * A Bloom filter of the runs of two and three characters in a text. It rules out most texts that lack a word without
 * reading them, and unlike an index of words it lets a search find the middle of one.
 */

const BITS = 4096;

function forEachBit(text: string, take: (bit: number) => void): void {
  for (let at = 1; at < text.length; at++) {
    const pair = text.charCodeAt(at - 1) * 131 + text.charCodeAt(at);
    take(pair % BITS);
    if (at > 1) take((pair * 137 + text.charCodeAt(at - 2)) % BITS);
  }
}

export type Signature = Uint8Array;

export function signatureOf(text: string): Signature {
  const signature = new Uint8Array(BITS / 8);
  forEachBit(text, (bit) => (signature[bit >> 3] = (signature[bit >> 3] ?? 0) | (1 << (bit & 7))));
  return signature;
}

/** Makes a test that is false only for the signature of a text without this word. */
export function mayHold(word: string): (signature: Signature) => boolean {
  const bits: number[] = [];
  forEachBit(word, (bit) => bits.push(bit));
  return (signature) => {
    for (const bit of bits) if (((signature[bit >> 3] ?? 0) & (1 << (bit & 7))) === 0) return false;
    return true;
  };
}
