/** Reads what one row of a roll table gives. */
import { sum, upperFirst } from 'es-toolkit';
import { formulaText, parseFormula, type Formula } from '../../dice/notation';
import { worthText } from '../../features/spoils/worth';
import type { LootKind } from '../../model/find';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { normalized, oneOf } from '../../util/text';
import { LONGEST_TITLE } from '../names';
import { PARCEL_SIZES, type ParcelSize } from '../parcels';
import {
  AMOUNT,
  coinNamed,
  readAmount,
  sumIn,
  withDigits,
  worthIn,
} from '../../features/inventory/printed-coins';
import { refuseMisspeltCoin, refuseUnreadSum } from './table-slips';

/** A price that is rolled, as in "Ruby (1d6 × 100 gp)". */
interface RolledWorth {
  coin: string;
  amount: Formula;
}

/** One thing that a row gives, `count` times. */
export type Prize = { count: Formula } & (
  | { what: 'coins'; coin: string }
  | { what: 'table'; name: string }
  | { what: 'random'; kind: LootKind }
  | { what: 'parcel'; size: ParcelSize }
  | ({ what: 'item'; note: string } & Described)
);

const KIND_WORDS = new Map<string, LootKind>([
  ['coins', 'currency'],
  ['precious', 'precious'],
  ['quest', 'quest'],
  ['equipment', 'equipment'],
  ['material', 'material'],
]);

/** A book may print the average in brackets after the dice. */
const COUNT = new RegExp(String.raw`^(${AMOUNT})(?: \(\d+\))?(?: ?[x×])? (?=\S)`, 'i');
const UNIT =
  /^(?:(?:sq(?:uare|\.)? |cubic )?(?:ft|feet|foot|inch(?:es)?|in\.|yards?|yds?|m|cm|met(?:re|er)s?)|lbs?|pounds?|oz|ounces?|kg|grams?|gallons?|pints?|lit(?:re|er)s?|(?:day|week|year)s?['’]?|sided)(?![\p{L}'’])(?!\s+(?:wraps?|powder|stools?|cakes?)\b)/iu;
const BRACKETED = /\s*\(([^()]*)\)\.?$/;
/** "Ring worth 50 gp", "Ring, 50 gp" and "Ring – 50 gp". */
const PRICE_AFTER = /^(.*?\S)(?:,? worth|,| [-–—]) (\d[^()]*)$/i;
/** "50 gp gem". Only an abbreviation is taken so, since "3 gold rings" are three rings. */
const PRICE_BEFORE = /^(\d[\d,]* ?[pgesc]p)\.? (?:worth of |of )?(?!and |plus |in )(\p{L}.*)$/iu;
const JOINT = /(,? (?:and|plus|&) |, | in (?=an? )|(?<=[a-z]) \+ (?=\d))(?![^()]*\))/i;
/** "A purse with 2d6 gp" and "Purse (2d6 gp)". */
const HOLDER = /^(.+?),? (?:(?:with|of|holding|containing) (\d.*)|\((\d*d\d[^()]*)\))$/i;
/** Dice of coins in brackets are inside such a thing, and are the price of any other. */
const CONTAINER =
  /\b(?:purse|pouch|bag|sack|chest|coffer|box|strongbox|lockbox|wallet|jar|pot|urn|pile|stash|cache|coin)(?:e?s)?$/i;
const ROLLED_PRICE =
  /^(.+?)(?: \((?:worth )?(\d*d\d[^()]*?)(?: each)?\)|,? worth (\d*d\d[^()]*?)(?: each)?)\.?$/i;
/** After a semicolon, these words go on with a sentence and name no second thing. */
const GOES_ON = /^(?:it|its|it['’]s|they|their|this|these|when|whenever|if|but|you|he|she|anyone|whoever)\s/;
const NOTHING = /^(?:nothing|none|empty|no treasure|[-–—]+)\.?$/;

/** The number before such a word is a measure, and no count: a "10 ft pole" is one pole. */
export const startsWithUnit = (text: string): boolean => UNIT.test(text);

function randomPrize(words: string, count: Formula): Prize {
  const kind = KIND_WORDS.get(words.replace(/ items?$/, ''));
  if (kind) return { what: 'random', kind, count };
  const size = PARCEL_SIZES.find((each) => each === (words.replace(/ ?parcels?$/, '') || 'medium'));
  return size
    ? { what: 'parcel', size, count }
    : refuse(
        `After “random”, write ${oneOf([...KIND_WORDS.keys(), 'a size such as “small parcel”'])}. If it is a thing, end it with a kind, such as “(precious)”.`,
      );
}

interface Described {
  name: string;
  kind?: LootKind;
  worth?: number;
  rolledWorth?: RolledWorth;
}

/** Brackets that hold neither a kind nor a sum are part of the name. */
function described(text: string, coins: Coins): Described {
  const [, priced = '', bracketed, stated = ''] = ROLLED_PRICE.exec(text) ?? [];
  const rolled = sumIn(bracketed ?? stated, coins);
  if (rolled)
    return { name: priced, rolledWorth: { coin: rolled.coin, amount: parseFormula(rolled.amount) } };
  const [, inside] = BRACKETED.exec(text) ?? [];
  const words = inside?.split(/,(?!\d{3})/).map(normalized) ?? [];
  const kind = words.map((word) => KIND_WORDS.get(word)).find((each) => each && each !== 'currency');
  const prices = words.flatMap((word) => worthIn(word, coins) ?? []);
  const others = words.filter((word) => !KIND_WORDS.has(word) && worthIn(word, coins) === undefined);
  // "Purse (leather, 2d6 gp)" is described, and has no one price.
  for (const word of others) if (!sumIn(word, coins)) refuseUnreadSum(word, coins);
  if (kind || prices.length > 0) {
    const name = text.replace(BRACKETED, others.length > 0 ? ` (${others.join(', ')})` : '');
    return { name, kind, worth: prices.length > 0 ? sum(prices) : undefined };
  }
  const [, named = '', after = ''] = PRICE_AFTER.exec(text) ?? [];
  const [, before = '', thing = ''] = PRICE_BEFORE.exec(text) ?? [];
  if (worthIn(after, coins)) return { name: named, worth: worthIn(after, coins) };
  if (worthIn(before, coins)) return { name: upperFirst(thing), worth: worthIn(before, coins) };
  return { name: text };
}

/** A description that is too long for a name gives its first words to the name, and goes whole into the note. */
function itemPrize({ name, ...rest }: Described, note: string, count: Formula): Prize {
  if (name === '') refuse('A name cannot be empty.');
  if (name.length <= LONGEST_TITLE) return { what: 'item', count, name, note, ...rest };
  const start = name.slice(0, LONGEST_TITLE).replace(/[\s,]+\S*$|.$/u, '');
  return { what: 'item', count, name: `${start}…`, note: [name, note].join(' ').trim(), ...rest };
}

function readThing(text: string, note: string, coins: Coins): Prize[] {
  const [led = '', amount = '1'] = COUNT.exec(text) ?? [];
  const isMeasure = !/d/i.test(amount) && startsWithUnit(text.slice(led.length));
  const isCounted = led !== '' && !isMeasure && !PRICE_BEFORE.test(text);
  const count = readAmount(isCounted ? amount : '1');
  const thing = isCounted ? text.slice(led.length) : text;
  if (NOTHING.test(normalized(thing))) return [];
  if (Object.hasOwn(coins, normalized(thing))) return [{ what: 'coins', coin: normalized(thing), count }];
  if (/^[pgesc]p\.?$/i.test(thing) && coinNamed(thing, coins))
    refuse(`“${thing}” has no amount. A number or a range that starts a row is read as its faces.`);
  if (isCounted) refuseMisspeltCoin(thing, coins, ` If it is a thing, write “${thing} (precious)”.`);
  refuseUnreadSum(thing, coins);
  const item = described(thing, coins);
  const [first, ...rest] = normalized(thing).split(' ');
  if (item.kind || item.worth !== undefined || item.rolledWorth) return [itemPrize(item, note, count)];
  if (first === 'table' && rest.length > 0)
    return [{ what: 'table', name: thing.slice(first.length).trim(), count }];
  return [first === 'random' ? randomPrize(rest.join(' '), count) : itemPrize(item, note, count)];
}

function coinsPrize(text: string, coins: Coins): Prize | undefined {
  const found = sumIn(withDigits(text), coins);
  return found && { what: 'coins', coin: found.coin, count: parseFormula(found.amount) };
}

/** Takes the sums of money off both ends of a list. What is between them stays one thing, commas and all. */
function readPart(text: string, note: string, coins: Coins): Prize[] {
  const [, holder, after, inside] = HOLDER.exec(text) ?? [];
  const held = (after ?? inside ?? '')
    .split(JOINT)
    .filter((_, at) => at % 2 === 0)
    .map((piece) => coinsPrize(piece, coins));
  const holds = holder && (inside ? CONTAINER.test(holder) : !/worth$/i.test(holder));
  if (holds && held.every((prize) => prize !== undefined)) return [...readPart(holder, note, coins), ...held];

  // The "and" of "two hundred and ten gold" joins no two things.
  if (/(?:hundred|thousand),? and /i.test(text)) refuseUnreadSum(text, coins);
  const pieces = text.split(JOINT);
  const coinsAt = (at: number): Prize | undefined => coinsPrize(pieces.at(at) ?? '', coins);
  const leading: Prize[] = [];
  const trailing: Prize[] = [];
  for (let prize = coinsAt(0); prize; prize = coinsAt(0)) {
    leading.push(prize);
    pieces.splice(0, 2);
  }
  // The last sum of "Ring, 50 gp" is a price.
  const isPriced = worthIn(PRICE_AFTER.exec(pieces.join(''))?.[2] ?? '', coins);
  for (let prize = coinsAt(-1); prize && !isPriced; prize = coinsAt(-1)) {
    trailing.unshift(prize);
    pieces.splice(-2);
  }
  return [...leading, ...(pieces.length > 0 ? readThing(pieces.join(''), note, coins) : []), ...trailing];
}

export function readPrizes(text: string, coins: Coins): Prize[] {
  const [given = '', ...notes] = text.replace(/\s+/g, ' ').split('|');
  const parts: string[] = [];
  for (const part of given.split(';').map((each) => each.trim()))
    if (parts.length > 0 && GOES_ON.test(part)) parts.push(`${parts.pop()}; ${part}`);
    else if (part !== '') parts.push(part);
  if (parts.length === 0) refuse('Say what this row gives, or write “nothing”.');
  const note = notes.join('|').trim();
  return parts.flatMap((part, at) => readPart(part, at === parts.length - 1 ? note : '', coins));
}

/** Shows how a prize was read, such as "2d6 gold coins" or "3 × Torch". */
export function prizeText(system: RuleSystem, prize: Prize): string {
  const count = formulaText(prize.count);
  if (prize.what === 'coins') return `${count} ${prize.coin} coins`;
  const times = count === '1' ? '' : `${count} × `;
  if (prize.what === 'table') return `${times}a roll on ${prize.name}`;
  if (prize.what === 'parcel') return `${times}a random ${prize.size} parcel`;
  if (prize.what === 'random') return `${times}random ${prize.kind}`;
  if (prize.rolledWorth)
    return `${times}${prize.name}, worth ${formulaText(prize.rolledWorth.amount)} ${prize.rolledWorth.coin}`;
  return `${times}${prize.name}${prize.worth === undefined ? '' : `, worth ${worthText(system, prize.worth)}`}`;
}
