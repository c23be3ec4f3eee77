/** The abilities of the foe that is being read. It keeps their names apart, and finds one by the words that a sentence has for it. */

import type { Activity } from '../../../../model/activity';
import type { Counter, Resource } from '../../../../model/resource';
import { MOST_ABILITIES } from '../../../../rules/abilities';
import { checkActivity } from '../../../../rules/activity-text/check';
import { reasonAgainst } from '../../../../util/refusal';
import { normalized } from '../../../../util/text';
import { TERMS } from '../../words/terms';
import { notesOf, withNotesJoined } from '../sentences/draft';
import { plainOf } from '../sentences/plain';
import type { Scanner } from '../sentences/scanner';
import { fitted } from './heading';

const IRREGULAR: Readonly<Record<string, string>> = {
  hooves: 'hoof',
  teeth: 'tooth',
  knives: 'knife',
  staves: 'staff',
};

/** So that "claws" finds Claw, and "claw" finds Claws. */
const stemOf = (word: string): string =>
  Object.hasOwn(IRREGULAR, word)
    ? (IRREGULAR[word] ?? word)
    : word.replace(/(?:ess?|s|e)$/, '').replace(/s+$/, '');

const stemsOf = (plain: string): string[] => plain.split(' ').map(stemOf);

const LONGEST_NAME_IN_WORDS = 6;

export class Roster {
  readonly abilities: Activity[] = [];
  readonly counters: Counter[] = [];
  readonly warnings: string[] = [];
  readonly #names = new Set<string>();
  /** What a sequence can play, by the stems of each name that it goes by. */
  readonly #steps = new Map<string, Activity[]>();

  /** Adds an ability under a free name, with `remark` in brackets if its own is taken. One that cannot be played is kept as text. */
  add(given: Activity, remark: string): Activity | undefined {
    if (this.abilities.length >= MOST_ABILITIES) {
      this.warnings.push(`${given.name} is left out: a creature has at most ${MOST_ABILITIES} abilities.`);
      return undefined;
    }
    let name = fitted(given.name);
    for (let nth = 1; this.#names.has(normalized(name)); nth++)
      name = fitted(given.name, nth === 1 && remark ? ` (${remark})` : ` ${remark ? nth : nth + 1}`);
    const ability = this.#checked(withNotesJoined({ ...given, name }));
    this.#names.add(normalized(name));
    this.abilities.push(ability);
    this.alias(given.name, [ability]);
    return ability;
  }

  /** Changes an ability, unless it could then not be played. */
  replace(old: Activity, given: Activity): void {
    const changed = withNotesJoined(given);
    if (reasonAgainst(() => checkActivity(TERMS, changed)) === null)
      this.abilities[this.abilities.indexOf(old)] = changed;
  }

  #checked(activity: Activity): Activity {
    const reason = reasonAgainst(() => checkActivity(TERMS, activity));
    if (reason === null) return activity;
    const { name, text = name, cost, passive, uses, spends } = activity;
    this.warnings.push(`${name} is kept as text. ${reason}`);
    const asText = { name, text, effect: notesOf(text) };
    const withCosts = {
      ...asText,
      ...(cost && { cost }),
      ...(passive && { passive }),
      ...(uses && { uses }),
      ...(spends && { spends }),
    };
    return reasonAgainst(() => checkActivity(TERMS, withCosts)) === null ? withCosts : asText;
  }

  /** Lets a name stand for some abilities, as "Breath Weapons" does for each breath. The first to have a name keeps it. */
  alias(name: string, abilities: readonly Activity[]): void {
    const key = stemsOf(plainOf(name)).join(' ');
    const steps = abilities.filter(
      ({ passive, sequence, trigger, cost }) => !passive && !sequence && !trigger && cost !== 'free',
    );
    if (steps.length > 0 && !this.#steps.has(key)) this.#steps.set(key, steps);
  }

  /** A counter that several abilities share. */
  share(name: string, resource: Resource): NonNullable<Activity['spends']> {
    const plain = fitted(
      normalized(name)
        .replace(/[^\p{L}]+/gu, ' ')
        .trim() || 'uses',
      '   ',
    ).trim();
    let counter = plain;
    for (let nth = 2; this.counters.some((each) => each.name === counter); nth++) counter = `${plain}-${nth}`;
    this.counters.push({ name: counter, ...resource });
    return { counter, amount: 1 };
  }

  /** Reads the longest name that comes next. Failing that, one word will do if just one name ends or starts with it. */
  readName(scanner: Scanner): Activity[] | undefined {
    const words = scanner.rest.split(' ', LONGEST_NAME_IN_WORDS);
    for (let length = words.length; length > 0; length--) {
      const said = words.slice(0, length).join(' ');
      const found =
        this.#steps.get(stemsOf(said).join(' ')) ?? (length === 1 ? this.#byOneWord(said) : undefined);
      if (!found) continue;
      scanner.at = Math.min(scanner.text.length, scanner.at + said.length + 1);
      return found;
    }
    return undefined;
  }

  #byOneWord(word: string): Activity[] | undefined {
    if (/^(?:attacks?|weapons?|spells?|melee|ranged|one|two|three|the|its|and|or|of|an?|)$/.test(word))
      return undefined;
    const fitting = [...this.#steps].filter(
      ([key, [first]]) =>
        first?.own?.spell === undefined &&
        (key.endsWith(` ${stemOf(word)}`) || key.startsWith(`${stemOf(word)} `)),
    );
    return fitting.length === 1 ? fitting[0]?.[1] : undefined;
  }
}
