/** Where a monster is met. Stat blocks do not say, so it is worked out from the type and the name. */

import type { Foe } from '../../../model/foe';
import { CREATURE_TYPES } from '../words/kinds';

/** The tags of the dungeon generator's themes, and of open country. */
const PLACES = ['crypt', 'cave', 'ruin', 'sewer', 'wild'];

const PLACES_BY_TYPE: Record<(typeof CREATURE_TYPES)[number], string> = {
  aberration: 'cave sewer',
  beast: 'wild',
  celestial: '',
  construct: 'ruin crypt',
  dragon: 'cave ruin wild',
  elemental: 'cave',
  fey: 'wild',
  fiend: 'ruin',
  giant: 'cave ruin wild',
  humanoid: 'ruin wild',
  monstrosity: 'cave wild',
  ooze: 'cave sewer',
  plant: 'wild',
  undead: 'crypt',
};

/** The first row that has a word of the name counts, in place of the type. Tame creatures and townsfolk are met nowhere. */
const PLACES_BY_NAME = Object.entries({
  'skeleton|zombie|ghost|wraith|specter|wight|vampire|lich': 'crypt ruin',
  'ghoul|ghast|shadow': 'crypt sewer',
  'horse|warhorse|pony|mule|camel|mastiff|elk|goat|elephant|commoner|noble|acolyte|priest|guard': '',
  'cult|cultist|necromancer': 'crypt ruin sewer',
  'rats?|wererat|centipedes?|insects|beetles?|crocodile|otyugh|frog|toad|thug|assassin|spy': 'sewer',
  'spiders?|bats?|stirge|fungus|shambling': 'cave sewer',
  'goblin|hobgoblin|bugbear|orc|gnoll|kobold|bear|wolf': 'cave wild',
  'drow|duergar|grimlock|drider|darkmantle|roper|grick|worm|cloaker': 'cave',
  'mimic|gargoyle|doppelganger|medusa|lamia|naga|minotaur|stalker|[a-z]*sphinx': 'ruin',
  'dretch|vrock|hezrou|glabrezu|nalfeshnee|demon|hag|troll': 'cave sewer',
  'roc|griffon|hippogriff|centaur|tarrasque': 'wild',
}).map(([words, places]) => ({ pattern: new RegExp(`\\b(?:${words})\\b`, 'i'), places }));

/** The book's raiding peoples band together by kind, and all others by type. */
const FAMILIES =
  /\b(goblin|kobold|orc|gnoll|drow|duergar|cult|bandit|devil|spider|wolf|rat)|hobgoblin|bugbear/i;

/** It can hardly walk, or it swims better than it walks and cannot be taken for a lurker in drains. */
function needsOpenWater({ name, traits: { speed = '30', swim, fly } }: Foe): boolean {
  if (!swim || fly) return false;
  return Number(speed) <= 10 || /\b(sea|turtle|kraken|plesiosaurus|sahuagin|crab)\b/i.test(name);
}

/** Its kin first, and then its places. Undefined for a foe that should not be picked unless the DM has tagged it with a place. */
export function tagsOf(foe: Foe): string[] | undefined {
  const { name, tags, traits } = foe;
  const type = CREATURE_TYPES.find((each) => traits.type?.toLowerCase().includes(each)) ?? 'humanoid';
  const [found, family = 'goblin'] = FAMILIES.exec(name) ?? [];
  const kin = [found ? family.toLowerCase() : type, type];
  if (tags.some((tag) => PLACES.includes(tag))) return [...kin, ...tags];
  const isGood = /^(lawful|neutral|chaotic) good/i.test(traits.alignment ?? '');
  if (traits.cr === '0' || isGood || needsOpenWater(foe)) return undefined;
  const places = PLACES_BY_NAME.find(({ pattern }) => pattern.test(name))?.places ?? PLACES_BY_TYPE[type];
  return places ? [...kin, ...places.split(' '), ...tags] : undefined;
}
