/** How a die is worded, wherever it is shown. */
import { formatNumber } from '../util/text';
import type { ShownDie } from './evaluate';
import { dieName } from './notation';

type Shown = Omit<ShownDie, 'typed'>;

export function faceText({ face, fudge, upTo }: Shown): string {
  if (fudge) return face === 0 ? '0' : face > 0 ? '+' : '−';
  return upTo === undefined ? formatNumber(face) : `${formatNumber(face)}–${formatNumber(upTo)}`;
}

/** Such as "d6", or "sum of 3d6". */
export const dieCaption = (die: Shown): string =>
  die.called ? `${/[<>]/.test(die.called) ? 'successes' : 'sum'} of ${die.called}` : dieName(die);
