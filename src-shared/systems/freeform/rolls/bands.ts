/** Turns a roll into one of the five outcomes, by the game's result bands. */

import { pickBy } from 'es-toolkit';
import type { EntryOf } from '../../../model/definition';
import type { Outcome } from '../../../model/outcome';
import type { Test, Thrown } from '../../../rules/system/tests';
import { memoize, onceFor } from '../../../util/memo';
import type { Subject } from '../base/formulas';
import type { DefinedGame } from '../base/game';

type Band = EntryOf<'bands'>;

const HOLDS: Record<Band['when'], (thrown: Thrown, value: number) => boolean> = {
  'total at least': ({ total }, value) => total >= value,
  'total at most': ({ total }, value) => total <= value,
  'margin at least': ({ over }, value) => over >= Math.max(0, value),
  'fails by': ({ over }, value) => -over >= Math.max(1, value),
  'natural at least': ({ natural }, value) => natural >= value,
  'natural at most': ({ natural }, value) => natural <= value,
  'doubles succeed': ({ over, hasDoubles }) => over >= 0 && hasDoubles,
  'doubles fail': ({ over, hasDoubles }) => over < 0 && hasDoubles,
  'top faces': ({ tops }, value) => tops >= value,
  'ones fail': ({ over, ones }, value) => over < 0 && ones >= value,
};

const BY_PATTERN: readonly Band['when'][] = ['doubles succeed', 'doubles fail', 'top faces', 'ones fail'];

export const bandsOf = memoize(({ definition }: DefinedGame, kind: Test['kind']): Band[] =>
  definition.bands.filter(({ test }) => test === 'all' || test === kind),
);

interface Judging {
  game: DefinedGame;
  isUnder: boolean;
  subject: Subject;
}

/** The odds are kept by the judge, so creatures whose bands have the same numbers share one. */
const judges = memoize(
  (
    bands: readonly Band[],
    { game: { formulas }, isUnder, subject }: Judging,
  ): NonNullable<Test['bands']> => ({
    readsPatterns: bands.some(({ when }) => BY_PATTERN.includes(when)),
    judge(thrown) {
      const needed = thrown.total + (isUnder ? thrown.over : -thrown.over);
      const band = bands.find(({ when, value }) =>
        HOLDS[when](thrown, formulas.number(value, subject, { needed })),
      );
      return band?.outcome ?? (thrown.over >= 0 ? 'success' : 'failure');
    },
  }),
  ({ game, isUnder, subject }) =>
    `${isUnder} ${game.definition.bands.map(({ value }) => game.formulas.inputsOf(value, subject)).join()}`,
);

export function judgeFor(
  game: DefinedGame,
  kind: Test['kind'],
  isUnder: boolean,
  subject: Subject,
): Test['bands'] {
  const bands = bandsOf(game, kind);
  return bands.length === 0 ? undefined : judges(bands, { game, isUnder, subject });
}

/** Whether a critical hit stands only if a second roll hits too. */
export const confirmsCriticals = (game: DefinedGame): boolean =>
  bandsOf(game, 'attack').some(({ confirmed }) => confirmed);

const USUAL_VERDICTS = { fumble: 'Fumble', solid: 'Strong success', critical: 'Critical success' };

const verdicts = onceFor(
  ({ definition }: DefinedGame): Record<'attack' | 'other', Partial<Record<Outcome, string>>> => {
    const own = pickBy(definition.verdicts, Boolean);
    return { attack: { solid: 'Strong hit', ...own }, other: { ...USUAL_VERDICTS, ...own } };
  },
);

export const verdictsOf = (game: DefinedGame, kind: Test['kind']): Partial<Record<Outcome, string>> =>
  verdicts(game)[kind === 'attack' ? kind : 'other'];
