/** The rulebook's fixed lists: stats and pseudostats, defences, armor types and rarities. */

import { mapValues } from 'es-toolkit';
import { choicesOf, type Choice } from '../../forms/fields';
import { capitalised } from '../../forms/specs';
import { RARITIES } from '../../model/find';

export const COMBAT_STATS = ['strength', 'dexterity', 'intelligence', 'constitution'] as const;

export const NON_COMBAT_STATS = ['interpersonality', 'trickery', 'survival', 'education'] as const;

export type NonCombatStat = (typeof NON_COMBAT_STATS)[number];

/** How many awarded points earn a non-combat ability. */
export const POINTS_PER_ABILITY = 3;

export const SCALINGS = [
  'strength',
  'dexterity',
  'intelligence',
  'prowess',
  'might',
  'cunning',
  'power',
  'none',
] as const;

export type Scaling = (typeof SCALINGS)[number];

export type Offensive = 'strength' | 'dexterity' | 'intelligence';

export const STAT_PARTS: Record<Scaling, readonly Offensive[]> = {
  strength: ['strength'],
  dexterity: ['dexterity'],
  intelligence: ['intelligence'],
  prowess: ['strength', 'dexterity'],
  might: ['strength', 'intelligence'],
  cunning: ['dexterity', 'intelligence'],
  power: ['strength', 'dexterity', 'intelligence'],
  none: [],
};

export const SCALING_CHOICES: readonly Choice<Scaling>[] = [
  { value: 'strength', label: 'Strength', aliases: ['strong', 'str'] },
  { value: 'dexterity', label: 'Dexterity', aliases: ['dextrous', 'dexterous', 'dex'] },
  { value: 'intelligence', label: 'Intelligence', aliases: ['intelligent', 'int'] },
  { value: 'prowess', label: 'Prowess', aliases: ['prowessed'] },
  { value: 'might', label: 'Might', aliases: ['mighty'] },
  { value: 'cunning', label: 'Cunning' },
  { value: 'power', label: 'Power', aliases: ['powerful'] },
  { value: 'none', label: 'No stat' },
];

export const DEFENCES = ['armor', 'fortitude', 'reflex', 'willpower'] as const;

export type Defence = (typeof DEFENCES)[number];

export const DEFENCE_CHOICES = capitalised(DEFENCES, (value) => [value.replace('armor', 'armour')]);

export interface Guard {
  evasion: number;
  mitigation: number;
}

export const ARMORS: Record<'A' | 'B' | 'C' | 'D', Guard & { name: string }> = {
  A: { name: 'cloth', evasion: 7, mitigation: 0 },
  B: { name: 'leather', evasion: 6, mitigation: 1 },
  C: { name: 'chain', evasion: 5, mitigation: 2 },
  D: { name: 'plate', evasion: 4, mitigation: 3 },
};

export const ARMOR_TYPES = choicesOf(mapValues(ARMORS, ({ name }, type) => `${type}, ${name}`));

export const RARITY_CHOICES = capitalised(RARITIES);

export const TURN_ACTIONS = ['standard', 'move', 'minor'] as const;
export type Cost = (typeof TURN_ACTIONS)[number] | 'free' | 'full';

export const COSTS = capitalised<Cost>([...TURN_ACTIONS, 'free', 'full']);

/** The words that the DM types for the skills. */
export const SKILL_WORDS = [...NON_COMBAT_STATS, 'profession'] as const;
export type SkillWord = (typeof SKILL_WORDS)[number];

export const isSkillWord = (word?: string): word is SkillWord => SKILL_WORDS.some((each) => each === word);

export const HIGHEST_STAT = 99;
export const HIGHEST_LEVEL = 99;
