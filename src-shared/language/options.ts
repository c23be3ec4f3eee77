import { fieldNamed, findChoice, findField, type FormField } from '../forms/fields';
import type { RawFields } from '../forms/values';
import { refuse } from '../util/refusal';
import { didYouMean, refuseSuggesting } from './suggest';
import { joined, type Word } from './words';

/** A word that stands for a whole option, as "hidden" does for hidden=on and "minor" for cost=minor. */
function bareOption(fields: readonly FormField[], text: string): [string, string] | undefined {
  const field = findField(fields, text);
  if (field?.kind === 'toggle') return [field.key, 'on'];
  if (field?.kind === 'number' && field.usual !== undefined) return [field.key, String(field.usual)];
  // A word as short as the armour type "A" is far more likely the start of a name.
  if (text.length < 3) return undefined;
  const owner = fields.find((each) => each.kind === 'choice' && findChoice(each.choices, text));
  return owner && [owner.key, text];
}

/** Suggests a near key where there is one. Failing that, the refusal lists them all. */
export function keyNamed(fields: readonly FormField[], text: string): string {
  const known = fields.flatMap(({ key, aliases = [] }) => [key, ...aliases]);
  const hint = !findField(fields, text) && didYouMean(text, known);
  return hint ? refuseSuggesting(`There is no “${text}” here.`, hint) : fieldNamed(fields, text).key;
}

function optionIn(fields: readonly FormField[], word: Word): [string, string] | undefined {
  if (word.quoted) return undefined;
  const at = word.text.indexOf('=');
  return at < 0
    ? bareOption(fields, word.text)
    : [keyNamed(fields, word.text.slice(0, at)), word.text.slice(at + 1)];
}

/** Mends "hp = 9", "hp=2d8 + 6" and "weapon=1d8, strong", which people type. */
export function closedUp(words: readonly Word[]): Word[] {
  const closed: Word[] = [];
  for (const word of words) {
    const last = closed.at(-1);
    const runsOn =
      last && !last.quoted && /=$|=.*,$|=.*\dd\d.*[+-]$/i.test(last.text) && !/^[\w-]+=/.test(word.text);
    const addsToDice =
      last && !last.quoted && /=[\dd+-]*d\d+$/i.test(last.text) && /^[+-]\d*$/.test(word.text);
    if (last && (runsOn || addsToDice || (!word.quoted && word.text.startsWith('=')))) last.text += word.text;
    else closed.push({ ...word });
  }
  return closed;
}

/** Two of a choice's values, such as advantage and disadvantage, can be given together only where it has "both". */
function givenTwice(
  fields: readonly FormField[],
  [key, value]: [string, string],
  earlier: RawFields,
): string {
  const field = findField(fields, key);
  const choices = field?.kind === 'choice' ? field.choices : [];
  const [first, second] = [String(earlier[key]), value].map((each) => findChoice(choices, each));
  return first && second && first !== second && choices.some((each) => each.value === 'both')
    ? 'both'
    : refuse(`“${key}” is given twice.`);
}

/** Parts a line's key=value options from its other words. The first `names` words are never options by themselves. */
export function takeOptions(
  fields: readonly FormField[],
  words: readonly Word[],
  names: number = 0,
): [Word[], RawFields] {
  const rest: Word[] = [];
  const options: RawFields = {};
  for (const word of closedUp(words)) {
    const option = rest.length < names && !word.text.includes('=') ? undefined : optionIn(fields, word);
    if (!option) rest.push(word);
    else if (Object.hasOwn(options, option[0])) options[option[0]] = givenTwice(fields, option, options);
    else options[option[0]] = option[1];
  }
  return [rest, options];
}

export function requireNothing(words: readonly Word[]): void {
  if (words.length > 0) refuse(`“${joined(words)}” does not belong here.`);
}
