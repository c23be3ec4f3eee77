/** Experience in a defined game, which is kept in one of its stats. */

import type { Definition } from '../../../model/definition';
import { sharedExperience } from '../../../rules/experience';
import { attempt } from '../../../util/refusal';
import type { DefinedGame } from '../base/game';
import { readLevels } from '../base/levels';
import { statCalled } from '../base/names';
import { withStat, type Sheet } from '../base/sheet';
import { valueOn } from '../base/stats';

/** A draft's levels may be unreadable, and it then has none. */
export function levelsIn({ experience }: Definition): number[] {
  const read = attempt(() => readLevels(experience.levels));
  return read.kind === 'value' ? read.value : [];
}

export function experienceOf({
  definition,
  formulas,
}: DefinedGame): ReturnType<typeof sharedExperience<Sheet>> | undefined {
  const stat = statCalled(definition, definition.experience.stat);
  if (stat?.kind !== 'number') return undefined;
  return sharedExperience<Sheet>({
    levels: levelsIn(definition),
    ...(stat.max !== '' && { most: stat.max }),
    of: (sheet) => Number(valueOn(sheet, stat)),
    with: (sheet, experience) => withStat(sheet, stat.key, experience),
    worthOf: (foe) => Math.max(0, formulas.number(definition.experience.worth, foe)),
  });
}
