import { isWithin, type Chapter } from '#shared/history/chapters';
import { discardedIn } from '#shared/history/discarded';
import { linesOf, matcherFor, NO_FILTER, stepLinesOf, type Filter, type Line } from '#shared/history/search';
import type { Session } from '../session.svelte';

export const TABS = { steps: 'Steps', rulings: 'Rulings book', recap: 'Recap' } as const;

export const chapterKey = ({ kind, number }: Chapter): string => `${kind} ${number}`;

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export const dayOf = (at: number): string => DAY.format(at);

export const chapterName = ({ kind, number, at }: Chapter): string =>
  kind === 'night' ? `Game night ${number}, ${dayOf(at)}` : `Fight ${number}`;

/** The History screen's tab and filters. They outlive the screen, so that leaving it does not lose a search. */
export class HistoryBrowser {
  tab: keyof typeof TABS = $state('steps');
  filter: Filter = $state({ ...NO_FILTER });
  /** The key of a chapter, or nothing for the whole campaign. */
  scope: string = $state('');
  showsDiscarded: boolean = $state(false);
  bookSearch: string = $state('');

  constructor(private readonly session: Session) {}

  readonly chapters: Chapter[] = $derived.by(() => this.session.chronicle.chapters);
  readonly chapter: Chapter | undefined = $derived(
    this.chapters.find((each) => chapterKey(each) === this.scope),
  );

  readonly #discarded = $derived.by(() =>
    this.showsDiscarded ? discardedIn(this.session.chronicle) : undefined,
  );

  readonly #stepLines = $derived.by(() => {
    const { chronicle } = this.session;
    const { chapter } = this;
    const entries = chapter
      ? chronicle.within(chapter).filter((entry) => isWithin(chapter, entry))
      : chronicle.entries;
    return stepLinesOf(entries, this.#discarded);
  });

  readonly lines: Line[] = $derived.by(() =>
    linesOf(this.#stepLines, matcherFor(this.session.chronicle, { ...this.filter })),
  );

  clear(): void {
    this.filter = { ...NO_FILTER };
    this.scope = '';
  }

  /** The index of the nearest step in the list before or after the one at `index`. */
  neighbourOf(index: number, by: 1 | -1): number | undefined {
    const isBeyond = ({ kind, entry }: Line): boolean =>
      kind === 'step' && Math.sign(entry.index - index) === by;
    return (by > 0 ? this.lines.find(isBeyond) : this.lines.findLast(isBeyond))?.entry.index;
  }
}
