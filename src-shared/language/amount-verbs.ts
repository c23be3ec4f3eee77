import { readFields, type FormField } from '../forms/fields';
import { DAMAGE_TYPE, damageTypesOf, isDamageType } from '../rules/damage-types';
import type { CommandOf } from '../rules/registered';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';
import { readTargets } from './creatures';
import { requireNothing, takeOptions } from './options';
import { requireNoLinkingWord } from './stray-words';
import { didYouMean, refuseSuggesting } from './suggest';
import type { OwnVerb, Table } from './verb';
import { isKeyword, joined, type Word } from './words';

const DICE = /\dd[\d%f]|(?:^|[\s(])d[\d%f]/i;

const holdsFigure = ({ text, quoted }: Word): boolean =>
  !quoted && !/^[a-z]+=/i.test(text) && /\d|^d[%f]$|^\)$/i.test(text);

/** Parts a line into names, a number or dice even where it is spaced out as "2d6 + 3", and the words that follow. */
function splitAtAmount(words: readonly Word[]): [Word[], string, Word[]] {
  const end = words.findLastIndex((word, at) => at > 0 && holdsFigure(word)) + 1 || words.length;
  const runsOn = (at: number): boolean => {
    const here = words[at]?.text ?? '';
    // A sign straight after a name that ends in a number, as in "Goblin 2 -3", starts the amount.
    const continues = /^[+−-]|^x\d*$/i.test(here)
      ? DICE.test(joined(words.slice(1, at)))
      : /^[*/×)<>=]/.test(here);
    return continues || /[+−*/×(<>=-]$|^x$/i.test(words[at - 1]?.text ?? '');
  };
  let start = Math.max(0, end - 1);
  while (start > 1 && !words[start - 1]?.quoted && runsOn(start)) start--;
  return [words.slice(0, start), joined(words.slice(start, end)), words.slice(end)];
}

function readTargetsAndAmount(
  { state }: Table,
  words: readonly Word[],
  example: string,
): { targets: string[]; amount: string; rest: Word[] } {
  const [names, amount, rest] = splitAtAmount(words);
  if (names.length === 0 || (rest.length === 0 && words.at(-1)?.quoted))
    refuse(`Give a name and an amount, as in: ${example}.`);
  requireNoLinkingWord(state, names);
  return { targets: readTargets(state, names), amount, rest };
}

/** A type that stands alone must be a known one, since any stray word would otherwise pass for it. */
export function readTypeWord({ system, state }: Table, { text }: Word): string {
  if (isDamageType(system, state, normalized(text))) return normalized(text);
  const reason = `“${text}” is not a damage type.`;
  const hint = didYouMean(text, [...damageTypesOf(system), 'half', 'dice']);
  return hint
    ? refuseSuggesting(reason, hint)
    : refuse(`${reason} For a type of your own, write type=${text}.`);
}

const DAMAGE_FIELDS: readonly FormField[] = [
  DAMAGE_TYPE,
  { key: 'half', label: 'Half', kind: 'toggle', aliases: ['halved'] },
];

function readDamage(words: readonly Word[], table: Table, example: string): CommandOf<'damage'> {
  const isTyped = (word: Word, at: number): boolean =>
    at > 0 &&
    holdsFigure(word) &&
    damageTypesOf(table.system).includes(normalized(words[at + 1]?.text ?? ''));
  if (words.filter(isTyped).length > 1) refuse('Damage has one type, so give each type a line of its own.');
  const { targets, amount, rest } = readTargetsAndAmount(table, words, example);
  const [typeWords, options] = takeOptions(DAMAGE_FIELDS, rest);
  const types = typeWords
    .filter((word) => !isKeyword(word, 'damage'))
    .map((word) => readTypeWord(table, word));
  const [damageType, second] = [...types, ...(options.type ? [options.type] : [])];
  if (second) refuse(`Damage has one type, so “${second}” needs a line of its own.`);
  const { half } = readFields(DAMAGE_FIELDS, options);
  return {
    type: 'damage',
    targets,
    amount,
    ...(damageType && { damageType }),
    ...(half === true && { half }),
  };
}

const gainVerb = (type: 'heal' | 'temp', example: string, help: string): OwnVerb<'heal' | 'temp'> => ({
  example,
  help,
  names: true,
  read(words, table) {
    const { targets, amount, rest } = readTargetsAndAmount(table, words, example);
    requireNothing(rest);
    return { type, targets, amount };
  },
});

export const AMOUNT_VERBS = [
  {
    example: 'damage "Goblin 2" 5',
    help: 'Deals damage past any armour. A type, which resistance meets, or “half” may follow. Dice are rolled once for all.',
    names: true,
    offers: ({ system }, before, typed) =>
      before.some(holdsFigure) && typed !== ''
        ? ['half', ...damageTypesOf(system)]
            .filter((word) => word.startsWith(typed))
            .map((word) => ({ word, hint: word === 'half' ? 'Rounded down' : DAMAGE_TYPE.label }))
        : [],
    read(words, table) {
      return readDamage(words, table, this.example);
    },
  },
  gainVerb('heal', 'heal Maren 2d4+2', 'Restores hit points, up to the maximum.'),
  gainVerb('temp', 'temp Maren 5', 'Sets temporary hit points, which are lost first.'),
] satisfies OwnVerb[];
