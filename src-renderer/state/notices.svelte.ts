const NOTICE_MS = 6000;

/** A one-line message for the DM, used when there is no form to show it in. It fades by itself. */
export class Notices {
  text: string | null = $state(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** With null the notice goes away, so the result of a change can be passed as it is. */
  say(text: string | null): void {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => (this.text = null), NOTICE_MS);
  }
}
