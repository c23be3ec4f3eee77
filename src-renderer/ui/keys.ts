import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import { autosave } from './autosave.svelte';

export interface Binding {
  /** In tinykeys' notation, where $mod is Ctrl or Command. The first is the one that is shown. */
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
const KEY_NAMES: Record<string, string> = {
  $mod: IS_MAC ? '⌘' : 'Ctrl',
  Escape: 'Esc',
  Delete: 'Del',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  '([0-9])': '0–9',
};

export const keyLabel = (keys: string): string =>
  keys
    .split(/\b\+/)
    .map((key) => KEY_NAMES[key] ?? key.replace('Digit', ''))
    .join(' ');

export const isTextField = (target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && target.type !== 'checkbox' && target.type !== 'radio');

export const isPressed = (event: KeyboardEvent, keys: string): boolean =>
  parseKeybinding(keys).some((press) => matchKeyBindingPress(event, press));

/** Runs the binding for a key. While the DM is typing, only chords, Escape and function keys count. */
export function dispatchKey(event: KeyboardEvent, bindings: readonly Binding[]): void {
  if (event.defaultPrevented) return;
  const typing = isTextField(event.target) || event.target instanceof HTMLSelectElement;
  if (typing && !event.ctrlKey && !event.metaKey && !/^(Escape|F\d)$/.test(event.key)) return;
  const binding = bindings.find(({ keys }) => keys.some((each) => isPressed(event, each)));
  if (!binding) return;
  event.preventDefault();
  // The command may read the text in the field, or take the field away.
  if (typing) autosave.flush();
  binding.run(event);
}

/** An attachment that takes the focus as its element appears. */
export function autofocus(element: HTMLElement): void {
  element.focus();
}
