/**
 * Reads a plain sentence from left to right, a phrase at a time. A phrase is a regular expression of whole words, in which
 * `(…)` only groups, `<…>` captures, and `#` captures a number.
 */

const compiled = new Map<string, RegExp>();

function compile(phrase: string, before: string, after: string, flags: string): RegExp {
  const source = phrase
    .replace(/\((?!\?)/g, '(?:')
    .replaceAll('<', '(')
    .replaceAll('>', ')')
    .replaceAll('#', '(\\d{1,4})');
  return new RegExp(`${before}(?:${source})${after}`, flags);
}

/** Phrases are the grammar's own, and never hold a word of the input, so there are only so many. */
function stickyOf(phrase: string): RegExp {
  let pattern = compiled.get(phrase);
  if (!pattern) compiled.set(phrase, (pattern = compile(phrase, '', '(?: |$)', 'y')));
  return pattern;
}

/** Matches a sentence that is just this phrase. */
export const whole = (phrase: string): RegExp => compile(phrase, '^', '$', '');

/** Matches a sentence that has this phrase anywhere. */
export const anywhere = (phrase: string): RegExp => compile(phrase, '(?:^| )', '(?= |$)', '');

/** A phrase, and what it means given its captures. A meaning of undefined turns the phrase down. */
export type Rule<Meaning> = readonly [phrase: string, meaning: (...found: string[]) => Meaning | undefined];

export class Scanner {
  at = 0;

  constructor(readonly text: string) {}

  get rest(): string {
    return this.text.slice(this.at);
  }

  get isDone(): boolean {
    return this.at >= this.text.length;
  }

  /** Moves past a phrase if it comes next, and gives its captures. One that did not take part is empty. */
  take(phrase: string): string[] | undefined {
    const pattern = stickyOf(phrase);
    pattern.lastIndex = this.at;
    const found: (string | undefined)[] | null = pattern.exec(this.text);
    if (!found) return undefined;
    this.at = pattern.lastIndex;
    return found.slice(1).map((each) => each ?? '');
  }

  sees(phrase: string): boolean {
    const { at } = this;
    const found = this.take(phrase);
    this.at = at;
    return !!found;
  }

  /** Runs a reader, and goes back to where it began if that finds nothing. */
  attempt<Meaning>(read: () => Meaning | undefined): Meaning | undefined {
    const { at } = this;
    const meaning = read();
    if (meaning === undefined) this.at = at;
    return meaning;
  }

  /** The meaning of the first rule that fits. */
  first<Meaning>(rules: readonly Rule<Meaning>[]): Meaning | undefined {
    const { at } = this;
    for (const [phrase, meaningOf] of rules) {
      const found = this.take(phrase);
      const meaning = found && meaningOf(...found);
      if (meaning !== undefined) return meaning;
      this.at = at;
    }
    return undefined;
  }

  /** One or more items, which `between` may part. */
  list<Item>(read: () => Item | undefined, between: string): Item[] | undefined {
    const items: Item[] = [];
    for (;;) {
      const item = this.attempt(() => {
        if (items.length > 0) this.take(between);
        return read();
      });
      if (item === undefined) return items.length > 0 ? items : undefined;
      items.push(item);
    }
  }
}
