import type { HTMLInputAttributes } from 'svelte/elements';
import type { HitGroup } from '#shared/search/finder';
import type { Hit } from '#shared/search/hit';
import { placeAfterArrow } from '../ui/list-keys';

const FEW = 5;
const MANY = 100;

/** What a search box and the `HitList` under it share. Bind the box to `text`, and spread `box` on it. */
export class HitSearch {
  text: string = $state('');
  /** The place in `hits` of the one that Enter opens. */
  place: number = $state(0);
  /** The heading of the one group that is shown at length. */
  only: string | null = $state(null);
  readonly groups: HitGroup[] = $derived.by(() => {
    const { text, only } = this;
    if (text.trim() === '') return [];
    return this.find(text, only ? MANY : FEW).filter(({ heading }) => !only || heading === only);
  });
  readonly hits: Hit[] = $derived(this.groups.flatMap(({ hits }) => hits));

  constructor(
    /** The id of the list's element. */
    readonly id: string,
    private readonly find: (text: string, most: number) => HitGroup[],
    readonly open: (hit: Hit) => void,
  ) {}

  get box(): HTMLInputAttributes {
    const isListing = this.hits.length > 0;
    return {
      role: 'combobox',
      autocomplete: 'off',
      'aria-expanded': isListing,
      'aria-controls': this.id,
      'aria-activedescendant': isListing ? `${this.id}-${this.place}` : undefined,
      oninput: () => this.showGroup(null),
      onkeydown: (event) => this.#onkeydown(event),
    };
  }

  showGroup(heading: string | null): void {
    this.only = heading;
    this.place = 0;
  }

  #onkeydown(event: KeyboardEvent): void {
    const next = placeAfterArrow(event, this.place, this.hits.length);
    const hit = this.hits[this.place];
    if (next !== null) this.place = next;
    else if (event.key === 'Enter' && hit) this.open(hit);
    else return;
    event.preventDefault();
  }
}
