/** Reads the line that opens an attack. */

import type { Settings } from '../../words/settings';
import { readAim, tiles } from '../sentences/aims';
import type { SentenceReader } from '../sentences/draft';
import { AMOUNT, DAMAGE_TYPE } from '../sentences/phrases';
import { anywhere, Scanner } from '../sentences/scanner';
import { readHitLine } from './hit';

const KIND = '(melee or ranged|melee/ranged|ranged or melee|melee|ranged)';
const MEANS = '(weapon|spell|power|magic|magical|natural)';
const OPENING = `(<${KIND}> )?(<${MEANS}> )?(or ${MEANS} )?attack( roll)? <[+-]?\\d{1,2}>(?!\\d)( to hit)?|<[+-]\\d{1,2}> to hit`;

/** A bonus with no sign is taken only before "to hit". */
export const AN_ATTACK = anywhere(
  `(${KIND} )?(${MEANS} )?(or ${MEANS} )?attack( roll)? ([+-]\\d{1,2}|\\d{1,2} to hit)|[+-]\\d{1,2} to hit(?! with)`,
);

interface Distances {
  reach?: number;
  normal?: number;
  far?: number;
}

function readDistances(scanner: Scanner, kind: string): Distances {
  const distances: Distances = {};
  const ranged = (normal: string, far: string): Distances =>
    far ? { normal: tiles(normal), far: tiles(far) } : { far: tiles(normal) };
  const found = scanner.list(
    () =>
      scanner.first<Distances>([
        ['(ranged? |reach )?#/#( feet)?', ranged],
        ['ranged? #( feet)?', (feet) => ranged(feet, '')],
        ['(reach #( feet)?|# feet( reach)?)', (one, other) => ({ reach: tiles(one || other) })],
      ]),
    'or|and',
  );
  Object.assign(distances, ...(found ?? []));
  // Books mix up "reach" and "range", so the kind of attack decides what a single distance is.
  const { reach, normal, far } = distances;
  if (kind === 'melee' && far && !reach && !normal) return { reach: far };
  return kind === 'ranged' && reach && !far ? { far: reach } : distances;
}

/** Moves on to the first place at which a phrase stands, and says whether any words were passed over. */
function skipTo(scanner: Scanner, phrase: string): boolean {
  const { at } = scanner;
  while (!scanner.isDone && !scanner.sees(phrase)) scanner.take('to hit|[^ ]+');
  return scanner.at > at;
}

const HIT = `hit|${AMOUNT} (${DAMAGE_TYPE}|damage)`;

export const readAttack: SentenceReader = (scanner, draft, sentence) => {
  const found = draft.activity.test || draft.activity.sequence ? null : AN_ATTACK.exec(scanner.text);
  if (!found) return undefined;
  // A reach or a range may stand before the bonus.
  const early = new Scanner(scanner.text.slice(0, found.index));
  skipTo(early, 'reach|range');
  scanner.at = found.index + (found[0].startsWith(' ') ? 1 : 0);
  let isWhole = scanner.at === 0;
  const [kind = '', means, bonus, bare] = scanner.take(OPENING) ?? [];
  const favoursHeld = !!scanner.take('with advantage if the target is grappled by you');
  if (skipTo(scanner, `reach|ranged?|\\d+(/\\d+)? feet|one|${HIT}`)) isWhole = false;
  const { reach, normal, far } = { ...readDistances(early, kind), ...readDistances(scanner, kind) };
  const aim = readAim(scanner);
  if (aim && !scanner.isDone && !scanner.sees(HIT)) delete aim.only;
  if (skipTo(scanner, HIT)) isWhole = false;

  const settings: Settings = far ? { ranged: true, ...(normal && { normal }), ...(reach && { reach }) } : {};
  draft.settings = {
    ...draft.settings,
    ...settings,
    ...(favoursHeld && { favoursHeld }),
    ...(means === 'spell' && { magical: true }),
  };
  draft.activity = { ...draft.activity, test: 'attack', bonus: Number(bonus || bare) + 0 };
  draft.aimAt({ ...aim, area: undefined, range: far ?? reach ?? 1 });
  draft.line = 'hit';
  draft.isUnsure = false;
  const hit = scanner.isDone ? 'whole' : readHitLine(scanner, draft, sentence);
  return isWhole ? hit : 'part';
};

/** The hit, where it is a sentence of its own. */
export const readHit: SentenceReader = (scanner, draft, sentence) => {
  const { test, hit, thenSave } = draft.activity;
  if (test !== 'attack' || hit || thenSave) return undefined;
  scanner.take('one (target|creature)');
  if (scanner.isDone) return 'whole';
  if (!scanner.sees(`(on a )?(?!hit or miss)(${HIT})`)) return undefined;
  draft.isUnsure = false;
  return readHitLine(scanner, draft, sentence);
};
