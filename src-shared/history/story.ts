/** What happened in a night, told as a story. It reads the steps and folds none, so a page can follow play with it. */

import { uniq } from 'es-toolkit';
import type { Step } from '../engine/step';
import { purchasesIn } from '../features/shops/buying';
import { storyIn, storyWords } from '../features/story/story';
import { kindOf } from '../model/names';
import { allOf, counted } from '../util/text';
import { hindsightOf } from '../views/hindsight';
import { isWithin, type Chapter } from './chapters';
import type { Chronicle, Entry } from './chronicle';
import type { StepRange } from './span';

const TITLES = {
  met: 'Who they met',
  reached: 'Where they went',
  found: 'What they found',
  given: 'What they were given',
  bought: 'What they bought',
  decided: 'What they decided',
};

export interface StoryPart {
  title: string;
  lines: string[];
}

interface Happening {
  kind: keyof typeof TITLES;
  words: string;
  /** Players never read it, even where its step is public. */
  isForDm?: boolean;
}

const happeningsIn = ({ facts }: Step): Happening[] => [
  ...storyIn(facts).map((told) => ({ kind: told.kind, words: storyWords(told) })),
  ...purchasesIn(facts).map(({ buyer, goods, cost, isHero }): Happening => ({
    kind: 'bought',
    words: `${buyer}: ${goods}, for ${cost}`,
    isForDm: !isHero,
  })),
  // A dungeon's name is the DM's, and may give it away.
  ...facts.flatMap((fact): Happening | [] =>
    fact.type === 'levelEntered' ? { kind: 'reached', words: fact.dungeon.name, isForDm: true } : [],
  ),
];

export const entriesWithin = (chronicle: Chronicle, scope: StepRange | Chapter): Entry[] =>
  chronicle.within(scope).filter((entry) => isWithin(scope, entry));

/** The parts that have anything in them. The DM's lines say which of them the players have not been told. */
export function storyOf(
  chronicle: Chronicle,
  scope: StepRange | Chapter,
  audience: 'dm' | 'players',
): StoryPart[] {
  const { game } = chronicle;
  const hindsight = hindsightOf(game);
  const happenings = entriesWithin(chronicle, scope).flatMap(({ step, index }) =>
    happeningsIn(step).flatMap((happening): Happening | [] => {
      if (happening.isForDm) return audience === 'dm' ? happening : [];
      if (!hindsight.isHiddenStep(step, () => game.stateAfter(index))) return happening;
      return audience === 'dm' ? { ...happening, words: `${happening.words} (secret)` } : [];
    }),
  );
  return Object.entries(TITLES).flatMap(([kind, title]) => {
    const all = happenings.flatMap((happening) => (happening.kind === kind ? happening.words : []));
    // The same thing can be bought twice.
    const lines = kind === 'bought' ? all : uniq(all);
    return lines.length > 0 ? { title, lines } : [];
  });
}

/** For the DM, a line for each fight, such as "Fight 2: 3 rounds against Ghoul and Wight". */
export function fightsInBrief(chronicle: Chronicle, scope: StepRange | Chapter): string[] {
  const fighting = entriesWithin(chronicle, scope).filter(({ round }) => round !== null);
  return uniq(fighting.map(({ fight }) => fight)).map((number) => {
    const entries = fighting.filter(({ fight }) => fight === number);
    const rounds = counted(uniq(entries.map(({ round }) => round)).length, 'round');
    const first = entries[0]?.index ?? 0;
    const foes = [
      ...chronicle.game.stateAfter(first + 1).creatures,
      ...entries.flatMap(({ turn }) => chronicle.cast.get(turn ?? '') ?? []),
    ].flatMap(({ name, side }) => (side === 'foes' ? kindOf(name) : []));
    return `Fight ${number}: ${rounds}${foes.length > 0 ? ` against ${allOf(uniq(foes))}` : ''}`;
  });
}
