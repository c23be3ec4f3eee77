/** Tells words that only describe from words that hold a rule, and finds the aim among them. */

import { readAim, readArea, readPoint, joinedAims, tiles, type Aim } from './aims';
import type { SentenceReader } from './draft';
import { CONDITION, YOU } from './phrases';
import { anywhere, type Scanner } from './scanner';

const RULE_WORDS = anywhere(
  [
    '[^ ]*\\d[^ ]*',
    CONDITION,
    'if|unless|when|whenever|while|until|once|provided|instead|only|must|can|cant|may|doesnt|isnt|no|not|each|following',
    'saves?|checks?|rolls?|attacks?|hits?|damage|hp|ac|speed|(dis)?advantage|(re)?actions?|turns?|rounds?|spells?|casts?|uses?',
    'resistan(t|ce)|immun(e|ity)|obscured|darkness|terrain|cover|concentration|exhaustion|curse[ds]?|diseased?|dies?|kills?',
    'moves?|fl(y|ies)|jumps?|leaps?|charges?|burrows?|swims?|teleports?|push(es|ed)?|pull(s|ed)?|throws?|thrown|drops?',
    'summons?|animates?|transforms?|polymorphs?|becomes?|swallow(s|ed)?|engulf(s|ed)?|attach(es|ed)?|gains?|loses?|regains?',
    '(you|it)( [a-z]+ and)? (vanishes|(dis|re)appears|heals|grows|shrinks|steals|grabs|seizes|dispels|disarms|hides|dives|extinguishes)',
    'ends?|lasts?|remains?|ignites?|destroy(s|ed)?|knows?|learns?|reads?|wall|two|three|four|five',
  ].join('|'),
);

export const isDescription = (plain: string): boolean => !RULE_WORDS.test(plain);

function readAnyAim(scanner: Scanner): Aim | undefined {
  const area = readArea(scanner);
  if (area) return { area };
  const point = readPoint(scanner);
  if (point) return { point };
  if (scanner.take('touch(es)?(?= (an?|one|another) )')) return { ...readAim(scanner), range: 1 };
  const isAlsoSelf = scanner.take('(itself|you) or');
  const aim = readAim(scanner);
  return aim && isAlsoSelf ? { ...aim, target: 'anyone' } : aim;
}

/** Where a sentence was not understood, an area or a range in it still says whom its save is for. */
export function findAim(scanner: Scanner): Aim {
  let aim: Aim = {};
  const isMany = /\b(?:each|every|all) (?:[a-z]+ ){0,3}?(?:creature|enemy|humanoid)|\bcreatures\b/.test(
    scanner.text,
  );
  while (!scanner.isDone && !scanner.sees('dc \\d+ [a-z]{3} save|on a failure')) {
    const area = readArea(scanner);
    const [feet] = area ? [] : (scanner.take(`within # feet( of ${YOU})?(?! of)`) ?? []);
    if (area) aim = { area, ...aim };
    else if (feet)
      aim = {
        ...(isMany ? { area: { kind: 'radius', size: tiles(feet) } } : { range: tiles(feet) }),
        ...aim,
      };
    else scanner.take('[^ ]+');
  }
  return aim;
}

/** An opening such as "The dragon exhales fire in a 60-foot cone". Its aim is taken even where it holds some other rule. */
export const readOpening: SentenceReader = (scanner, draft) => {
  if (draft.isPlayed) return undefined;
  const others: string[] = [];
  let aim: Aim | undefined;
  scanner.take('(you|it|an? [a-z]+) can(?= (emit|exhale|breathe|spit|spew|release|unleash|let out) )');
  while (!scanner.isDone) {
    const found = scanner.attempt(() => readAnyAim(scanner));
    if (found) aim = joinedAims(found, aim ?? {});
    else if (!scanner.take(`(centered on|around|from) ${YOU}`))
      others.push(...(scanner.take('<[^ ]+>') ?? []));
  }
  const isWhole = isDescription(others.join(' '));
  if (aim && (isWhole || aim.area || aim.range || aim.point)) {
    const { area, range, point } = aim;
    draft.aimAt(isWhole ? aim : { ...(area && { area }), ...(range && { range }), ...(point && { point }) });
  }
  return isWhole ? 'whole' : undefined;
};
