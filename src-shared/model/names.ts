import { remembering } from '../util/memo';
import { normalized } from '../util/text';
import { isHero, isNpc, type Creature } from './creature';
import { everyoneIn, type PlayState } from './state';

/** "Goblin" for "Goblin 3". */
export const kindOf = remembering((name) => name.replace(/ \d{1,4}$/, ''));

const numberOf = (name: string): number => Number(name.slice(kindOf(name).length) || 1);

/** Names for newcomers, numbered on from any of their kind at the table. The only one of its kind gets no number. */
export function namesFor(state: PlayState, name: string, count: number): string[] {
  const creatures = everyoneIn(state);
  const isTaken = creatures.some((creature) => normalized(creature.name) === normalized(name));
  const kind = isTaken ? kindOf(name) : name;
  const kin = creatures.filter((creature) => normalized(kindOf(creature.name)) === normalized(kind));
  if (count === 1 && kin.length === 0) return [name];
  const highest = Math.max(0, ...kin.map((creature) => numberOf(creature.name)));
  const spelling = kin[0] ? kindOf(kin[0].name) : kind;
  return Array.from({ length: count }, (_, index) => `${spelling} ${highest + index + 1}`);
}

/** The creature to copy for "4 gob": the first of the one kind at the table whose name is or starts so. */
export function modelFor({ creatures }: PlayState, text: string): Creature | undefined {
  const wanted = normalized(text);
  if (wanted === '') return undefined;
  const kindKey = ({ name }: Creature): string => normalized(kindOf(name));
  const exact = creatures.find((creature) => [wanted, wanted.replace(/s$/, '')].includes(kindKey(creature)));
  const starting = creatures.filter((creature) => isNpc(creature) && kindKey(creature).startsWith(wanted));
  // "gob" means Goblin even where there is also a Goblin Archer.
  return (
    exact ??
    starting.find((creature) => starting.every((other) => kindKey(other).startsWith(kindKey(creature))))
  );
}

/** The number in a name: the 2 of Goblin 2. */
export const numeralOf = (name: string): string => name.slice(kindOf(name).length).trim();

function isNumbered({ foesSeen }: PlayState['fight'], { id, name }: Creature): boolean {
  if (foesSeen) for (const seen of foesSeen) if (seen.id === id && seen.kind === kindOf(name)) return true;
  return false;
}

/** The NPCs that are not hidden and have no number under their present name, in the order of the table. */
export function unnumberedFoes({ creatures, fight }: PlayState): Creature[] {
  const foes: Creature[] = [];
  for (const each of creatures) if (isNpc(each) && !each.hidden && !isNumbered(fight, each)) foes.push(each);
  return foes;
}

/** How many letters of a word fit on a token, alone and beside a number. A longer word is cut to `CUT_TO`. */
const MOST_LETTERS = { alone: 7, numbered: 5 };
const CUT_TO = { alone: 5, numbered: 4 };
const TITLE = /^(the|a|an|sir|dame|lady|lord|old|brother|sister|father|mother|captain|dr\.?)$/i;

/** The ways to shorten a kind's name, best first. A hero goes by her first name, and "Abbot Vael" by his last. */
function shortFormsOf(kind: string, isOfParty: boolean, room: keyof typeof CUT_TO): string[] {
  const [head = kind] = kind.split(/[,:(]| (?:the|of) /i);
  const words = head.split(' ').filter((word) => word !== '' && !TITLE.test(word));
  const [main = kind, ...others] = isOfParty ? words : words.toReversed();
  const start = (word: string, length: number): string => [...word].slice(0, length).join('');
  // "Gob" reads better than "Gobl".
  const cut = (word: string): string =>
    word.length > MOST_LETTERS[room] ? start(word, CUT_TO[room]).replace(/(?<=[bdgpt])[lr]$/, '') : word;
  const withInitial = (other: string): string =>
    isOfParty ? `${cut(main)} ${start(other, 1)}` : `${start(other, 1)}.${cut(main)}`;
  return [cut(main), ...others.map(withInitial), start(main, CUT_TO[room] + 2), main];
}

/** A name for each creature's token, by id, such as "Skel 2" or "Vael". No two kinds get the same. */
export function shortNamesOf(
  creatures: readonly Pick<Creature, 'id' | 'name' | 'side'>[],
): Map<string, string> {
  const kinds = new Set(creatures.map(({ name }) => kindOf(name)));
  // Each kind's whole name is kept for it, so that it always has one to fall back on.
  const taken = new Set([...kinds].map(normalized));
  const shortKinds = new Map<string, string>();
  const names = new Map<string, string>();
  for (const creature of creatures) {
    const kind = kindOf(creature.name);
    const number = creature.name.slice(kind.length);
    let short = shortKinds.get(kind);
    if (short === undefined) {
      const forms = shortFormsOf(kind, isHero(creature), number ? 'numbered' : 'alone');
      short = forms.find((form) => form === kind || !taken.has(normalized(form))) ?? kind;
      shortKinds.set(kind, short);
      taken.add(normalized(short));
    }
    names.set(creature.id, short + number);
  }
  return names;
}
