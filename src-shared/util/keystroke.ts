/**
 * Names a key press in the same way on every keyboard layout. Bindings are written in these names, such as "N",
 * "Shift+E", "/", "$mod+Z" and "$alt+1". `$mod` is Ctrl, or Command on a Mac. `$alt` is Alt, or Control on a Mac, where
 * Option types characters.
 */

export interface KeyPress {
  /** What the key types, or its name. */
  key: string;
  /** Where the key is, by what a US keyboard has there. */
  code: string;
  shiftKey: boolean;
  ctrlKey: boolean;
  altKey: boolean;
  metaKey: boolean;
}

/** The characters that can be bound besides letters. Each counts however the layout types it, with Shift or AltGr too. */
const CHARACTER = /^[\d+=\-/?;,[\]]$/;

/** The punctuation that shares a key with a letter on a Russian keyboard. */
const PUNCTUATION: Record<string, string> = {
  BracketLeft: '[',
  BracketRight: ']',
  Semicolon: ';',
  Comma: ',',
};

const LATIN_LETTER = /^[a-z]$/i;
const OTHER_ALPHABET = /^(?![\p{Script=Latin}\p{Script=Common}])\p{Letter}$/u;

/** What is printed on the key. A keyboard of another alphabet has the US one printed beside its own. */
function legendOf({ key, code }: KeyPress): string {
  if (key === ' ') return 'Space';
  if (LATIN_LETTER.test(key)) return key.toUpperCase();
  if (OTHER_ALPHABET.test(key)) return PUNCTUATION[code] ?? /^Key(.)$/.exec(code)?.[1] ?? key;
  return key;
}

const joined = (...parts: (string | false)[]): string => parts.filter(Boolean).join('+');

/** A press has one name, so it can never mean two bindings that are written differently. */
export function keystrokeOf(press: KeyPress, isMac: boolean): string {
  const { key, code, shiftKey, ctrlKey, altKey, metaKey } = press;
  const legend = legendOf(press);
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const [mod, other] = isMac ? [metaKey, ctrlKey] : [ctrlKey, metaKey];
  const isCharacter = CHARACTER.test(key);

  // Windows takes Ctrl with Alt for AltGr.
  const isThirdLevel = altKey && !metaKey && ctrlKey !== isMac;
  if (isThirdLevel && isCharacter && key !== digit) return key;

  // In a chord the number row is numbers, although a French keyboard needs Shift to type them. Swiss has + on Shift+1.
  if (digit && !(shiftKey && isCharacter && key !== digit)) {
    if (mod && !altKey && !other) return `$mod+${digit}`;
    if (!mod && (isMac ? other && !altKey : altKey && !other)) return `$alt+${digit}`;
    if (!mod && !altKey && !other && shiftKey && !isCharacter) return `$alt+${digit}`;
  }

  // The key that a Mac calls Delete is Backspace.
  if (isMac && key === 'Backspace' && !shiftKey && !mod && !altKey && !other) return 'Delete';

  return joined(
    mod && '$mod',
    other && (isMac ? 'Control' : 'Meta'),
    altKey && 'Alt',
    shiftKey && !isCharacter && 'Shift',
    legend,
  );
}

export const ANY_DIGIT = '0–9';
export const ANY_LETTER = 'A–Z';
const RANGES: Record<string, RegExp> = { [ANY_DIGIT]: /^\d$/, [ANY_LETTER]: /^[A-Z]$/ };

/** Whether a binding's keys are this keystroke, or a range that has it. */
export const covers = (keys: string, keystroke: string): boolean =>
  RANGES[keys]?.test(keystroke) ?? keys === keystroke;

const NAMES: Record<string, string> = {
  $mod: 'Ctrl',
  $alt: 'Alt',
  Escape: 'Esc',
  Delete: 'Del',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

const MAC_NAMES: Record<string, string> = {
  ...NAMES,
  $mod: '⌘',
  $alt: '⌃',
  Alt: '⌥',
  Delete: '⌫',
  Backspace: '⌫',
  PageUp: 'fn ↑',
  PageDown: 'fn ↓',
};

/** The keys as the DM reads them. */
export const labelOf = (keys: string, isMac: boolean): string =>
  keys
    .split(/\b\+/)
    .map((key) => (isMac ? MAC_NAMES : NAMES)[key] ?? key)
    .join(' ');
