/** Reads a sentence that says what is at stake first, and names its save last. */

import type { Draft, SentenceReader, Understood } from './draft';
import { CONDITION, SCORE } from './phrases';
import { callFor, readSuccess, readWho, type Called } from './saves';
import { Scanner, whole } from './scanner';

export interface TrailingSave {
  stakes: string;
  save: Called;
  /** What a success brings. It is empty where that is nothing. */
  success: string;
}

/** "… takes 3d6 fire damage, or half damage with a successful DC 13 Dexterity saving throw". */
const IN_FULL = whole(`<.+?> or <(takes? )?half.*> (with|on) a successful dc # <${SCORE}> save`);
/** "… 8d8 thunder (DC 16 Con half)". */
const IN_SHORT = whole(
  `(<.+> )?dc # <${SCORE}>( save)?( for)? (negates( damage)?|not ${CONDITION}|<half.*>)`,
);

export function trailingSaveIn(plain: string): TrailingSave | undefined {
  const full = IN_FULL.exec(plain);
  const short = full ? null : IN_SHORT.exec(plain);
  const [stakes = '', dc, against, success = ''] = full
    ? [full[1], full[3], full[4], full[2]]
    : (short?.slice(1) ?? []);
  return against && !/\b(?:if|unless|when|whenever|save)\b/.test(stakes)
    ? { stakes, save: { against, dc: Number(dc) }, success }
    : undefined;
}

/** Gives undefined only where there is no room for the save. */
export function readAtStake(draft: Draft, { stakes, save, success }: TrailingSave): Understood {
  if (!callFor(draft, save)) return undefined;
  const failed = draft.readInto(draft.line, new Scanner(stakes));
  const saved = success ? readSuccess(new Scanner(success), draft) : 'whole';
  return failed === 'whole' && saved === 'whole' ? 'whole' : 'part';
}

export const readTrailingSave: SentenceReader = (scanner, draft) => {
  const found = trailingSaveIn(scanner.text);
  if (!found?.stakes || (draft.activity.test && draft.isUnsure)) return undefined;
  const stakes = new Scanner(found.stakes);
  const aim = readWho(stakes, draft);
  // Anything but a verb or an amount would still be about who is meant.
  if (!aim || !stakes.sees('takes?|suffers?|is|are|becomes?|falls?|pushed|knocked|\\d[^ ]*'))
    return undefined;
  const { hasTarget } = draft;
  draft.hasTarget = true;
  const understood = readAtStake(draft, { ...found, stakes: stakes.rest });
  if (understood) draft.aimAt(aim);
  else draft.hasTarget = hasTarget;
  return understood;
};
