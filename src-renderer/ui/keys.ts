import { covers, keystrokeOf, labelOf } from '#shared/util/keystroke';
import { autosave } from './autosave.svelte';

export interface Binding {
  /** Keystrokes as `keystrokeOf` names them. Only the first is shown. */
  keys: readonly string[];
  label: string;
  run(event: KeyboardEvent): void;
}

export const bind = (keys: string | string[], label: string, run: Binding['run']): Binding => ({
  keys: [keys].flat(),
  label,
  run,
});

const IS_MAC = navigator.userAgent.includes('Mac');

/** The Alt key's name on this platform, for help text. */
export const ALT_KEY = IS_MAC ? 'Option' : 'Alt';

export const keyLabel = (keys: string): string => labelOf(keys, IS_MAC);

/** A tooltip that ends with the key that does the same. */
export const withKey = (help: string | null | undefined, keys: string | undefined): string | undefined =>
  keys ? `${help ? `${help} · ` : ''}Key: ${keyLabel(keys)}` : (help ?? undefined);

export const keystroke = (event: KeyboardEvent): string => keystrokeOf(event, IS_MAC);

/** Whether Ctrl or Command is held. AltGr only types a character, and does not count. */
export const isChord = (event: KeyboardEvent): boolean => /^\$mod\+(?!Alt)/.test(keystroke(event));

/** A note's editor is in a shadow root, so events and the focus seem to belong to the element around it. */
export const isTextField = (target: EventTarget | null): target is HTMLElement =>
  (target instanceof HTMLElement && 'editor' in target.dataset) ||
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && target.type !== 'checkbox' && target.type !== 'radio');

export const isPressed = (event: KeyboardEvent, keys: string): boolean => covers(keys, keystroke(event));

/** Runs the binding for a key. While the DM is typing, only chords, Escape and function keys count. */
export function dispatchKey(event: KeyboardEvent, bindings: readonly Binding[]): void {
  if (event.defaultPrevented) return;
  const typing = isTextField(event.target) || event.target instanceof HTMLSelectElement;
  if (typing && !isChord(event) && !/^(Escape|F\d)$/.test(event.key)) return;
  const binding = bindings.find(({ keys }) => keys.some((each) => isPressed(event, each)));
  if (!binding) return;
  event.preventDefault();
  // The command may read the text in the field, or take the field away.
  if (typing) autosave.flush();
  binding.run(event);
}

/** While an accent waits for its letter, or an input method is open, the app must not see any key. */
export function keepKeysInComposition(event: KeyboardEvent): void {
  if (event.isComposing) event.stopImmediatePropagation();
}

/** An attachment that takes the focus as its element appears. */
export function autofocus(element: HTMLElement): void {
  element.focus();
}
