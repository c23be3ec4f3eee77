import { describe, expect, test } from 'vitest';
import { ANY_LETTER, covers, keystrokeOf, labelOf } from '#shared/util/keystroke';
import { zoomOf } from '../../src-main/zoom-keys';
import { faultsOf, KEYBOARDS, press, pressesFor, typingOn } from '../support/keyboards';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const DIGITS = [...'0123456789'];
const withEach = (prefixes: string[], keys: string[]) =>
  prefixes.flatMap((prefix) => keys.map((key) => prefix + key));

/** The keys that a binding can have. The Electron test goes through those that each screen does have. */
const BINDABLE = [
  ...withEach(['', 'Shift+', '$mod+', '$mod+Shift+'], LETTERS),
  ...withEach(['', '$mod+', '$alt+'], DIGITS),
  ...withEach(['', 'Shift+', 'Alt+'], ['ArrowUp', 'ArrowDown']),
  ...'+=-/?;[]',
  ...['$mod+,', '$mod+Enter', 'Escape', 'Shift+Escape', 'Delete', 'Shift+Backspace', 'Space', 'PageUp', 'F1'],
];

describe.each(Object.entries(KEYBOARDS))('on the keyboard %s', (_name, keyboard) => {
  const { isMac } = keyboard;

  test('each key can be pressed as it is shown, and means nothing else', () => {
    expect(
      faultsOf(
        BINDABLE.map((keys) => ({ label: keys, keys: [keys] })),
        keyboard,
      ),
    ).toEqual([]);
  });

  test('an accent, or a letter that has one, is not a letter’s key', () => {
    const accented = typingOn(keyboard).filter(({ key }) => /^(Dead|[à-öø-ÿß])$/i.test(key));
    const taken = accented.filter((each) =>
      covers(ANY_LETTER, keystrokeOf(each, isMac).replace('Shift+', '')),
    );
    expect(taken).toEqual([]);
  });

  test('the window zooms in with + and out with -, and with no chord of a binding', () => {
    const zooms = (keys: string) =>
      pressesFor(labelOf(keys, isMac), keyboard).map((each) => zoomOf(each, isMac));
    expect(new Set(zooms('$mod++'))).toEqual(new Set(['in']));
    expect(zooms('$mod+-')).not.toContain('in');
    expect(BINDABLE.flatMap(zooms).filter(Boolean)).toEqual([]);
    const mod = isMac ? { metaKey: true } : { ctrlKey: true };
    expect(typingOn(keyboard).map((each) => zoomOf({ ...each, ...mod }, isMac))).toContain('out');
  });
});

const SHIFT = { shiftKey: true };

test.each([
  ['French 5', press('5', 'Digit5', SHIFT), '5'],
  ['French Ctrl and the 6 key', press('-', 'Digit6', { ctrlKey: true }), '$mod+6'],
  ['French A', press('a', 'KeyQ'), 'A'],
  ['German /', press('/', 'Digit7', SHIFT), '/'],
  ['German ;', press(';', 'Comma', SHIFT), ';'],
  ['German Ctrl+Z', press('z', 'KeyY', { ctrlKey: true }), '$mod+Z'],
  ['Swiss +', press('+', 'Digit1', SHIFT), '+'],
  ['Russian т', press('т', 'KeyN'), 'N'],
  ['Russian ж', press('ж', 'Semicolon'), ';'],
  ['US Shift+5', press('%', 'Digit5', SHIFT), '$alt+5'],
  ['N under Caps Lock', press('N', 'KeyN'), 'N'],
  ['the number pad’s 7', press('7', 'Numpad7'), '7'],
])('%s', (_name, pressed, keystroke) => {
  expect(keystrokeOf(pressed, false)).toBe(keystroke);
});

test('a Mac is shown its own keys', () => {
  const labels = ['$mod+Shift+Z', 'Alt+ArrowUp', '$alt+3', 'Delete', '+'].map((keys) => labelOf(keys, true));
  expect(labels).toEqual(['⌘ Shift Z', '⌥ ↑', '⌃ 3', '⌫', '+']);
});

test('the table of keyboards finds a key that is bound twice, and one that no keyboard has', () => {
  const bindings = [
    { label: 'Seventh', keys: ['Shift+7'] },
    { label: 'Command', keys: ['/'] },
    { label: 'Euro', keys: ['₠'] },
  ];
  expect(faultsOf(bindings, KEYBOARDS.German)).toContain('Shift 7 runs Command');
  expect(faultsOf(bindings, KEYBOARDS.German)).toContain('₠ cannot be pressed');
});
