import type { Page } from '@playwright/test';
import type { Writer } from '../support/wordy-campaign';

/** After its number, which makes it a spreadsheet's formula: HTML, Markdown, a template and a replacement pattern. */
const SHORT = '<u>*z*{x}$&';
const LONG = `${SHORT}&lt;[z](z)|'`;
/** These are Markdown by design, so that *z* is emphasis in them. */
const PROSE = /notes$|(note|scene)\.text|readAloud|loot$|backstory|doors\.note/;
/** The window's security policy would complain of another page's styles. */
const STYLES = /<style>[^]*?<\/style>| style="[^"]*"/g;

/** Hands out markup, numbered by its field, and keeps count of where it turns up again. */
export class Markup {
  readonly #planted = new Map<string, string>();
  readonly #seen = new Set<string>();
  readonly faults = new Set<string>();

  readonly write: Writer = (what, longest = 40) => {
    if (!this.#planted.has(what))
      this.#planted.set(what, `=${100 + this.#planted.size}${longest < 40 ? SHORT : LONG}`);
    return this.#planted.get(what)!;
  };

  /** The fields whose text is in `stored`, since some refuse any but their own form. */
  fieldsIn(stored: string) {
    return [...this.#planted].filter(([, text]) => stored.includes(text)).map(([what]) => what);
  }

  hasSeen(what: string) {
    return this.#seen.has(this.#planted.get(what)!);
  }

  /** Wherever a text begins it must go on as it was typed, unless it is cut short. Gives the fields found whole. */
  read(where: string, text: string) {
    return [...this.#planted].flatMap(([what, typed]) => {
      const plain = typed.replace('*z*', 'z');
      const forms = PROSE.test(what) ? [typed, plain, plain.replace('&lt;', '<')] : [typed];
      // A sequence is a list, so its card puts “and” where a semicolon was typed, and “or” for a bar.
      if (what.endsWith('.sequence')) forms.push(typed.replace(';', ' and ').replace('|', ' or '));
      const number = typed.slice(0, 4);
      const mentions = text
        .split(number)
        .slice(1)
        .map((rest) => number + rest.slice(0, typed.length).split(/[…\n]/)[0]);
      const isWhole = (shown: string) => forms.some((form) => shown.startsWith(form));
      for (const shown of mentions)
        if (!isWhole(shown) && !forms.some((form) => form.startsWith(shown)))
          this.faults.add(`${where}: ${what} reads “${shown}”`);
      if (!mentions.some(isWhole)) return [];
      this.#seen.add(typed);
      return what;
    });
  }

  /** Reads a page, or else `html` as a browser would. */
  async inspect(where: string, page: Page, html?: string) {
    const { made, text } = await page.evaluate((source) => {
      const root = source ? new DOMParser().parseFromString(source, 'text/html') : document;
      const elements = [...root.querySelectorAll('*')];
      const isMade = (each: Element) =>
        each.matches('u, a[href=z]') ||
        (each.matches('em') && each.textContent === 'z' && !each.closest('.markdown'));
      const textsOf = (each: Element) => [
        each.closest('.markdown')
          ? each.textContent
          : [...each.childNodes]
              .map((node) => (node instanceof Text ? node.data : node instanceof Element ? '\n' : ''))
              .join(''),
        ...['title', 'aria-label', 'alt', 'placeholder'].map((name) => each.getAttribute(name) ?? ''),
        each.matches('input, textarea') ? (each as HTMLInputElement).value : '',
      ];
      return {
        made: elements.filter(isMade).map((each) => each.parentElement!.outerHTML.slice(0, 200)),
        text: elements.flatMap(textsOf).join('\n'),
      };
    }, html?.replace(STYLES, ''));
    for (const element of made) this.faults.add(`${where}: an element was made in ${element}`);
    return this.read(where, text);
  }
}
