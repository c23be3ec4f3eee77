/** The hash of each picture that a text may show, by the name that the text uses. */
export type Pictures = Readonly<Record<string, string>>;

/** Matches ![what it shows](name), with any title after the name. */
export const IMAGE = /!\[([^[\]\n]*)\]\(((?:[^()\n]|\([^()\n]*\)){1,1000})\)/g;

/** The name in the round brackets of an `IMAGE`. */
export const imageName = (written: string): string =>
  written
    .trim()
    .replace(/\s"[^"]*"$/, '')
    .trim()
    .replace(/^<(.*)>$/, '$1');

export const isWebAddress = (name: string): boolean => /^(?:[a-z][a-z\d+.-]+:|\/\/)/i.test(name);

export function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** A name may be written with %20 for a space, or with the folder that its file was in. */
export function pictureHash(pictures: Pictures, name: string): string | undefined {
  const forms = isWebAddress(name) ? [] : [name, decoded(name), decoded(name).replace(/^.*\//, '')];
  const known = forms.find((form) => Object.hasOwn(pictures, form));
  return known && pictures[known];
}
