/** Reads the modifiers of a game's conditions, which are typed in the phrases of an ability. */

import type { Part } from '../../../model/activity';
import type { Definition } from '../../../model/definition';
import { modifierText, type Modifier } from '../../../model/modifier';
import { figuresOf, readLine } from '../../../rules/activity-text/phrases';
import type { Terms } from '../../../rules/system/terms';
import { onceFor } from '../../../util/memo';
import { attempt, refuse } from '../../../util/refusal';
import { normalized, oneOf } from '../../../util/text';
import { wordsIn } from './names';
import { ATTACKS_AGAINST, ROLLS, termsOf } from './terms';

type Lasting = Extract<Part, { kind: 'modifier' | 'resistance' }>;

const TESTS = [ROLLS.attack, ROLLS.save, ROLLS.check, ATTACKS_AGAINST];

/** What a modifier can change, by each word for it. Those include aliases and former names. */
const namesIn = onceFor((definition: Definition): ReadonlyMap<string, string> => {
  const present = figuresOf(termsOf(definition));
  return new Map([
    ...[...wordsIn(definition)].flatMap(([word, { entry }]) =>
      present.includes(entry.name) ? [[word, entry.name] as const] : [],
    ),
    ...present.map((name) => [name, name] as const),
  ]);
});

const readingTerms = onceFor((definition: Definition): Terms => {
  const terms = termsOf(definition);
  return { ...terms, figures: { ...terms.figures, others: [...namesIn(definition).keys()] } };
});

export const phrasesIn = (typed: string): string[] =>
  typed.split(/[,;]/).flatMap((each) => each.trim() || []);

function checkPlayable({ what, dice, edge, floor }: Modifier): void {
  if (TESTS.includes(what)) return;
  if (edge || floor !== undefined || (dice && what !== ROLLS.damage))
    refuse(`Only a number can be added to ${what}. Dice and advantage are for ${oneOf(TESTS)}.`);
}

function readAsTyped(definition: Definition, phrase: string): Lasting {
  const read = attempt(() => readLine(readingTerms(definition), phrase));
  const [part] = read.kind === 'value' ? read.value : [];
  if (part?.kind !== 'modifier' && part?.kind !== 'resistance')
    return refuse(
      `“${phrase}” is no modifier. Word it like “-2 attacks”, “disadvantage on saves” or “resist fire 5”. It can change ${oneOf(figuresOf(termsOf(definition)))}.`,
    );
  if (Object.keys(part).some((key) => key !== 'kind' && key !== part.kind))
    refuse(`A modifier holds for as long as its condition does, so “${phrase}” can have no end or proviso.`);
  return part;
}

/** Reads one phrase, under the present name of what it changes. It refuses one that cannot be played. */
export function readModifier(definition: Definition, phrase: string): Lasting {
  const part = readAsTyped(definition, phrase);
  if (part.kind === 'resistance') return part;
  const { what } = part.modifier;
  const modifier = { ...part.modifier, what: namesIn(definition).get(what) ?? what };
  checkPlayable(modifier);
  return { kind: 'modifier', modifier };
}

/** Typed modifiers, with the present name of each stat that they know by a former one. */
export function withPresentModifiers(definition: Definition, typed: string): string {
  const renamed = phrasesIn(typed).map((phrase) => {
    const read = attempt(() => readModifier(definition, phrase));
    if (read.kind === 'refusal' || read.value.kind !== 'modifier') return phrase;
    const { modifier } = read.value;
    return ` ${normalized(phrase)} `.includes(` ${modifier.what} `) ? phrase : modifierText(modifier);
  });
  return renamed.join() === phrasesIn(typed).join() ? typed : renamed.join(', ');
}
