/** What is wrong with a definition's conditions, damage types, distances, coins, experience and gear. */

import { listed } from '../../../forms/lists';
import type { Definition, EntryOf } from '../../../model/definition';
import { refuse } from '../../../util/refusal';
import { normalized, withCommas } from '../../../util/text';
import { phrasesIn, readModifier } from '../base/condition-modifiers';
import { readLevels } from '../base/levels';
import { statCalled, whyNoWord, wordsIn } from '../base/names';
import { rangeWordOf } from '../base/ranges';
import type { Checks } from './checks';

const LONGEST_TYPE = 20;

/** These words stand beside a type of damage or a coin in commands and phrases. */
const NO_TYPES = ['half', 'true', 'damage', 'dice'];
const NO_COINS = ['xp', 'count', 'worth', 'rarity', 'enchant', 'table', 'random', 'nothing'];

function checkLetters(what: string, example: string, typed: string, taken: readonly string[]): void {
  if (typed === '') return;
  const word = normalized(typed);
  if (!/^\p{L}+$/u.test(word))
    refuse(`${what} is one word of letters, such as ${example}, and not “${typed}”.`);
  if (taken.includes(word) || word in Object.prototype)
    refuse(`“${word}” means something else in Retcon. Choose another name.`);
}

function checkType(type: string): void {
  checkLetters('A damage type', 'fire', type, NO_TYPES);
  if (type.length > LONGEST_TYPE) refuse(`A damage type has at most ${LONGEST_TYPE} letters.`);
}

function checkRangeName(band: EntryOf<'ranges'>, definition: Definition): void {
  const word = rangeWordOf(band);
  const reason = whyNoWord(word);
  if (reason) refuse(reason);
  const other = wordsIn(definition).get(word)?.entry.name;
  if (other) refuse(`Formulas know ${other} as “${word}” already. Choose another name.`);
}

function checkCoinName(coin: EntryOf<'coins'>, { coins, names }: Definition): void {
  checkLetters('A coin’s name', 'crowns', coin.name, NO_COINS);
  const reason = whyNoWord(coin.name);
  if (reason) refuse(reason);
  const former = names.find(({ section, name }) => section === 'coins' && name === coin.name)?.key;
  const heir = coins.find((other) => other.name !== coin.name && other.key === former);
  if (heir) refuse(`Purses may still hold ${heir.name} under the name “${coin.name}”. Choose another.`);
}

/** Any sum can then be paid, and any coin broken into the next. */
function checkWorth(coin: EntryOf<'coins'>, { coins }: Definition): void {
  const same = coins.find(({ worth }) => worth === coin.worth);
  if (same && same !== coin) refuse(`${same.name} is worth as much. Each coin needs a worth of its own.`);
  const [next] = coins.filter(({ worth }) => worth < coin.worth).toSorted((a, b) => b.worth - a.worth);
  if (!next && coin.worth !== 1) refuse('The smallest coin is worth 1. Add that one first.');
  if (next && coin.worth % next.worth !== 0)
    refuse(
      `It could not be changed into ${next.name}, since ${withCommas(coin.worth)} is no multiple of ${withCommas(next.worth)}.`,
    );
}

function checkOwnStat(definition: Definition, word: string, ...others: string[]): void {
  const stat = statCalled(definition, word);
  if (stat && others.some((other) => statCalled(definition, other) === stat))
    refuse(`Other gear goes in ${stat.name} already. Choose another stat.`);
}

function checkIsNumber(definition: Definition, word: string): void {
  const stat = statCalled(definition, word);
  if (stat && stat.kind !== 'number') refuse(`This needs a stat that is a number, and ${stat.name} is not.`);
}

export const WORLD_CHECKS: Checks = {
  conditions: {
    name({ name }) {
      if (/[,;"]/.test(name)) refuse('A condition’s name has no commas, semicolons or quotes.');
    },
    modifiers({ modifiers }, definition) {
      for (const phrase of phrasesIn(modifiers)) readModifier(definition, phrase);
    },
    'damage-type': ({ damageType }) => checkType(damageType),
  },
  harm: { types: ({ types }) => listed(types).forEach(checkType) },
  ranges: {
    name: checkRangeName,
    tiles(band, { ranges }) {
      const same = ranges.find(({ tiles }) => tiles === band.tiles);
      if (same && same !== band) refuse(`${same.name} reaches just as far.`);
    },
  },
  coins: { name: checkCoinName, worth: checkWorth },
  experience: {
    stat: ({ stat }, definition) => checkIsNumber(definition, stat),
    levels: ({ levels }) => void readLevels(levels),
  },
  gear: {
    range({ range, weapon }, definition) {
      checkIsNumber(definition, range);
      checkOwnStat(definition, range, weapon);
    },
    armour: ({ armour, weapon, range }, definition) => checkOwnStat(definition, armour, weapon, range),
  },
};
