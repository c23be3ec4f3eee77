import type { Activity } from '#shared/model/activity';
import type { Hit } from '#shared/search/hit';

/** The name of a foe or a spell, what a link stands for, or an ability with the creature whose dice it rolls and any way to edit it. */
type CardSubject =
  { mention: string } | { hit: Hit } | { activity: Activity; actor?: string; edit?: () => void };

/** The window's one open card, which `OpenCard.svelte` draws beside the word that was clicked. */
class Cards {
  current: { subject: CardSubject; place: DOMRect } | null = $state.raw(null);
  #opener: HTMLElement | null = null;

  /** A card that is opened from within another takes its place. */
  open(opener: HTMLElement, subject: CardSubject): void {
    if (!this.current) this.#opener = opener;
    this.current = { subject, place: this.current?.place ?? opener.getBoundingClientRect() };
  }

  close(): void {
    this.current = null;
    this.#opener?.focus();
    this.#opener = null;
  }
}

export const cards = new Cards();
