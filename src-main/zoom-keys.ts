import { keystrokeOf, type KeyPress } from '#shared/util/keystroke';

type Zoom = 'in' | 'out';

const BY_CHARACTER: Record<string, Zoom> = { '$mod++': 'in', '$mod+=': 'in', '$mod+-': 'out' };
const BY_PLACE: Record<string, Zoom> = { Equal: 'in', Minus: 'out' };

/**
 * The menu's own shortcuts for zooming look for + and - where a US keyboard has them, and miss those of other layouts.
 * The two keys after 0 zoom too, since a French keyboard's - is its 6, and Ctrl+6 shows the Dungeons.
 */
export function zoomOf(press: KeyPress, isMac: boolean): Zoom | undefined {
  const keystroke = keystrokeOf(press, isMac);
  const isPlainChord = /^\$mod\+[^+]+$/.test(keystroke);
  return BY_CHARACTER[keystroke] ?? (isPlainChord ? BY_PLACE[press.code] : undefined);
}
