/** The six abilities and the skills, and the arithmetic that follows from a score, a level or a challenge rating. */

export const ABILITY_NAMES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
} as const;
export type Score = keyof typeof ABILITY_NAMES;
export const SCORES = Object.keys(ABILITY_NAMES) as Score[];

export const SCORE_CHOICES = SCORES.map((value) => ({
  value,
  label: ABILITY_NAMES[value],
  aliases: [ABILITY_NAMES[value].toLowerCase()],
}));

/** Each skill, with the ability that it is usually rolled with. */
export const SKILL_SCORES = {
  acrobatics: 'dex',
  'animal handling': 'wis',
  arcana: 'int',
  athletics: 'str',
  deception: 'cha',
  history: 'int',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  medicine: 'wis',
  nature: 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  religion: 'int',
  'sleight of hand': 'dex',
  stealth: 'dex',
  survival: 'wis',
  'thieves tools': 'dex',
} as const satisfies Record<string, Score>;
export type Skill = keyof typeof SKILL_SCORES;
export const SKILLS = Object.keys(SKILL_SCORES) as Skill[];

export const modifierOf = (score: number): number => Math.floor((score - 10) / 2);

/** For a level or a challenge rating. */
export const proficiencyAt = (level: number): number => Math.max(2, Math.ceil(level / 4) + 1);

const WHOLE_RATINGS = [
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000, 18_000,
  20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
];

/** Each challenge rating as it is printed, from the lowest, with its number and the experience that it gives. */
export const CHALLENGES: readonly { text: string; rating: number; xp: number }[] = [
  { text: '0', rating: 0, xp: 10 },
  { text: '1/8', rating: 0.125, xp: 25 },
  { text: '1/4', rating: 0.25, xp: 50 },
  { text: '1/2', rating: 0.5, xp: 100 },
  ...WHOLE_RATINGS.map((xp, place) => ({ text: String(place + 1), rating: place + 1, xp })),
];

export const FEET_A_TILE = 5;

export const tilesIn = (feet: number): number => Math.floor(feet / FEET_A_TILE);
