import { specimenOf } from '../features/roster/foe-sheet';
import { isFoeWithToken, type Creature } from '../model/creature';
import { heroesIn, type PlayState } from '../model/state';
import type { BookDifficulty } from '../rules/system/foes';
import type { RuleSystem } from '../rules/system/system';

const isAlive = ({ life }: Creature): boolean => life !== 'dead';

/** The rulebook's own measure of the fight at the table, with the waves that are still to come. Most games have none. */
export function bookDifficultyIn(system: RuleSystem, state: PlayState): BookDifficulty | undefined {
  const difficultyOf = system.content.foes?.difficultyOf;
  if (!difficultyOf) return undefined;
  const waiting = (state.encounter?.waves ?? [])
    .flatMap(({ bands }) => bands)
    .flatMap((band) => Array<Creature>(band.members.length).fill(specimenOf(system, band)));
  const heroes = heroesIn(state).filter(isAlive);
  const foes = [...state.creatures, ...waiting].filter(isFoeWithToken).filter(isAlive);
  return heroes.length > 0 && foes.length > 0 ? difficultyOf(heroes, foes, state.house) : undefined;
}

export const bookDifficultyText = ({ label, sum }: BookDifficulty): string =>
  `By the book: ${label.toLowerCase()} (${sum})`;
