/** Reads the lists that say what a failed save brings: options that the caster chooses among, and tiers of hit points. */

import { omit, sortBy } from 'es-toolkit';
import type { Part } from '../../../../model/activity';
import { ownPart } from '../../words/own-parts';
import type { Understood } from '../sentences/draft';
import { readEnding } from '../sentences/durations';
import { CONDITION, IT, several, wordsIn } from '../sentences/phrases';
import type { Sentence } from '../sentences/plain';
import { conditionPart } from '../sentences/predicates';
import { allOf, allProvided } from '../sentences/provisos';
import { Scanner } from '../sentences/scanner';
import type { SpellDraft } from './spell-draft';
import { isRow } from './wording';

/** The words that announce each list, after those that call for the save. */
export const BY_OPTION = / or be affected by one of the following effects of your choice for the duration$/;
export const BY_HIT_POINTS = / or suffer an effect based on its( current)? hp$/;

/** A heading of one word, such as "Asleep". */
export const optionIn = ({ plain }: Sentence): string | undefined => /^[a-z]+$/.exec(plain)?.[0];

/**
 * Each option is read as if it were all that a failed save brings. `read` says whether it understood a sentence. Nothing is
 * played of an option from its first sentence that is not understood.
 */
export function readOptions(
  draft: SpellDraft,
  sentences: readonly Sentence[],
  read: (sentence: Sentence) => Understood,
): void {
  const all: Part[] = [...draft.partsOn('hit')];
  let option: string | undefined;
  let isLost = false;
  const close = (): void => {
    if (option) all.push(...allProvided(draft.partsOn('hit'), `if chosen ${option}`));
    if (draft.pending) draft.note(draft.pendingText);
    draft.activity = omit(draft.activity, ['hit']);
    draft.pending = draft.lastRoll = undefined;
    isLost = false;
  };
  for (const sentence of sentences) {
    const heading = optionIn(sentence);
    if (heading) {
      close();
      option = heading;
    } else if (isLost || read(sentence) !== 'whole') {
      draft.note(isLost ? sentence.printed : `If ${option}: ${sentence.printed}`);
      isLost = true;
    } else if (draft.pending) draft.pendingText = sentence.printed;
  }
  close();
  draft.set('hit', all);
}

interface Tier {
  most: number;
  parts: Part[];
}

function tierIn(plain: string): Tier | undefined {
  const scanner = new Scanner(
    plain
      .replace(/^- |\|/g, '')
      .replace(/ +/g, ' ')
      .trim(),
  );
  const [upTo, most = ''] = scanner.take('\\d+-#|# hp or (less|fewer)') ?? [];
  if (upTo === undefined) return undefined;
  const tier = (parts: Part[]): Tier => ({ most: Number(upTo || most), parts });
  if (scanner.take(`(killed instantly|${IT} dies)$`)) return tier([ownPart('dies')]);
  const [list] = scanner.take(`(${IT} has the )?<${several(CONDITION, 'and')}>( conditions?)?`) ?? [];
  const ending = list ? readEnding(scanner) : undefined;
  return list && ending && scanner.isDone
    ? tier(wordsIn(list, CONDITION).map((name) => ({ ...conditionPart(name), ...ending })))
    : undefined;
}

const FRAME = /^(?:table [a-z ]+|[| ]*hp \| effect[| ]*|[| -]+)$/;

/** Reads the rows of a list of tiers, if every one is understood, and gives the paragraphs that are left. */
export function withoutTiers(draft: SpellDraft, paragraphs: Sentence[][]): Sentence[][] | undefined {
  const rows = paragraphs.filter(([first]) => first && isRow(first.printed));
  const found = rows
    .map((row) => row.map(({ plain }) => plain).join(' '))
    .filter((row) => !FRAME.test(row))
    .map(tierIn);
  const tiers = sortBy(
    found.filter((tier) => tier !== undefined),
    ['most'],
  );
  if (tiers.length === 0 || tiers.length < found.length) return undefined;
  draft.tiers = tiers.flatMap(({ most, parts }, place) => {
    const below = tiers[place - 1];
    return allProvided(parts, allOf(`if at most ${most} hp`, below && `unless at most ${below.most} hp`));
  });
  return paragraphs.filter((paragraph) => !rows.includes(paragraph));
}
