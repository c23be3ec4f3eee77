/** The tags and the icon that a monster gets from its stat block. */

import { compact, uniq } from 'es-toolkit';
import type { RawFields } from '../../../forms/values';
import { iconsSuggestedBy } from '../../../model/icons';
import { CREATURE_TYPES } from '../words/kinds';

const MOST_TAGS = 8;
const LONGEST_TAG = 24;

/** Its type, its size, the words in brackets after its type, and those that its file gave it. */
export function tagsOf({ type = '', category }: RawFields, given: readonly string[]): string[] {
  const [, kind = '', bracketed = ''] = /^([^(]*)(?:\(([^)]*))?/.exec(type) ?? [];
  const known = CREATURE_TYPES.find((each) => kind.includes(each.replace(/y$/, '')));
  const tags = [
    known ?? kind,
    category,
    kind.includes('swarm') && 'swarm',
    ...bracketed.split(','),
    ...given,
  ];
  const tidy = compact(tags).map((tag) => tag.trim().toLowerCase());
  return uniq(tidy.filter((tag) => tag && tag.length <= LONGEST_TAG && !tag.startsWith('any '))).slice(
    0,
    MOST_TAGS,
  );
}

/** Each icon, with the words of a name or a type that it suits. The first that fits is taken. */
const SUITED = Object.entries({
  wizard: /mage\b|sorcer|necromancer/,
  cleric: /priest|acolyte|druid|celestial/,
  witch: /\bhag\b/,
  rogue: /assassin|\bspy\b|thief/,
  archer: /scout|hunter\b.*humanoid/,
  barbarian: /berserker|gladiator|warrior/,
  bandit: /thug|tough|pirate/,
  cultist: /\bcult\b/,
  ghost: /specter|spectre|wraith|shadow|wisp|banshee/,
  wolf: /wolf|worg|hound|\bdog\b|mastiff|jackal|hyena|gnoll/,
  bear: /(?<!bug)bear\b/,
  rat: /wererat|weasel|badger/,
  lion: /tiger|panther|\bcat\b|sphinx/,
  snake: /naga|serpent|viper|worm\b/,
  spider: /scorpion|centipede|drider|ettercap/,
  lizard: /kobold|lizard|basilisk|saurus|dinosaur/,
  goblin: /goblin/,
  dragon: /\bdragon\b/,
  demon: /\bfiend\b/,
  zombie: /\bundead\b/,
  golem: /\bconstruct\b/,
  ooze: /\booze\b/,
  ogre: /\| giant\b/,
  elf: /\belf\b|\bfey\b/,
  dwarf: /\bdwarf\b|\bgnome\b/,
  guard: /\bhumanoid\b/,
});

/** Undefined where the name already suggests an icon, or none fits. */
export function iconFor(name: string, { type = '' }: RawFields): string | undefined {
  if (iconsSuggestedBy(name).length > 0) return undefined;
  return SUITED.find(([, words]) => words.test(`${name.toLowerCase()} | ${type}`))?.[0];
}
