import { covers, keystrokeOf, labelOf, type KeyPress } from '#shared/util/keystroke';

const letters = (row: string) => [...row].map((letter) => `Key${letter}`);
const CODES = [
  ...['Backquote', ...[...'1234567890'].map((digit) => `Digit${digit}`), 'Minus', 'Equal'],
  ...[...letters('QWERTYUIOP'), 'BracketLeft', 'BracketRight', 'Backslash'],
  ...[...letters('ASDFGHJKL'), 'Semicolon', 'Quote'],
  ...['IntlBackslash', ...letters('ZXCVBNM'), 'Comma', 'Period', 'Slash'],
];

/** What each of those keys types, row by row: alone, with Shift, with AltGr or Option, and with both. ◌ is a dead key. */
interface Layout {
  plain: string;
  shift: string;
  third?: string;
  fourth?: string;
}

// These five are as Electron reports them on Linux.
const US: Layout = {
  plain: "`1234567890-= qwertyuiop[]\\ asdfghjkl;' <zxcvbnm,./",
  shift: '~!@#$%^&*()_+ QWERTYUIOP{}| ASDFGHJKL:" >ZXCVBNM<>?',
};
const FRENCH: Layout = {
  plain: '²&é"\'(-è_çà)= azertyuiop◌$* qsdfghjklmù <wxcvbn,;:!',
  shift: '~1234567890°+ AZERTYUIOP◌£µ QSDFGHJKLM% >WXCVBN?./§',
  third: '¬¹~#{[|`\\^@]} æ«€¶ŧ←↓→øþ◌¤◌ @ßðđŋħ◌ĸłµ◌ |ł»¢„“”◌•·◌',
};
const GERMAN: Layout = {
  plain: '◌1234567890ß◌ qwertzuiopü+# asdfghjklöä <yxcvbnm,.-',
  shift: '°!"§$%&/()=?◌ QWERTZUIOPÜ*\' ASDFGHJKLÖÄ >YXCVBNM;:_',
  third: '′¹²³¼½¬{[]}\\◌ @ſ€¶ŧ←↓→øþ◌~’ æſðđŋħ◌ĸł◌◌ |»«¢„“”µ·…–',
};
const SWISS: Layout = {
  plain: "§1234567890'◌ qwertzuiopü◌$ asdfghjklöä <yxcvbnm,.-",
  shift: '°+"*ç%&/()=?◌ QWERTZUIOPè!£ ASDFGHJKLéà >YXCVBNM;:_',
  third: '¬|@#¼½¬|¢]}◌◌ @ſ€¶ŧ←↓→œþ[]} æßðđŋħ◌ĸł◌{ \\«»¢„“”µ•·◌',
};
const RUSSIAN: Layout = {
  plain: 'ё1234567890-= йцукенгшщзхъ\\ фывапролджэ /ячсмитьбю.',
  shift: 'Ё!"№;%:?*()_+ ЙЦУКЕНГШЩЗХЪ/ ФЫВАПРОЛДЖЭ |ЯЧСМИТЬБЮ,',
};

// These follow Apple's layouts. Most list only the number row with Option, which is where the brackets are.
const MAC_US: Layout = { ...US, third: '◌¡™£¢∞§¶•ªº–≠ œ∑◌®†¥◌◌øπ“‘« åß∂ƒ©˙∆˚¬…æ §Ω≈ç√∫◌µ≤≥÷' };
const MAC_FRENCH: Layout = {
  plain: `@&é"'(§è!çà)- azertyuiop◌$◌ qsdfghjklmù <wxcvbn,;:=`,
  shift: '#1234567890°_ AZERTYUIOP◌*£ QSDFGHJKLM% >WXCVBN?./+',
  third: '•\uF8FFë“‘{¶«¡Çø}—',
  fourth: 'Ÿ◌„”’[å»ÛÁØ]–',
};
const MAC_GERMAN: Layout = { ...GERMAN, third: "„¡“¶¢[]|{}≠¿'" };
const MAC_SWISS: Layout = { ...SWISS, third: '‘±“#Ç[]|{}≠¿◌' };
const MAC_RUSSIAN: Layout = {
  plain: ']1234567890-= йцукенгшщзхъё фывапролджэ >ячсмитьбю/',
  shift: '[!"№%:,.;()_+ ЙЦУКЕНГШЩЗХЪЁ ФЫВАПРОЛДЖЭ <ЯЧСМИТЬБЮ?',
};

type Held = Partial<Omit<KeyPress, 'key' | 'code'>>;

export interface Keyboard {
  layout: Layout;
  isMac: boolean;
  /** What an event says is held while AltGr or Option is. */
  third: Held;
}

const linux = (layout: Layout): Keyboard => ({ layout, isMac: false, third: {} });
const windows = (layout: Layout): Keyboard => ({
  layout,
  isMac: false,
  third: { ctrlKey: true, altKey: true },
});
const mac = (layout: Layout): Keyboard => ({ layout, isMac: true, third: { altKey: true } });

export const KEYBOARDS = {
  US: linux(US),
  French: linux(FRENCH),
  German: linux(GERMAN),
  Swiss: linux(SWISS),
  Russian: linux(RUSSIAN),
  'French, Windows': windows(FRENCH),
  'German, Windows': windows(GERMAN),
  'Swiss, Windows': windows(SWISS),
  'US, Mac': mac(MAC_US),
  'French, Mac': mac(MAC_FRENCH),
  'German, Mac': mac(MAC_GERMAN),
  'Swiss, Mac': mac(MAC_SWISS),
  'Russian, Mac': mac(MAC_RUSSIAN),
};

export const press = (key: string, code: string, held: Held = {}): KeyPress => ({
  ...{ key, code, shiftKey: false, ctrlKey: false, altKey: false, metaKey: false },
  ...held,
});

const level = (rows = '', held: Held = {}) =>
  [...rows.replaceAll(' ', '')].map((key, at) => press(key === '◌' ? 'Dead' : key, CODES[at], held));

/** Every press that types something, or begins to. */
export const typingOn = ({ layout, third }: Keyboard) => [
  ...level(layout.plain),
  ...level(layout.shift, { shiftKey: true }),
  ...level(layout.third, third),
  ...level(layout.fourth, { ...third, shiftKey: true }),
];

const HELD: Record<string, Held> = {
  Shift: { shiftKey: true },
  Ctrl: { ctrlKey: true },
  '⌃': { ctrlKey: true },
  Alt: { altKey: true },
  '⌥': { altKey: true },
  '⌘': { metaKey: true },
  fn: {},
};

const NAMED: Record<string, string> = {
  ...{ '↑': 'ArrowUp', '↓': 'ArrowDown', '←': 'ArrowLeft', '→': 'ArrowRight' },
  ...{ Esc: 'Escape', Del: 'Delete', '⌫': 'Backspace', Backspace: 'Backspace', Enter: 'Enter', F1: 'F1' },
  ...{ PageUp: 'PageUp', PageDown: 'PageDown', Space: ' ' },
};
const WITH_FN: Record<string, string> = { '↑': 'PageUp', '↓': 'PageDown' };

/** Each way in which a DM who reads a label such as "Ctrl Shift Z" would press it on this keyboard. */
export function pressesFor(label: string, keyboard: Keyboard): KeyPress[] {
  const words = label.split(' ');
  const legend = words.pop()!;
  const held: Held = Object.assign({}, ...words.map((word) => HELD[word]));
  const named = (words.includes('fn') ? WITH_FN : NAMED)[legend];
  if (named) return [press(named, named.trim() || 'Space', held)];

  const { layout } = keyboard;
  const own = level(held.shiftKey ? layout.shift : layout.plain, held);
  const inUsPlace = own.filter((_key, at) => level(US.plain)[at].key === legend.toLowerCase());
  // A Cyrillic key has the US letter or punctuation printed on it too.
  const printed = inUsPlace.filter(
    ({ key, code }) => /\p{Script=Cyrillic}/u.test(key) || (words.length > 0 && code.startsWith('Digit')),
  );
  const typed = /[A-Z]/.test(legend)
    ? own.filter(({ key }) => key.toUpperCase() === legend)
    : typingOn(keyboard)
        .filter(({ key }) => key === legend)
        .map((each) => ({ ...each, ...held }));
  // In a chord, a key of the number row means its number unless Shift is held.
  return [
    ...printed,
    ...typed.filter(({ code, shiftKey }) => words.length === 0 || shiftKey || !code.startsWith('Digit')),
  ];
}

export interface Bound {
  label: string;
  keys: string[];
}

/** What is wrong with one screen's bindings on a keyboard: a key that cannot be pressed, or that runs anything else. */
export function faultsOf(bindings: Bound[], keyboard: Keyboard): string[] {
  const { isMac } = keyboard;
  return bindings.flatMap((binding) =>
    binding.keys
      .flatMap((keys) => (keys === '0–9' ? [...'0123456789'] : labelOf(keys, isMac)))
      .flatMap((label) => {
        const presses = pressesFor(label, keyboard);
        if (presses.length === 0) return `${label} cannot be pressed`;
        return presses.flatMap((each) => {
          const run = bindings.filter(({ keys }) =>
            keys.some((one) => covers(one, keystrokeOf(each, isMac))),
          );
          if (run.length === 1 && run[0] === binding) return [];
          return `${label} runs ${run.map((other) => other.label).join(' and ') || 'nothing'}`;
        });
      }),
  );
}
